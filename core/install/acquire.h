#pragma once

#include "core/model/plan.h"
#include "core/store/package_store.h"

namespace cudawizard {

void requireSpace(const QString &folder, qint64 bytes);

/// Brings packages into the store, each unpacked as soon as its checksum holds. After a failure, whole packages and
/// partial downloads in `scratch` stay for the next run. Returns the bytes fetched.
qint64 acquirePackages(const QList<Package> &packages, const PackageStore &store, const QUrl &mirror,
                       const QString &scratch, Job &job);

} // namespace cudawizard
