#pragma once

#include "core/store/package_store.h"

namespace cudawizard {

/// Brings packages into the store: several downloads at once, largest first, each unpacked as soon as its
/// checksum holds and then deleted. The first failure stops the rest and is thrown; whole packages and partial
/// downloads in `scratch` stay for the next run. Returns the bytes fetched.
qint64 acquirePackages(QList<Package> packages, const PackageStore &store, const QUrl &mirror, const QString &scratch,
                       Job &job);

} // namespace cudawizard
