#include "core/store/package.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/fetch/download.h"

namespace cudawizard {
namespace {

const Names<Package::Kind> kindName{{Package::Kind::Conda, "conda"},
                                    {Package::Kind::Archive, "archive"},
                                    {Package::Kind::Installer, "installer"},
                                    {Package::Kind::Patch, "patch"}};

} // namespace

QString Package::fileName() const
{
    return fileNameOf(localPath.isEmpty() ? file.path : localPath);
}

QString Package::storeKey() const
{
    if (patches.isEmpty() && subpackages.isEmpty())
        return file.checksum.hex;
    Hasher whole(Checksum::Kind::Sha256);
    for (const Package &part : parts())
        whole.add(part.file.checksum.hex.toLatin1());
    whole.add(subpackages.join(' ').toLatin1());
    return whole.result().hex;
}

QStringList Package::exeArguments() const
{
    return subpackages.isEmpty() ? QStringList() : QStringList{"-s", "-n"} + subpackages;
}

QList<Package> Package::parts() const
{
    QList<Package> parts{*this};
    parts.first().patches.clear();
    for (const PublishedFile &patch : patches)
        parts << Package{Kind::Patch, component, patch};
    return parts;
}

QString Package::mirrorPath() const
{
    return localPath.isEmpty() ? file.path : "files/" + file.checksum.hex + '/' + fileName();
}

QUrl Package::url(const QUrl &mirror) const
{
    if (!localPath.isEmpty())
        return QUrl::fromLocalFile(localPath);
    const QUrl server = mirror.isEmpty() ? QUrl(file.server) : mirror;
    return server.isEmpty() ? QUrl() : urlBelow(server, file.path);
}

qint64 Package::estimatedSize() const
{
    qint64 bytes = file.size.value_or(kind == Kind::Installer ? 3'000'000'000
                                      : kind == Kind::Patch   ? 100'000'000
                                                              : 700'000'000);
    for (const Package &patch : parts().mid(1))
        bytes += patch.estimatedSize();
    return bytes;
}

qint64 Package::estimatedUnpackedSize() const
{
    // Real standard sets unpack to between 1.8 and 2.3 times their size from zstd; xz packs tighter, gzip less.
    const int tenths = kind == Kind::Conda ? 23 : kind == Kind::Installer ? 20 : 28;
    // Small packages are headers and tools, which pack tighter than GPU code: 3.5 times for a compiler set.
    return estimatedSize() * (estimatedSize() < 100'000'000 ? tenths + 12 : tenths) / 10;
}

qint64 Package::estimatedScratchSize() const
{
    return kind == Kind::Installer ? 2 * estimatedSize() : 0;
}

QJsonObject Package::toJson() const
{
    QJsonObject json{{"kind", kindName(kind)},
                     {"component", component},
                     {"name", file.name},
                     {"version", file.version.toJson()},
                     {file.checksum.kind == Checksum::Kind::Md5 ? "md5" : "sha256", file.checksum.hex}};
    if (file.size)
        json["size"] = *file.size;
    if (!patches.isEmpty())
        json["patches"] = toJsonArray(parts().mid(1));
    if (!subpackages.isEmpty())
        json["subpackages"] = QJsonArray::fromStringList(subpackages);
    const std::array<std::pair<QString, QString>, 5> optional{
        {{"server", file.server}, {"path", file.path}, {"local_path", localPath}, {"folder", folder}, {"tool", tool}}};
    for (const auto &[key, value] : optional) {
        if (!value.isEmpty())
            json[key] = value;
    }
    return json;
}

Package Package::fromJson(const QJsonObject &json)
{
    const auto text = [&](const char *key) { return json[key].toString(); };
    return {kindName.parse(text("kind")).value_or(Kind::Archive),
            text("component"),
            {text("name"), Version::leading(text("version")), hostPlatform(), text("server"), text("path"),
             Checksum::best(text("sha256"), text("md5")),
             json.contains("size") ? std::optional(json["size"].toInteger()) : std::nullopt},
            text("local_path"),
            text("folder"),
            text("tool"),
            mapped(fromJsonArray<Package>(json["patches"]), &Package::file),
            toStringList(json["subpackages"])};
}

} // namespace cudawizard
