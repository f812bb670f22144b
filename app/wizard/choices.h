#pragma once

#include "app/gui/task.h"
#include "core/environment/new_shells.h"
#include "core/install/engine.h"
#include "core/machine/advice.h"
#include "core/machine/detect.h"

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
        /// Free where the first toolkit goes.
        qint64 freeBytes = 0;
        /// The download for each of ComponentChoice::Set.
        QList<qint64> bytesBySet;
        /// Those not made yet.
        QList<PendingChange> edits;

        bool canInstall() const { return planner && !plan.isRefused(); }
    };

    explicit Choices(Home home, std::function<Machine(const Job &)> detector = detectMachine);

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
    /// Plans again, and this time asks whether the server answers.
    void planForReview() { replan(true); }

    bool acceptsLicences = false;
    std::optional<Outcome> outcome;

signals:
    void computerChanged();
    void planChanged();

private:
    void replan(bool asksServer);

    Home m_home;
    std::function<Machine(const Job &)> m_detector;
    Options m_options;
    bool m_specsWereChosen = false;
    std::optional<Computer> m_computer;
    std::optional<Planned> m_planned;
    Task m_detecting, m_planning;
};

} // namespace cudawizard
