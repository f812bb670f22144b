#pragma once

#include "core/environment/activation.h"
#include "core/environment/settings.h"

namespace cudawizard {

// How the default reaches new shells: through their profiles, or through the registry. Changes need the settings lock.

/// One change outside the home, for the user to see before it is made.
struct PendingChange {
    /// A profile, or a value in the registry.
    QString place;
    QString text;
};

QList<PendingChange> pendingChanges(const Home &home, const Toolkit &toolkit);
/// Whether what the home holds for new shells is this activation.
bool newShellsGet(const Home &home, const Activation &activation);
/// Also writes the settings. Without `mayEdit`, nothing new is added outside the home.
EnvironmentChange reachNewShells(const Home &home, Settings &settings, const Toolkit *toolkit,
                                 const Activation &activation, bool mayEdit);
/// Takes back every recorded change.
EnvironmentChange leaveNewShells(const Home &home, Settings &settings);
/// Whether the system's own settings would keep new shells from this toolkit.
QList<Finding> obstaclesInNewShells(const Home &home, const Toolkit &toolkit);

/// What the user types to activate a toolkit in a shell that is open already: by its script, and by its reference.
QString activationCommand(const Toolkit &toolkit);
QString switchingCommand(const QString &reference);
/// What the user types to set a variable, or with an empty value to unset it.
QString assignmentCommand(const QString &variable, const QString &value);

} // namespace cudawizard
