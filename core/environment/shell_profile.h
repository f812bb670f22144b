#pragma once

#include "core/environment/profile_edit.h"
#include "core/environment/shell_code.h"
#include "core/store/home.h"
#include "core/store/toolkit.h"

namespace cudawizard {

/// The one that SHELL names. Nothing for a shell that we cannot serve.
std::optional<Shell> usersShell();
/// The edits that make new shells pick up the home's default, present or not. Empty where we cannot serve them.
QList<ProfileEdit> profileEditsFor(const Home &home);

/// What the user types to activate a toolkit of ours in a shell that is open already.
QString activationCommand(const Toolkit &toolkit);

} // namespace cudawizard
