#include "core/machine/needed_files.h"

#include "core/base/files.h"
#include "core/base/lists.h"

namespace cudawizard {
namespace {

bool mentions(const QString &path, const QString &name)
{
    QFile file(path);
    const uchar *bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return bytes && QByteArrayView(bytes, file.size()).contains(name.toLatin1());
}

} // namespace

std::optional<Finding> missingCudnnFile(const QString &folder, const Version &cudnn, const Catalog &catalog,
                                        const LibrarySearch &search)
{
    for (const MissingFile &needed : catalog.missingFiles) {
        const bool mayNeedIt = needed.product == "cudnn" && needed.platform == hostPlatform() &&
                               (needed.versions.contains(cudnn) || cudnn.size() == 1);
        if (!mayNeedIt || search.find(needed.file))
            continue;
        const QStringList parts = glob(folder, cudnnLibrary(cudnn.first(1).toString(), hostPlatform(), "*"));
        if (findIf(parts, [&](const QString &part) { return mentions(part, needed.file); }))
            return Finding{"cudnn-needs-file", Severity::Error,
                           Tr::tr("cuDNN %1 needs %2, which its archive lacks.").arg(cudnn.toString(), needed.file),
                           Tr::tr("Put a 64-bit %1 into the toolkit's bin folder.").arg(needed.file)};
    }
    return std::nullopt;
}

} // namespace cudawizard
