#include "core/install/publish.h"

#include "core/archive/entry.h"
#include "core/base/files.h"
#include "core/base/system.h"
#include "core/install/user_files.h"
#include "core/store/toolkit.h"

#include <QDir>
#include <QSemaphore>

#include <future>
#include <thread>

namespace cudawizard {
namespace {

QString beside(const QString &prefix, const char *purpose)
{
    return childOf(parentOf(prefix), '.' + fileNameOf(prefix) + ".cudawizard-" + purpose);
}

/// Without its list, nothing in a tree can be told from the user's own, so nothing counts as ours.
QList<Entry> ourEntries(const QString &tree)
{
    try {
        return readEntries(Toolkit::fileListPath(tree));
    } catch (const Error &) {
        return {};
    }
}

/// `old` is a whole tree, which the one at `prefix` has replaced or failed to replace.
void retire(const QString &old, const QString &prefix)
{
    QSet<QString> ours;
    for (const Entry &entry : ourEntries(old))
        ours << entry.path;
    moveUserFiles(old, prefix, ours);
    // Under this name, it is known to hold nothing of the user's even if its list goes first.
    renamePath(old, stagingFolder(prefix));
    removePath(stagingFolder(prefix));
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

bool finishWithdrawal(const QString &prefix)
{
    const QString doomed = beside(prefix, "removed");
    QList<Entry> childrenFirst = ourEntries(doomed);
    std::ranges::reverse(childrenFirst);
    QString checkedFolder;
    for (const Entry &entry : std::as_const(childrenFirst)) {
        const QString path = doomed + '/' + entry.path;
        // The user may have put a link to files of their own where one of our folders was.
        if (parentOf(path) != checkedFolder && resolvedPath(parentOf(path)) != parentOf(path))
            continue;
        checkedFolder = parentOf(path);
        removeIfPossible(path, parentOf(prefix));
    }
    removePath(Toolkit::recordFolder(doomed));
    if (QDir().rmdir(doomed))
        return false;
    if (!pathExists(prefix))
        renamePath(doomed, prefix);
    return true;
}

} // namespace

QString stagingFolder(const QString &prefix)
{
    return beside(prefix, "staging");
}

void publishStaged(const QString &prefix, const Job &job)
{
    flushCancellably(stagingFolder(prefix), job);
    if (!pathExists(prefix))
        return renamePath(stagingFolder(prefix), prefix);

    // Whichever of the two trees has this name, it is whole.
    const QString other = beside(prefix, "other");
    QFile::setPermissions(stagingFolder(prefix), QFile::permissions(prefix));
    renamePath(stagingFolder(prefix), other);
    if (!exchangePaths(other, prefix)) {
        // Where there is no exchange, as on NFS, recoverPrefix() closes the gap between these two.
        renamePath(prefix, beside(prefix, "previous"));
        renamePath(other, prefix);
    }
    recoverPrefix(prefix);
}

void requireMovable(const QString &prefix)
{
    if (!onWindows)
        return;
    // recoverPrefix() closes the gap between these two.
    renamePath(prefix, beside(prefix, "previous"));
    renamePath(beside(prefix, "previous"), prefix);
}

bool withdrawToolkit(const QString &prefix)
{
    renamePath(prefix, beside(prefix, "removed"));
    return finishWithdrawal(prefix);
}

void recoverPrefix(const QString &prefix)
{
    clearSetAside(parentOf(prefix));
    const QString previous = beside(prefix, "previous");
    if (pathExists(previous) && !pathExists(prefix))
        renamePath(previous, prefix);
    if (pathExists(stagingFolder(prefix)))
        removePath(stagingFolder(prefix));
    for (const QString &leftover : {previous, beside(prefix, "other")}) {
        if (pathExists(leftover))
            retire(leftover, prefix);
    }
    if (pathExists(beside(prefix, "removed")))
        finishWithdrawal(prefix);
}

} // namespace cudawizard
