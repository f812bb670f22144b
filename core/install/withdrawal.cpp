#include "core/install/withdrawal.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/install/publish.h"
#include "core/store/records.h"

namespace cudawizard {
namespace {

/// Without its record, it is no longer a toolkit.
void dismantle(const QString &folder)
{
    const ListedTree records = toolkitTree(folder, {});
    if (pathExists(childOf(folder, record::files))) {
        if (pathExists(childOf(folder, record::toolkit)))
            records.part(record::toolkit)->moveOver(*records.part(record::removed));
        else if (!pathExists(childOf(folder, record::removed)))
            records.part(record::removed)->write({});
        toolkitTree(folder, readFileList(folder)).removeListed();
    }
}

QStringList usersFilesIn(const QString &folder)
{
    return filtered(listTree(folder), [&](const QString &path) {
        const QString onDisk = folder + '/' + path;
        return !isRealFolder(onDisk) || childrenOf(onDisk).isEmpty();
    });
}

} // namespace

void requireWithdrawable(const QString &prefix)
{
    QStringList folders{prefix, childOf(prefix, record::folder)};
    for (const Entry &entry : readFileList(prefix)) {
        if (entry.type == Entry::Type::Folder)
            folders << prefix + '/' + entry.path;
    }
    if (const QString *closed =
            findIf(folders, [](const QString &each) { return isRealFolder(each) && !mayWriteIn(each); })) {
        throw Error("write-failed", Tr::tr("Nothing was removed, because you may not change %1.").arg(*closed),
                    Tr::tr("Give yourself the permission, or run this as the user who owns that folder."));
    }
    // Windows does not rename a folder in which a file is open. recoverPrefix() closes the gap between these two.
    if (onWindows) {
        moveFolder(prefix, besidePrefix(prefix, "previous"));
        moveFolder(besidePrefix(prefix, "previous"), prefix);
    }
}

QList<Finding> withdrawToolkit(const QString &prefix, bool keepsFolder)
{
    const QStringList altered = toolkitTree(prefix, readFileList(prefix)).listed(ListedTree::Standing::Altered);
    try {
        // So that the prefix is whole or gone.
        moveFolder(prefix, besidePrefix(prefix, "removed"));
    } catch (const Error &) {
        // An overlay's lower layer cannot be renamed, nor can a mount point.
        dismantle(prefix);
        toolkitTree(prefix, {}).removeRecords();
    }
    finishWithdrawal(prefix);
    if (keepsFolder)
        makeFolder(prefix);

    QList<Finding> findings;
    if (const QStringList kept = usersFilesIn(prefix); !kept.isEmpty()) {
        findings << Finding{"files-kept", Severity::Warning,
                            Tr::tr("%1 stays, for the files that you added or edited: %2").arg(prefix, someOf(kept)),
                            Tr::tr("Delete the folder yourself if you do not need them.")};
    }
    if (!altered.isEmpty()) {
        findings << Finding{"changed-files-removed",
                            Severity::Info,
                            Tr::tr("These programs and libraries in %1 were not as installed, and went with it: %2")
                                .arg(prefix, someOf(altered)),
                            {}};
    }
    return findings;
}

void finishWithdrawal(const QString &prefix)
{
    const QString doomed = besidePrefix(prefix, "removed");
    if (pathExists(childOf(doomed, record::files))) {
        dismantle(doomed);
        const ListedTree records = toolkitTree(doomed, {});
        const QStringList rest = usersFilesIn(doomed);
        const bool mustStay =
            isSamePlace(doomed, ".") || findIf(rest, [&](const QString &path) { return !records.part(path); });
        // The records go last, since they tell that the work is not done.
        if (mustStay && !pathExists(prefix))
            moveFolder(doomed, prefix);
    }
    if (isRealFolder(doomed))
        toolkitTree(doomed, {}).removeRecords();
    if (pathExists(childOf(prefix, record::removed))) {
        dismantle(prefix);
        toolkitTree(prefix, {}).removeRecords();
    }
}

} // namespace cudawizard
