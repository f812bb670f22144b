#pragma once

// What new shells get.

#include "core/environment/activation.h"
#include "core/environment/new_shells.h"
#include "core/environment/settings.h"
#include "core/machine/python.h"
#include "core/model/toolkit.h"

namespace cudawizard {

/// Says why LD_LIBRARY_PATH must stay out of new shells, if this Python has a wheel that it would break.
std::optional<Finding> wheelConflict(const Toolkit &toolkit, const Python &python);

/// What a new shell gets when this toolkit, or with null none, is the default.
Activation defaultActivation(const Toolkit *toolkit, const Python &python);

/// Makes a toolkit, or with null none, the default. A profile that cannot be written is a finding, not an error.
EnvironmentChange setDefault(const Home &home, const Toolkit *toolkit, const Python &python, bool modifiesProfiles,
                             Job &job);

/// Rewrites what new shells read, after the default has changed or moved. Needs the settings lock.
EnvironmentChange refreshDefault(const Home &home, Settings &settings);
/// Whether one of these says that new shells will not, or may not, get the default.
bool keepsFromNewShells(const QList<Finding> &findings);

/// Before a toolkit is replaced by one of another name: makes the default, if it is that one, follow its folder.
void keepDefaultAtPlace(const Home &home, const Toolkit &toolkit, Job &job);
/// Takes our lines out of each profile and Python environment, and removes the modulefiles and the settings.
EnvironmentChange removeFromShells(const Home &home, Job &job);

} // namespace cudawizard
