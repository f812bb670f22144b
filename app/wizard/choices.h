#pragma once

#include "app/gui/task.h"
#include "core/install/engine.h"
#include "core/machine/detect.h"
#include "core/resolve/advice.h"

#include <QObject>

namespace cudawizard {

/// What the pages gather, and what the core makes of it. Any change starts a new plan in the background.
class Choices : public QObject {
    Q_OBJECT

public:
    struct Computer {
        Machine machine;
        std::shared_ptr<const Catalog> catalog;
        DriverAdvice driver;
        QList<Finding> findings;
        qint64 freeBytes = 0;
        QList<Toolkit> installed;
        /// The frameworks of the user's usual Python, or else the most common one.
        QStringList recommended;
    };

    struct Planned {
        /// Null when the options themselves are at fault; the plan then has the error.
        std::shared_ptr<const Planner> planner;
        Plan plan;
        /// The download for each of ComponentChoice::Set.
        QList<qint64> bytesBySet;

        bool canInstall() const { return planner && !plan.isRefused(); }
    };

    explicit Choices(Home home, std::function<Machine(const Job &)> detector = detectHere);

    const Home &home() const { return m_home; }
    const Options &options() const { return m_options; }
    void change(const std::function<void(Options &)> &edit);
    /// The specs are still our recommendation, which the user's first own choice replaces.
    bool hasRecommendedSpecs() const
    {
        return m_computer && m_options.specs == m_computer->recommended && !m_specsWereChosen;
    }
    void chooseSpecs(const QStringList &specs);
    void replaceOptions(const Options &options);

    /// Forgets what belonged to the last toolkit: its frameworks, files and location. Source and mirror stay.
    void startOver();
    void detect();
    /// Empty while that is being worked out.
    const std::optional<Computer> &computer() const { return m_computer; }
    const std::optional<Planned> &planned() const { return m_planned; }
    /// Why there is no computer(), if looking at it failed.
    const std::optional<Finding> &failure() const { return m_failure; }
    /// Plans again, and this time asks whether the server answers.
    void planForReview() { replan(true); }

    bool acceptsLicences = false;
    std::optional<Outcome> outcome;

signals:
    void computerChanged();
    void planChanged();

private:
    static Machine detectHere(const Job &job) { return detectMachine(Home::locate().compilers(), job); }
    void replan(bool asksServer);

    Home m_home;
    std::function<Machine(const Job &)> m_detector;
    Options m_options;
    bool m_specsWereChosen = false;
    std::optional<Computer> m_computer;
    std::optional<Finding> m_failure;
    std::optional<Planned> m_planned;
    Task m_detecting, m_planning;
};

} // namespace cudawizard
