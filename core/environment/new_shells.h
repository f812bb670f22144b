#pragma once

#include "core/base/job.h"
#include "core/environment/activation.h"
#include "core/environment/settings.h"
#include "core/model/plan.h"

namespace cudawizard {

// How the default reaches new shells: through their profiles, or through the registry. Changes need the settings lock.

QList<PendingChange> pendingChanges(const Home &home, const Toolkit &toolkit);
/// The places of those changes that we have not been let into yet.
QStringList placesNeedingConsent(const Home &home, const Toolkit &toolkit);
/// Throws if a file of the user's has the name of one that new shells read from the home.
void requireRoomForScripts(const Home &home);
/// Whether what the home holds for new shells is this activation.
bool newShellsGet(const Home &home, const Activation &activation);
/// Also writes the settings. Without `mayEdit`, nothing new is added outside the home.
EnvironmentChange reachNewShells(const Home &home, Settings &settings, const Toolkit *toolkit,
                                 const Activation &activation, bool mayEdit);
/// Takes back every recorded change.
EnvironmentChange leaveNewShells(const Home &home, Settings &settings);
/// Whether the system's own settings would keep new shells from this toolkit.
QList<Finding> obstaclesInNewShells(const Home &home, const Toolkit &toolkit);

/// Starts the user's shell as a terminal, a login and ssh do, and says where another CUDA wins over the default.
QList<Finding> rivalsInNewShells(const Home &home, const Toolkit &toolkit, const Job &job);

/// What the user types to activate a toolkit in a shell that is open already: by its script, and by its reference.
QString activationCommand(const Toolkit &toolkit);
QString switchingCommand(const QString &reference);
/// What the user types to set a variable, or with an empty value to unset it.
QString assignmentCommand(const QString &variable, const QString &value);

} // namespace cudawizard
