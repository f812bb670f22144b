#include "core/resolve/offer.h"

#include "core/base/lists.h"

namespace cudawizard {
namespace {

bool isUsable(const PublishedFile &file, Platform platform)
{
    return file.platform == platform && file.checksum.isKnown();
}

QList<PublishedFile> filesOf(const Catalog &catalog, Source source, const Version &release)
{
    if (source == Source::Archives)
        return catalog.archives[release];
    return source == Source::Conda ? catalog.condaPackages.value(release) : QList<PublishedFile>();
}

} // namespace

Source installerSource(Platform platform)
{
    return isWindows(platform) ? Source::Exe : Source::Runfile;
}

bool offersRelease(const Catalog &catalog, Source source, const Version &release, Platform platform)
{
    const QList<PublishedFile> files = filesOf(catalog, source, release);
    return findIf(files, [&](const PublishedFile &file) { return isUsable(file, platform); }) ||
           !installerPackages(catalog, source, release, platform).isEmpty();
}

Source automaticSource(const Catalog &catalog, const Version &release, Platform platform)
{
    return offersRelease(catalog, Source::Archives, release, platform) ? Source::Archives : installerSource(platform);
}

QList<CudnnOffer> cudnnOffers(const Catalog &catalog, Source source, const Version &release, Platform platform)
{
    QMap<Version, CudnnOffer> offers;
    for (const CudnnArchive &archive : catalog.cudnnArchives) {
        if (!release.startsWith(archive.serves))
            continue;
        CudnnOffer &offer = offers[archive.file.version];
        offer.version = archive.file.version;
        if (source != Source::Conda && isUsable(archive.file, platform) &&
            (offer.files.isEmpty() || release.startsWith(archive.cuda)))
            offer.files = {archive.file};
    }
    if (source == Source::Conda) {
        for (const Package &pin : componentPackages(catalog, source, release, platform, *catalog.component("cudnn"))) {
            offers[pin.file.version].version = pin.file.version;
            offers[pin.file.version].files << pin.file;
        }
    }
    return offers.values();
}

QList<Package> componentPackages(const Catalog &catalog, Source source, const Version &release, Platform platform,
                                 const Component &component)
{
    const bool isConda = source == Source::Conda;
    QList<Package> packages;
    for (const PublishedFile &file : filesOf(catalog, source, release)) {
        if (isUsable(file, platform) && (isConda ? component.condaPackages : component.archives).contains(file.name)) {
            packages << (isConda
                             ? Package{Package::Kind::Conda, component.name, file}
                             : Package{
                                   Package::Kind::Archive, component.name, file, {}, component.folder, component.tool});
        }
    }
    return packages;
}

QList<Package> installerPackages(const Catalog &catalog, Source source, const Version &release, Platform platform)
{
    if (source != installerSource(platform))
        return {};
    QList<Installer> installers = filtered(catalog.installers, [&](const Installer &installer) {
        return installer.release == release && isUsable(installer.file, platform);
    });
    std::ranges::sort(installers, {}, &Installer::patch);
    if (installers.isEmpty() || installers.first().patch != 0)
        return {};
    Package package{Package::Kind::Installer, "cuda", installers.takeFirst().file};
    package.patches = mapped(installers, &Installer::file);
    return {package};
}

QStringList exeSubpackages(const Catalog &catalog, const QStringList &components, const Version &release)
{
    QStringList names;
    for (const ExeSubpackages &row : catalog.exeSubpackages) {
        if (components.contains(row.component) && row.cuda.contains(release))
            names << mapped(row.names, [&](const QString &name) { return name + '_' + release.series().toString(); });
    }
    return names;
}

} // namespace cudawizard
