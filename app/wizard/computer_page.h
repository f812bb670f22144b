#pragma once

#include "app/wizard/choices.h"
#include "app/wizard/page.h"

namespace cudawizard {

/// What was detected, and each problem with its fix.
class ComputerPage : public Page {
public:
    explicit ComputerPage(Choices &choices);
    bool canGoOn() const override { return m_choices.computer() && !m_driverInstall.isRunning(); }

private:
    void fill();
    void addDriverAdvice(const DriverAdvice &advice);
    void installDriver(const QStringList &installer);

    Choices &m_choices;
    Task m_driverInstall;
    /// How installing the driver goes, or went.
    std::optional<Finding> m_driverNews;
};

} // namespace cudawizard
