#pragma once

#include "core/catalog/catalog.h"
#include "core/model/request.h"

namespace cudawizard {

/// Reads the version of a library from the archive's own header. Throws a usage error for a file that
/// holds something else, is for another platform, or has a known name and the wrong checksum.
LocalArchive inspectLocalArchive(const QString &path, const Library &library, const Catalog &catalog, Platform platform,
                                 const Job &job);

/// The same for a runfile, which is read and never run. The result serves one release of the catalog.
LocalArchive inspectLocalInstaller(const QString &path, const Catalog &catalog, Platform platform, const Job &job);

} // namespace cudawizard
