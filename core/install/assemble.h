#pragma once

#include "core/store/package_store.h"
#include "core/store/toolkit.h"

namespace cudawizard {

/// Builds the toolkit's whole tree, record included, in the new folder `staging`.
/// `contents` has the entries of each of its packages in the store, in the same order.
void assembleToolkit(const Toolkit &toolkit, const QList<QList<Entry>> &contents, const PackageStore &store,
                     const QString &staging, const Job &job);

/// Gives `to` the contents, mode and time of `from` in the cheapest way: a clone, a hard link, or a copy.
class FileSharer {
public:
    void share(const QString &from, const QString &to);

private:
    bool m_canClone = true;
};

} // namespace cudawizard
