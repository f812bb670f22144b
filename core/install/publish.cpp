#include "core/install/publish.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/install/staging.h"
#include "core/install/withdrawal.h"
#include "core/store/records.h"

namespace cudawizard {
namespace {

/// A cuDNN that was copied in by hand must not load beside ours.
bool clashesWithOurCudnn(const QString &name, const QList<Entry> &ours)
{
    static const QRegularExpression part(R"(^(libcudnn.*\.(so[.\d]*|a)|cudnn.*\.(h|dll|lib))$)");
    return name.contains(part) &&
           findIf(ours, [](const Entry &entry) { return entry.path.endsWith("include/cudnn.h"); });
}

/// `old` is a tree that the one at `prefix` has replaced or failed to replace.
QStringList retire(const QString &old, const QString &prefix)
{
    QStringList renamed;
    if (pathExists(childOf(old, record::files))) {
        const ListedTree tree = toolkitTree(old, readFileList(old));
        const QList<Entry> fresh = readFileList(prefix);
        renamed = tree.moveUsersFilesTo(prefix, [&](const QString &name) { return clashesWithOurCudnn(name, fresh); });
        tree.removeListed();
    }
    toolkitTree(old, {}).removeRecords();
    return renamed;
}

QStringList swapIn(const Owned &staging, const QString &prefix)
{
    if (!pathExists(prefix)) {
        staging.moveTo(prefix);
        return {};
    }
    // Whichever of the two trees has this name, it is whole.
    const QString other = besidePrefix(prefix, "other");
    QFile::setPermissions(staging.path(), QFile::permissions(prefix));
    staging.moveTo(other);
    if (swapFolders(other, prefix))
        return retire(other, prefix);
    // Where there is no exchange, as on NFS, recoverPrefix() closes the gap between these two.
    moveFolder(prefix, besidePrefix(prefix, "previous"));
    moveFolder(other, prefix);
    return retire(besidePrefix(prefix, "previous"), prefix);
}

/// Moves what is staged into the prefix, which has the next list of files already. It can be done again after a kill.
QStringList finishUpdate(const Owned &staging, const QString &prefix)
{
    const QList<Entry> next = readEntries(childOf(prefix, record::nextFiles));
    QList<Entry> present = next;
    try {
        present = readFileList(prefix);
    } catch (const Error &) {
        // A new toolkit has none, and a repair may be making it anew.
    }
    const ListedTree tree = toolkitTree(prefix, present);
    const QStringList paths = mapped(next, &Entry::path);
    const QSet<QString> wanted(paths.cbegin(), paths.cend());
    tree.removeListed([&](const QString &path) { return !wanted.contains(path); });

    QStringList renamed;
    for (const QString &path : listTree(prefix)) {
        if (!wanted.contains(path) && clashesWithOurCudnn(fileNameOf(path), next))
            renamed << tree.vacate(path);
    }
    for (const QString &path : listTree(staging.path())) {
        const QString target = prefix + '/' + path;
        const bool isFolder = isRealFolder(staging.below(path).path());
        if (isFolder && isRealFolder(target))
            continue;
        // A rename replaces a file of ours in one step. Windows may have to move a DLL aside first.
        if (isFolder || onWindows || isRealFolder(target) || !tree.part(path))
            renamed << tree.vacate(path);
        isFolder ? makeFolder(target) : staging.below(path).moveOver(*tree.part(path));
    }
    tree.part(record::nextFiles)->moveOver(*tree.part(record::files));
    staging.remove();
    renamed.removeAll(QString());
    return renamed;
}

bool isSwappable(const QString &prefix, const Owned &staging)
{
    if (!pathExists(prefix))
        return true;
    // A folder that the user made stays the user's, and so does one that a shell is in.
    return holdsToolkit(prefix) && (onWindows || !isInside(resolvedPath("."), prefix)) &&
           !pathExists(besidePrefix(prefix, "other")) && !pathExists(besidePrefix(prefix, "previous")) &&
           mayRenameFolder(prefix, staging.path());
}

} // namespace

QString besidePrefix(const QString &prefix, const char *purpose)
{
    return childOf(parentOf(prefix), '.' + fileNameOf(prefix) + ".cudawizard-" + purpose);
}

Owned claimStaging(const QString &prefix)
{
    return Owned::claimEmpty(besidePrefix(prefix, "staging"));
}

QStringList publish(const QString &prefix, const Publication &publication, const Job &job)
{
    Staging pieces(prefix, publication, job);
    const bool isRepair = readFileIfAny(childOf(prefix, record::toolkit)) == publication.records[record::toolkit];
    if (isRepair && pieces.keepsList()) {
        pieces.restoreLinks();
        if (pieces.changed().isEmpty() && publication.hasSoundList)
            return {};
    }
    try {
        const Owned staging = claimStaging(prefix);
        pieces.makeRecords(staging.path());
        const bool swaps = !isRepair && isSwappable(prefix, staging);
        pieces.makePieces(swaps ? publication.blueprint.keys() : pieces.changed(), staging.path());
        flushCancellably(staging.path(), job);
        if (swaps)
            return swapIn(staging, prefix);
        makeFolder(childOf(prefix, record::folder));
        staging.below(record::files).moveTo(childOf(prefix, record::nextFiles));
        return finishUpdate(staging, prefix);
    } catch (const Error &) {
        recoverPrefix(prefix);
        throw;
    }
}

void recoverPrefix(const QString &prefix)
{
    const QString previous = besidePrefix(prefix, "previous");
    if (holdsToolkit(previous) && !pathExists(prefix))
        moveFolder(previous, prefix);
    for (const Owned &staging : Owned::claimedIn(parentOf(prefix))) {
        if (!staging.path().startsWith(besidePrefix(prefix, "staging")))
            continue;
        if (pathExists(childOf(prefix, record::nextFiles)))
            finishUpdate(staging, prefix);
        staging.remove();
    }
    for (const QString &leftover : {previous, besidePrefix(prefix, "other")}) {
        if (isRealFolder(leftover))
            retire(leftover, prefix);
    }
    finishWithdrawal(prefix);
}

} // namespace cudawizard
