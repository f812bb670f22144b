#pragma once

// Which files each source has. A file with no checksum counts as absent.

#include "core/catalog/catalog.h"
#include "core/model/package.h"

namespace cudawizard {

struct CudnnOffer {
    Version version;
    /// Empty when this cuDNN exists for the CUDA, but cannot be had from this source for this platform.
    QList<PublishedFile> files;
};

Source installerSource(Platform platform);
bool offersRelease(const Catalog &catalog, Source source, const Version &release, Platform platform);
/// Archives where the release has them, else the platform's installer.
Source automaticSource(const Catalog &catalog, const Version &release, Platform platform);

QList<CudnnOffer> cudnnOffers(const Catalog &catalog, Source source, const Version &release, Platform platform);

/// Selected by the component's allow-list, so the driver can never be among them.
QList<Package> componentPackages(const Catalog &catalog, Source source, const Version &release, Platform platform,
                                 const Component &component);
/// What to name to the Windows installer of this release for these components. The driver is never among them.
QStringList exeSubpackages(const Catalog &catalog, const QStringList &components, const Version &release);
/// The runfile or exe, with its patches. Empty for the other sources.
QList<Package> installerPackages(const Catalog &catalog, Source source, const Version &release, Platform platform);

} // namespace cudawizard
