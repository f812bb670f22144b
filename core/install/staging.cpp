#include "core/install/staging.h"

#include "core/base/files.h"
#include "core/store/records.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSemaphore>

#include <future>
#include <thread>

namespace cudawizard {
namespace {

bool isUnlent(const Piece &piece)
{
    return piece.isFromStore && fileIdentity(piece.source).hardLinks == 1;
}

/// Archives may hold files that only their owner can read.
void openToAllUsers(const QString &file)
{
    const QFile::Permissions present = QFile::permissions(file);
    QFile::Permissions wanted = present | QFile::ReadGroup | QFile::ReadOther;
    if (wanted.testFlag(QFile::ExeOwner))
        wanted |= QFile::ExeGroup | QFile::ExeOther;
    if (wanted != present)
        QFile::setPermissions(file, wanted & ~QFile::Permissions(QFile::WriteUser));
}

} // namespace

Staging::Staging(const QString &prefix, const Publication &publication, const Job &job)
    : m_prefix(prefix), m_publication(publication), m_job(job)
{
    const ListedTree tree = toolkitTree(prefix, publication.present);
    for (const Piece &piece : publication.blueprint)
        m_entries[piece.entry.path] = piece.entry;
    for (const Entry &old : publication.present) {
        if (m_entries.value(old.path).hasSameContents(old)) {
            m_entries[old.path] = old;
            if (tree.standingOf(old.path) == ListedTree::Standing::Ours &&
                isIntact(prefix, old, publication.scrutiny, job))
                m_intact << old.path;
        }
    }
    for (const Entry &entry : std::as_const(m_entries)) {
        if (!m_intact.contains(entry.path))
            m_changed << entry.path;
    }
}

void Staging::restoreLinks()
{
    const auto restore = [&](const QString &path) {
        const Piece piece = m_publication.blueprint[path];
        const QString target = m_prefix + '/' + path;
        if (pathExists(target) || !(parentOf(path) == "." || m_intact.contains(parentOf(path))))
            return false;
        if (piece.entry.type == Entry::Type::Link)
            makeLink(piece.entry.target, target);
        return piece.entry.type == Entry::Type::Link || (isUnlent(piece) && makeHardLink(piece.source, target));
    };
    m_changed.removeIf(restore);
}

void Staging::makePieces(const QStringList &paths, const QString &folder)
{
    for (const QString &path : paths) {
        m_job.throwIfCancelled();
        const Piece piece = m_publication.blueprint[path];
        const QString target = folder + '/' + path;
        if (paths.size() < m_entries.size())
            makeFolder(parentOf(target));
        if (piece.entry.type == Entry::Type::Folder)
            makeFolder(target);
        else if (piece.entry.type == Entry::Type::Link)
            makeLink(piece.entry.target, target);
        else
            makeFile(piece, target);
    }
}

void Staging::makeFile(const Piece &piece, const QString &target)
{
    const Entry &entry = m_entries[piece.entry.path];
    if (m_intact.contains(entry.path)) {
        // The tree that has it is about to go.
        shareFile(m_prefix + '/' + entry.path, target, m_mayClone);
    } else if (!piece.source.isEmpty()) {
        shareFile(piece.source, target, m_mayClone, isUnlent(piece));
    } else {
        QFile file(target);
        openForWriting(file, QIODevice::WriteOnly | QIODevice::NewOnly);
        writeAll(file, piece.contents);
        file.setFileTime(QDateTime::fromSecsSinceEpoch(entry.modified), QFileDevice::FileModificationTime);
        if (entry.isExecutable)
            file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    }
    if (m_publication.isForAllUsers)
        openToAllUsers(target);
}

void Staging::makeRecords(const QString &folder) const
{
    makeFolder(childOf(folder, record::folder));
    writeEntries(childOf(folder, record::files), entries());
    for (auto each = m_publication.records.cbegin(); each != m_publication.records.cend(); ++each) {
        QFile file(childOf(folder, each.key()));
        openForWriting(file, QIODevice::WriteOnly | QIODevice::NewOnly);
        writeAll(file, each.value());
    }
}

/// The flush cannot be interrupted, so it gets a thread that a cancelled job can leave behind.
void flushCancellably(const QString &path, const Job &job)
{
    std::packaged_task<void()> flush([path] { flushFileSystem(path); });
    std::future<void> done = flush.get_future();
    // With MinGW, a timed wait on the future itself can deadlock.
    const auto ended = std::make_shared<QSemaphore>();
    std::thread([flush = std::move(flush), ended]() mutable {
        flush();
        ended->release();
    }).detach();
    while (!ended->tryAcquire(1, 50))
        job.throwIfCancelled();
    done.get();
}

} // namespace cudawizard
