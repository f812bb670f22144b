#include "core/store/package_store.h"

#include "core/base/files.h"
#include "core/base/system.h"
#include "core/catalog/catalog.h"

#include <QScopeGuard>

namespace cudawizard {
namespace {

constexpr auto indexName = "/index.json";
constexpr auto flushedMark = "/flushed";

/// Throws if the folder has no sound index.
ListedTree packageTree(const QString &folder)
{
    QList<Entry> entries = readEntries(folder + indexName);
    for (Entry &entry : entries)
        entry.path.prepend("files/");
    return {folder, entries << Entry{"files", Entry::Type::Folder}, {flushedMark + 1, indexName + 1}};
}

} // namespace

qint64 removeLeftovers(const QString &folder)
{
    qint64 freed = 0;
    for (const Owned &leftover : Owned::claimedIn(folder))
        freed += leftover.remove();
    // Release 0.1.0 made no claims for these.
    for (const QString ending : {".part", ".partial", ".run"}) {
        for (const QString &path : glob(folder, '*' + ending)) {
            if (const QString checksum = fileNameOf(path).chopped(ending.size()); isBuiltInChecksum(checksum))
                freed += Owned::ofPackage(folder, checksum, ending).remove();
        }
    }
    return freed;
}

PackageStore PackageStore::forPrefix(const Home &home, const QString &prefix)
{
    if (onSameFileSystem(home.root(), parentOf(prefix)))
        return of(home);
    return {home.scratchIn(parentOf(prefix)), false};
}

bool PackageStore::seemsToHave(const Package &package) const
{
    return pathExists(folderOf(package) + indexName);
}

bool PackageStore::keepIfIntact(const Package &package, Scrutiny scrutiny, const Job &job) const
{
    if (!pathExists(folderOf(package)))
        return false;
    try {
        if (damagedEntries(filesOf(package), entries(package),
                           pathExists(folderOf(package) + flushedMark) ? scrutiny : Scrutiny::Contents, job)
                .isEmpty())
            return true;
    } catch (const Error &) {
        job.throwIfCancelled();
    }
    remove(package.storeKey());
    return false;
}

void PackageStore::markAsOnDisk(const Package &package) const
{
    if (QFile(folderOf(package) + flushedMark).open(QIODevice::WriteOnly | QIODevice::NewOnly))
        handToUser(folderOf(package) + flushedMark);
}

QList<Entry> PackageStore::entries(const Package &package) const
{
    return readEntries(folderOf(package) + indexName);
}

void PackageStore::add(const Package &package, const std::function<QList<Entry>(const QString &)> &unpack) const
{
    const Owned partial = Owned::claimEmpty(folderOf(package) + ".partial");
    const auto cleanUp = qScopeGuard([&] { partial.removeQuietly(); });
    writeEntries(partial.path() + indexName, unpack(partial.path() + "/files"));
    if (!pathExists(folderOf(package)))
        return partial.moveTo(folderOf(package));
    // Files of the user's have kept the folder of an earlier copy.
    QString aside = folderOf(package) + ".yours";
    while (pathExists(aside))
        aside += ".yours";
    moveFolder(folderOf(package), aside);
    partial.moveTo(folderOf(package));
    ListedTree(aside, {}, {}).moveUsersFilesTo(folderOf(package), [](const QString &) { return false; });
    removeFolderIfEmpty(aside);
}

qint64 PackageStore::remove(const QString &checksum) const
{
    const QString folder = m_root + "/store/" + checksum;
    const qint64 before = treeSize(folder);
    std::optional<ListedTree> tree;
    try {
        tree = packageTree(folder);
    } catch (const Error &) {
        return pathExists(folder + indexName) ? Owned::ofPackage(m_root + "/store", checksum, {}).remove() : 0;
    }
    // An edit shows here only because a toolkit shares the file, and the toolkit has it too.
    tree->removeListed({}, ListedTree::Edits::Delete);
    tree->removeRecords();
    return before - treeSize(folder);
}

qint64 PackageStore::removeAllBut(const QSet<QString> &checksums) const
{
    qint64 freed = 0;
    for (const QString &index : glob(m_root, QString("store/*") + indexName)) {
        const QString checksum = fileNameOf(parentOf(index));
        // An index that is not sound proves nothing, and a copy of a package under another name is the user's.
        if (checksums.contains(checksum) || !Checksum::best(checksum, checksum).isKnown() ||
            !readFileIfAny(index).startsWith(R"({"entries":[)"))
            continue;
        freed += remove(checksum);
    }
    return freed;
}

qint64 PackageStore::clearScratch() const
{
    return removeLeftovers(scratch()) + removeLeftovers(m_root + "/store");
}

void PackageStore::tidy() const
{
    // A kill may have come between a package's last file and its folder.
    for (const QString &folder : glob(m_root, "store/*")) {
        if (Checksum::best(fileNameOf(folder), fileNameOf(folder)).isKnown())
            removeFolderIfEmpty(folder);
    }
    for (const QString &folder : {m_root + "/store", scratch()})
        removeFolderIfEmpty(folder);
    if (!m_isHome)
        removeFolderIfEmpty(m_root);
}

} // namespace cudawizard
