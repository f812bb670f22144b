#include "core/catalog/manifest.h"

#include "core/base/files.h"
#include "core/base/lists.h"

namespace cudawizard {
namespace {

Error badManifest(const QString &path, const QString &problem)
{
    return usageError("bad-catalog", Tr::tr("%1 is not a usable manifest: %2.").arg(path, problem),
                      Tr::tr("Remove the file, or get it again from NVIDIA."));
}

} // namespace

QString redistFolder(const QString &product)
{
    return "compute/" + product + "/redist/";
}

bool isSafeServerPath(const QString &path)
{
    return !path.isEmpty() && !path.startsWith('/') && !path.contains('\\') && !path.split('/').contains("..");
}

Manifest Manifest::read(const QString &path, const QString &product)
{
    const std::optional<Version> release = Version::parse(fileNameOf(path).section('_', 1).chopped(5));
    if (!release)
        throw badManifest(path, Tr::tr("its name holds no version"));

    Manifest manifest{*release, {}};
    const QJsonObject components = readJson(path);
    for (const QString &name : components.keys()) {
        const QJsonObject component = components[name].toObject();
        const auto add = [&](Platform platform, const Version &variant, const QJsonObject &leaf) {
            const QString relative = leaf["relative_path"].toString();
            const Checksum checksum = Checksum::best(leaf["sha256"].toString(), leaf["md5"].toString());
            const Version version = Version::leading(component["version"].toString());
            if (!isSafeServerPath(relative) || !checksum.isKnown() || !version.isKnown())
                throw badManifest(path, Tr::tr("%1 lacks a version, a path or a checksum").arg(name));
            const qint64 size = leaf["size"].toVariant().toLongLong();
            manifest.items << Item{variant,
                                   {name, version, platform, nvidiaServer, redistFolder(product) + relative, checksum,
                                    size > 0 ? std::optional(size) : std::nullopt}};
        };
        for (const QString &key : component.keys()) {
            const std::optional<Platform> platform = platformName.parse(key);
            if (!platform)
                continue;
            const QJsonObject entry = component[key].toObject();
            if (entry.contains("relative_path")) {
                add(*platform, {}, entry);
                continue;
            }
            for (const QString &variant : entry.keys())
                add(*platform, Version::leading(variant.mid(4)), entry[variant].toObject());
        }
    }
    const QString main = product == "cuda" ? "cuda_cudart" : product;
    if (!findIf(manifest.items, [&](const Item &item) { return item.file.name == main; }))
        throw badManifest(path, Tr::tr("it lists no %1").arg(main));
    return manifest;
}

} // namespace cudawizard
