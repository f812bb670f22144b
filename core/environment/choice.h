#pragma once

// Which toolkit is meant: by name, by a pin, or by default.

#include "core/store/home.h"
#include "core/store/toolkit.h"

namespace cudawizard {

inline constexpr auto pinFileName = ".cuda-version";

/// A usable toolkit by any of its names. Nothing for "system".
std::optional<Toolkit> namedToolkit(const Home &home, const QString &name);
/// The user's default, or else that of all users. Throws a usage error if there is none.
Toolkit defaultToolkit(const Home &home);
/// What the nearest pin at or above a folder names, or else the default. A pin comes with a project, so it can
/// only choose among the toolkits that `list` shows, and never names a folder of its own.
std::optional<Toolkit> toolkitForFolder(const Home &home, const QString &folder);
/// Pins a toolkit, or with null "system". Returns whether the file changed.
bool writePin(const Home &home, const QString &folder, const Toolkit *toolkit);

} // namespace cudawizard
