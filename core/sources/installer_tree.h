#pragma once

#include "core/base/entry.h"

namespace cudawizard {

// Makes a package of the store from what a runfile leaves on disk.

/// Moves the toolkit's parts out of a payload's "builds" folder. The driver and the samples stay behind.
void mergeBuilds(const QString &builds, const QString &tree);
/// Moves a folder's files into the tree, replacing any of the same name.
void mergeIntoTree(const QString &folder, const QString &tree);

/// Differs after any file or link was added, removed or rewritten.
QStringList describeFiles(const QString &tree);

/// Lists the tree and makes it read-only and movable. `alias` is the name by which the installer knew it.
/// Uninstallers go, and so do links that lead outside or nowhere.
QList<Entry> adoptInstalledTree(const QString &tree, const QString &alias, const Job &job);

} // namespace cudawizard
