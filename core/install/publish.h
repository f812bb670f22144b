#pragma once

// Puts trees at a prefix and takes them away, so that it always holds a whole toolkit or none.
// All of it needs the store lock. Files that the user put inside a toolkit survive.

#include "core/base/job.h"

namespace cudawizard {

/// Beside the prefix, so that a rename can move it there.
QString stagingFolder(const QString &prefix);

/// Flushes the staged tree to disk and swaps it in.
void publishStaged(const QString &prefix, const Job &job);

/// Throws if the toolkit could not be withdrawn now: Windows does not rename a folder in which a file is open.
void requireMovable(const QString &prefix);

/// Returns whether the folder had to stay, for the user's files in it.
bool withdrawToolkit(const QString &prefix);

/// Finishes or undoes whatever a killed process left at this prefix.
void recoverPrefix(const QString &prefix);

} // namespace cudawizard
