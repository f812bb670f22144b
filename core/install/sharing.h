#pragma once

// Which toolkit holds the hard link to each file of the store. Changes need the store lock.

#include "core/store/inventory.h"
#include "core/store/package_store.h"

namespace cudawizard {

/// About how much of a toolkit has to be copied, because another toolkit holds the store's files.
qint64 bytesToCopy(const Toolkit &toolkit, const PackageStore &store, const QList<Toolkit> &installed);

/// Gives each toolkit files of its own, where release 0.1.0 has let several share one. Returns whether it did.
bool separateToolkits(const Home &home, Job &job);

/// After a toolkit is gone: lets the store share its files with a toolkit that had copies of them, and so frees the
/// store's own.
void shareWithHeirs(const Home &home, const Toolkit &gone, const Job &job);

} // namespace cudawizard
