#include "core/store/toolkit.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"

namespace cudawizard {
namespace {

QString digestOfLines(const QStringList &lines)
{
    Hasher hasher(Checksum::Kind::Sha256);
    hasher.add(lines.join('\n').toUtf8());
    return hasher.result().hex;
}

} // namespace

QString digestOf(const QList<Toolkit> &toolkits, const Toolkit *usual)
{
    QStringList lines = mapped(toolkits, &Toolkit::digest);
    lines.sort();
    return digestOfLines(lines << "default " + (usual ? usual->digest() : QString()));
}

QString Toolkit::libraryFolder() const
{
    if (!ownLibraryFolder.isEmpty())
        return ownLibraryFolder;
    return prefix + (!isWindows(platform) ? "/lib64" : cuda[0] >= 13 ? "/bin/x64" : "/bin");
}

QString Toolkit::title() const
{
    return cudnn.isKnown() ? Tr::tr("CUDA %1 with cuDNN %2").arg(cuda.toString(), cudnn.toString())
                           : "CUDA " + cuda.toString();
}

std::optional<Finding> Toolkit::missingBase() const
{
    // On Windows it holds copies.
    if (base.isEmpty() || onWindows || pathExists(base))
        return std::nullopt;
    return Finding{"base-missing", Severity::Warning,
                   Tr::tr("%1 builds on %2, which is no longer there.").arg(name, base),
                   Tr::tr("Bring that folder back, or uninstall this toolkit and install it without --base.")};
}

std::optional<Finding> Toolkit::displacement() const
{
    if (movedFrom.isEmpty())
        return missingBase();
    return Finding{"toolkit-moved", Severity::Warning,
                   Tr::tr("%1 was moved or copied to %2, and its scripts still name %3.").arg(name, prefix, movedFrom),
                   "cudawizard repair " + name};
}

QString Toolkit::digest() const
{
    QStringList lines{platformName(platform), cuda.toString(), "base " + base,
                      "compiler " + (tiesCompiler ? hostCompiler : QString()),
                      QString("library path %1, XLA %2").arg(setsLibraryPath()).arg(servesXla)};
    for (const Package &package : packages)
        lines << QStringList{package.storeKey(), package.component, package.folder, package.tool}.join(' ');
    for (const GlibcClash &patch : headerPatches)
        lines << patch.glibc.toString() + ' ' + patch.functions.join(' ');
    return digestOfLines(lines);
}

QJsonObject Toolkit::toRecord() const
{
    QJsonObject patches;
    for (const GlibcClash &patch : headerPatches)
        patches[patch.glibc.toString()] = QJsonArray::fromStringList(patch.functions);
    return {{"format", formatVersion},
            {"name", name},
            {"platform", platformName(platform)},
            {"source", sourceName(source)},
            {"base", textOrNull(base)},
            {"cuda", cuda.toJson()},
            {"cudnn", cudnn.toJson()},
            {"nccl", nccl.toJson()},
            {"for", QJsonArray::fromStringList(frameworks)},
            {"requests", QJsonArray::fromStringList(requests)},
            {"components", QJsonArray::fromStringList(components)},
            {"packages", toJsonArray(packages)},
            {"mirror", textOrNull(mirror)},
            {"host_compiler", textOrNull(hostCompiler)},
            {"ties_compiler", tiesCompiler},
            {"header_patches", patches},
            {"library_path", libraryPathName(libraryPath)},
            {"needs_library_path", needsLibraryPath},
            {"serves_xla", servesXla},
            {"sonames", QJsonArray::fromStringList(sonames)}};
}

Toolkit Toolkit::fromRecord(const QJsonObject &json)
{
    const auto text = [&](const char *key) { return json[key].toString(); };

    Toolkit toolkit;
    toolkit.name = text("name");
    toolkit.platform = platformName.parse(text("platform")).value_or(hostPlatform());
    toolkit.source = sourceName.parse(text("source")).value_or(Source::Auto);
    toolkit.cuda = Version::leading(text("cuda"));
    toolkit.cudnn = Version::leading(text("cudnn"));
    toolkit.nccl = Version::leading(text("nccl"));
    toolkit.frameworks = toStringList(json["for"]);
    toolkit.requests = toStringList(json["requests"]);
    toolkit.components = toStringList(json["components"]);
    toolkit.packages = fromJsonArray<Package>(json["packages"]);
    toolkit.mirror = text("mirror");
    toolkit.base = text("base");
    toolkit.hostCompiler = text("host_compiler");
    toolkit.tiesCompiler = json["ties_compiler"].toBool();
    const QJsonObject patches = json["header_patches"].toObject();
    for (const QString &glibc : patches.keys())
        toolkit.headerPatches << GlibcClash{Version::leading(glibc), toStringList(patches[glibc])};
    toolkit.libraryPath = libraryPathName.parse(text("library_path")).value_or(LibraryPath::Auto);
    toolkit.needsLibraryPath = json["needs_library_path"].toBool(true);
    toolkit.servesXla = json["serves_xla"].toBool();
    toolkit.sonames = toStringList(json["sonames"]);

    return toolkit;
}

bool Toolkit::isComplete() const
{
    return cuda.isKnown() && source != Source::Auto && (!packages.isEmpty() || !base.isEmpty()) &&
           !findIf(packages, [](const Package &of) { return !of.file.checksum.isKnown(); });
}

} // namespace cudawizard
