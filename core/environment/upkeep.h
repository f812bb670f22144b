#pragma once

// Keeps what shells and Python environments read in step with the home, wherever that is now.

#include "core/environment/settings.h"
#include "core/store/lock.h"

namespace cudawizard {

/// The settings, locked for a change. A home that was moved or copied has first become one of its own.
class LockedSettings : private HomeLock, public Settings {
public:
    LockedSettings(const Home &home, Job &job);
};

/// Takes the settings lock only if the home was moved, copied, or has never recorded its place.
void settleHome(const Home &home, Job &job);

/// Rewrites the scripts of the default and of each tie, the modulefiles, and those of our lines that lead elsewhere.
/// It adds no line to a file that had none.
EnvironmentChange refreshEnvironment(const Home &home, Job &job);

} // namespace cudawizard
