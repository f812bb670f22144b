#pragma once

// The calls that can destroy a file. They ask no questions, so only ownership.cpp and the code that fills a scratch
// folder may include this; a test holds that list. Each throws an Error that names the file.

#include <QString>

namespace cudawizard {

/// Replaces a file that is at `to`.
void renamePath(const QString &from, const QString &to);
/// Swaps two paths in one step. False where the file system cannot.
bool exchangePaths(const QString &first, const QString &second);
/// Removes a file, a link or a tree, without following links. An absent path is fine.
void removePath(const QString &path);
/// Removes a file, a link or an empty folder, and never throws. Windows cannot delete a DLL that is loaded, so that
/// is moved into the folder `aside`, as removePath() moves it beside the path.
void removeIfPossible(const QString &path, const QString &aside);
/// Deletes what was moved into this folder in that way, if it is free by now.
void clearSetAside(const QString &folder);

} // namespace cudawizard
