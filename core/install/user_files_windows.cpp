#include "core/base/files.h"
#include "core/install/user_files.h"

namespace cudawizard {

void moveUserFiles(const QString &old, const QString &fresh, const QSet<QString> &ours)
{
    for (const QString &path : listTree(old)) {
        const QFileInfo info(old + '/' + path);
        QString target = fresh + '/' + path;
        const bool isOurs =
            ours.contains(path) || isInside(path, ".cudawizard") || (ours.isEmpty() && pathExists(target));
        // What is gone has moved with its folder.
        if (isOurs || !pathExists(info.filePath()) || (info.isDir() && QFileInfo(target).isDir()))
            continue;
        if (pathExists(fresh + "/include/cudnn.h") && isPartOfCudnn(info.fileName()))
            target += usersSuffix;
        while (pathExists(target))
            target += usersSuffix;
        makeFolder(parentOf(target));
        renamePath(info.filePath(), target);
    }
}

} // namespace cudawizard
