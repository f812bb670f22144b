#include "core/store/package.h"

#include "core/base/files.h"
#include "core/fetch/download.h"

namespace cudawizard {
namespace {

const Names<Package::Kind> kindName{
    {Package::Kind::Conda, "conda"}, {Package::Kind::Archive, "archive"}, {Package::Kind::Installer, "installer"}};

} // namespace

QString Package::fileName() const
{
    return fileNameOf(localPath.isEmpty() ? file.path : localPath);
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
    return file.size.value_or(kind == Kind::Installer ? 3'000'000'000 : 700'000'000);
}

qint64 Package::estimatedUnpackedSize() const
{
    // Real standard sets unpack to between 1.8 and 2.3 times their size from zstd; xz packs tighter.
    return estimatedSize() * (kind == Kind::Conda ? 23 : 28) / 10;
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
            text("tool")};
}

} // namespace cudawizard
