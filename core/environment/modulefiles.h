#pragma once

// Tcl modulefiles, which Lmod and Environment Modules both read.

#include "core/base/job.h"
#include "core/environment/settings.h"
#include "core/model/toolkit.h"
#include "core/store/inventory.h"

namespace cudawizard {

/// Names the `cuda` module of ours that is loaded.
inline constexpr auto loadedModuleVariable = "CUDAWIZARD_MODULE_CUDA";

/// Makes this home's modulefiles in a folder those of these toolkits. Files of others are never touched.
/// A file that cannot be written is a finding, not an error.
EnvironmentChange writeModulefiles(const Home &home, const Inventory &inventory, const QString &folder);
/// Whether writing those of the installed toolkits there would add or rewrite one.
bool lacksModulefiles(const Home &home, const QString &folder);
/// Writes them for what is installed, in every folder that was ever named, and in `newFolder` unless it is empty.
EnvironmentChange refreshModulefiles(const Home &home, const QString &newFolder, Job &job);

} // namespace cudawizard
