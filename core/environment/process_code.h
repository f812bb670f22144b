#pragma once

// Activation for callers that are not shells, as the changes to one given environment.

#include "core/environment/activation.h"

namespace cudawizard {

/// For exec() in a running Python. It also loads the toolkit's libraries, if it would set LD_LIBRARY_PATH.
QString pythonCode(const Toolkit *toolkit, const QProcessEnvironment &environment);
/// One `set` command to a line, for the command prompt's `for /f`.
QString promptLines(const Toolkit *toolkit, const QProcessEnvironment &environment);
/// For the file that GITHUB_ENV names.
QString githubLines(const Toolkit *toolkit, const QProcessEnvironment &environment);

} // namespace cudawizard
