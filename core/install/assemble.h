#pragma once

#include "core/store/package_store.h"
#include "core/store/toolkit.h"

namespace cudawizard {

/// Builds the toolkit's whole tree, record included, in the new folder `staging`.
/// `contents` has the entries of each of its packages in the store, in the same order.
void assembleToolkit(const Toolkit &toolkit, const QList<QList<Entry>> &contents, const PackageStore &store,
                     const QString &staging, const Job &job);

} // namespace cudawizard
