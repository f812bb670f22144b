#pragma once

#include "core/model/toolkit.h"
#include "core/store/package_store.h"

namespace cudawizard {

/// One file, folder or link of a toolkit, and what to make it from.
struct Piece {
    Entry entry;
    /// The file that it is a copy of. Without one, a file holds `contents`.
    QString source = {};
    bool isFromStore = false;
    QByteArray contents = {};
};

/// By path, so a folder comes before what is in it.
using Blueprint = QMap<QString, Piece>;

/// The toolkit's whole tree but for its records. The store must have its packages. Writes nothing.
Blueprint drawToolkit(const Toolkit &toolkit, const PackageStore &store, const Job &job);
QList<Entry> entriesOf(const Blueprint &blueprint);

} // namespace cudawizard
