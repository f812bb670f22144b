#pragma once

#include "app/wizard/choices.h"
#include "app/wizard/page.h"

namespace cudawizard {

/// What each check really found, and the commands to go on with.
class DonePage : public Page {
public:
    explicit DonePage(Choices &choices) : Page("done", Tr::tr("Done"), {}), m_choices(choices) {}
    void enter() override;
    QString verb() const override { return Tr::tr("Finish"); }

private:
    Choices &m_choices;
};

} // namespace cudawizard
