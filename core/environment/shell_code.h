#pragma once

// Activation as code for shells. None of it starts a process, and all is safe under `set -eu`.

#include "core/base/text.h"
#include "core/environment/activation.h"

namespace cudawizard {

enum class Shell { Posix, Fish };
/// Also the ending of that shell's scripts.
inline const Names<Shell> shellName{{Shell::Posix, "sh"}, {Shell::Fish, "fish"}};
inline constexpr std::array allShells{Shell::Posix, Shell::Fish};

/// One word, whatever the text holds.
QString quoted(Shell shell, const QString &text);
/// One line that runs a script if it exists.
QString sourceLine(Shell shell, const QString &script);

/// The script of such a line.
QString scriptSourcedBy(const QString &line);

QString shellCode(Shell shell, const Activation &activation);
/// For a new shell: passes over a toolkit that is gone, and leaves alone one that the user chose.
QString startupCode(Shell shell, const Activation &activation);
/// Activates, and notes under `key` what was active before.
QString enteringCode(Shell shell, const Activation &activation, const QString &key);
/// Brings back what enteringCode() noted, if it ran.
QString leavingCode(Shell shell, const QString &key);

/// Defines the function `cudawizard`, through which `shell` and `use` reach the calling shell, and completions.
QString hookCode(Shell shell, const QString &program);
/// Adds a folder at the end of PATH, unless it is on it.
QString lastOnPathCode(Shell shell, const QString &folder);
/// Puts a folder at the front of PYTHONPATH, unless it is on it.
QString firstOnPythonPathCode(Shell shell, const QString &folder);
/// Sets a variable, unless it has a value.
QString unlessSetCode(Shell shell, const QString &variable, const QString &value);
/// For "bash", "zsh" or "fish".
QString completionCode(const QString &shell);

} // namespace cudawizard
