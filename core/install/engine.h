#pragma once

// The operations that change what is installed. Each blocks, asks nothing, and throws an Error on failure,
// which leaves every toolkit whole: as it was, or as planned.

#include "core/install/planner.h"

namespace cudawizard {

struct Outcome {
    /// With the checks that ran.
    Plan plan;
    bool changed = false;
    qint64 downloadedBytes = 0;
    /// The shell profiles that gained our line.
    QStringList editedFiles = {};
    /// Whether new shells get the first toolkit.
    bool reachesNewShells = false;
};

/// The id of a cancellation that came when only the checks were left.
inline constexpr auto unverifiedId = "cancelled-unverified";

struct Licence {
    QString title, url;
};

/// Those that the plan needs accepted; none if all of it is installed.
QList<Licence> licencesOf(const Plan &plan);

/// Throws a usage error if the plan needs licences that were not accepted.
void requireAcceptance(const Plan &plan, bool licencesAreAccepted);

/// Whether install() would report a change. Takes no lock and writes nothing.
bool wouldChange(const Planner &planner, const Plan &plan, const Job &job);

/// Plans again under the lock, since another process may have installed meanwhile; then fetches, publishes,
/// verifies, and sets the default unless a check failed. A failed check is an error among the findings, and is not
/// thrown.
Outcome install(Planner &planner, bool licencesAreAccepted, Job &job);

/// Restores missing and changed files, fetching only the packages that the store no longer has whole, and mends what a
/// move has broken. With no name, it does so for every toolkit.
Outcome repair(const Home &home, const QString &name, const Options &options, Job &job);

} // namespace cudawizard
