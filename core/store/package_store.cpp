#include "core/store/package_store.h"

#include "core/base/files.h"
#include "core/base/system.h"

#include <QDir>
#include <QScopeGuard>

namespace cudawizard {
namespace {

constexpr auto indexName = "/index.json";
constexpr auto flushedMark = "/flushed";

} // namespace

qint64 removeAndMeasure(const QString &path)
{
    const qint64 bytes = treeSize(path);
    removePath(path);
    return bytes;
}

PackageStore PackageStore::forPrefix(const Home &home, const QString &prefix)
{
    if (onSameFileSystem(home.root(), parentOf(prefix)))
        return PackageStore(home.root());
    return PackageStore(home.scratchIn(parentOf(prefix)));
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
    removePath(folderOf(package));
    return false;
}

void PackageStore::markAsOnDisk(const Package &package) const
{
    QFile(folderOf(package) + flushedMark).open(QIODevice::WriteOnly);
}

QList<Entry> PackageStore::entries(const Package &package) const
{
    return readEntries(folderOf(package) + indexName);
}

void PackageStore::add(const Package &package, const std::function<QList<Entry>(const QString &)> &unpack) const
{
    const QString partial = folderOf(package) + ".partial";
    removePath(partial);
    const auto cleanUp = qScopeGuard([&] {
        try {
            removePath(partial);
        } catch (const Error &) {
            // The next attempt, or `clean`, removes it.
        }
    });
    writeEntries(partial + indexName, unpack(partial + "/files"));
    renamePath(partial, folderOf(package));
}

qint64 PackageStore::removeIf(const std::function<bool(const QString &)> &test) const
{
    qint64 freed = 0;
    static const QRegularExpression ours(R"(/[0-9a-f]{32,64}(\.partial)?$)");
    for (const QString &folder : glob(m_root, "store/*").filter(ours)) {
        if (test(fileNameOf(folder))) {
            removePath(folder + indexName);
            freed += removeAndMeasure(folder);
        }
    }
    clearSetAside(m_root + "/store");
    QDir().rmdir(m_root + "/store");
    QDir().rmdir(scratch());
    QDir().rmdir(m_root);
    return freed;
}

qint64 PackageStore::clearScratch() const
{
    qint64 freed = 0;
    for (const QString &path : glob(scratch(), "*.part") + glob(scratch(), "conda") + glob(scratch(), "*.run"))
        freed += removeAndMeasure(path);
    return freed;
}

} // namespace cudawizard
