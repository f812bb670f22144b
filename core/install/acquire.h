#pragma once

#include "core/store/package_store.h"

namespace cudawizard {

/// Not an id of the resolver's, but --ignore takes it.
inline constexpr auto diskSpaceId = "disk-space";

void requireSpace(const QString &folder, qint64 bytes);

/// Brings packages into the store, each unpacked as soon as its checksum holds. After a failure, whole packages and
/// partial downloads in `scratch` stay for the next run. Returns the bytes fetched.
qint64 acquirePackages(const QList<Package> &packages, const PackageStore &store, const QUrl &mirror,
                       const QString &scratch, Job &job);

} // namespace cudawizard
