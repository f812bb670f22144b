#include "core/resolve/plan.h"

#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/fetch/download.h"

#include <QDir>

namespace cudawizard {

QJsonObject Check::toJson() const
{
    return {{"id", id},
            {"result", resultName(result)},
            {"detail", detail},
            {"libraries", QJsonArray::fromStringList(libraries)}};
}

QString PlannedFramework::pythonVersions() const
{
    if (!pythonMin.isKnown() || pythonMin == pythonMax)
        return pythonMin.toString();
    return pythonMax.isKnown() ? Tr::tr("%1 to %2").arg(pythonMin.toString(), pythonMax.toString())
                               : Tr::tr("%1 or later").arg(pythonMin.toString());
}

QJsonObject PlannedFramework::toJson() const
{
    return {{"name", name},
            {"version", textOrNull(version)},
            {"cuda", cuda.toJson()},
            {"cudnn", cudnn.toJson()},
            {"python_min", pythonMin.toJson()},
            {"python_max", pythonMax.toJson()},
            {"brings_cuda", bringsCuda},
            {"pip", textOrNull(pipCommand)},
            {"note", textOrNull(note)}};
}

QList<Package> PlannedToolkit::downloadFiles() const
{
    QList<Package> files;
    for (const Package &package : downloads)
        files << package.parts();
    return files;
}

qint64 PlannedToolkit::downloadBytes() const
{
    qint64 bytes = 0;
    for (const Package &package : downloads)
        bytes += package.localPath.isEmpty() ? package.estimatedSize() : 0;
    return bytes;
}

bool PlannedToolkit::hasEstimatedSize() const
{
    return std::ranges::any_of(downloadFiles(), [](const Package &package) { return !package.file.size; });
}

qint64 PlannedToolkit::peakBytes() const
{
    qint64 unpacked = 0;
    qint64 largest = 0;
    for (const Package &package : downloads) {
        unpacked += package.estimatedUnpackedSize();
        largest = std::max(largest, package.estimatedSize() + package.estimatedScratchSize());
    }
    return unpacked + largest + copiedBytes;
}

QJsonObject PlannedToolkit::toJson(const QUrl &mirror) const
{
    QJsonArray files;
    for (const Package &package : downloadFiles()) {
        const Checksum &checksum = package.file.checksum;
        const auto digest = [&](Checksum::Kind kind) {
            return textOrNull(checksum.kind == kind ? checksum.hex : QString());
        };
        files.append(QJsonObject{{"name", package.file.name},
                                 {"file", package.fileName()},
                                 {"url", textOrNull(displayUrl(package.url(mirror)))},
                                 {"sha256", digest(Checksum::Kind::Sha256)},
                                 {"md5", digest(Checksum::Kind::Md5)},
                                 {"size", package.file.size ? QJsonValue(*package.file.size) : QJsonValue()}});
    }
    return {{"name", toolkit.name},
            {"cuda", toolkit.cuda.toJson()},
            {"cudnn", toolkit.cudnn.toJson()},
            {"nccl", toolkit.nccl.toJson()},
            {"for", QJsonArray::fromStringList(toolkit.frameworks)},
            {"source", toolkit.origin()},
            {"owner", ownerName(toolkit.owner)},
            {"digest", textOrNull(toolkit.owner == Toolkit::Owner::Other ? QString() : toolkit.digest())},
            {"base", textOrNull(toolkit.base)},
            {"prefix", QDir::toNativeSeparators(toolkit.prefix)},
            {"installer_arguments", QJsonArray::fromStringList(toolkit.packages.value(0).exeArguments())},
            {"components", QJsonArray::fromStringList(toolkit.components)},
            {"host_compiler", textOrNull(toolkit.hostCompiler)},
            {"sets_library_path", toolkit.setsLibraryPath()},
            {"installed", isInstalled},
            {"frameworks", toJsonArray(frameworks)},
            {"reasons", QJsonArray::fromStringList(reasons)},
            {"peak_disk_bytes", peakBytes()},
            {"downloads", files},
            {"checks", toJsonArray(checks)}};
}

void Plan::throwIfRefused() const
{
    if (isRefused())
        throw Error(errorsAmong(findings).first(), ExitCode::Incompatible);
}

qint64 Plan::downloadBytes() const
{
    qint64 bytes = 0;
    for (const PlannedToolkit &planned : toolkits)
        bytes += planned.downloadBytes();
    return bytes;
}

Plan Plan::ofInstalled(const QList<Toolkit> &installed)
{
    return {mapped(installed,
                   [](const Toolkit &toolkit) { return PlannedToolkit{.toolkit = toolkit, .isInstalled = true}; }),
            {}};
}

} // namespace cudawizard
