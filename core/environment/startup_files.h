#pragma once

// The files that the user's shell reads when it starts, on Linux.

#include "core/environment/profile_edit.h"
#include "core/environment/shell_code.h"
#include "core/store/home.h"

namespace cudawizard {

/// The name of the one that SHELL names.
QString shellProgram();
/// Nothing for a shell that we cannot serve.
std::optional<Shell> usersShell();
/// Those of every shell, and those that they usually source, whether or not they exist.
QStringList allStartupFiles();

/// What it takes for a terminal, a login shell and a command over ssh each to get the default.
QList<ProfileEdit> missingProfileEdits(const Home &home);
/// As edits to revert.
QList<ProfileEdit> linesOfOursInProfiles(const Home &home);

} // namespace cudawizard
