#include "core/install/publish.h"

#include "core/archive/entry.h"
#include "core/base/files.h"
#include "core/base/system.h"
#include "core/install/assemble.h"
#include "core/store/toolkit.h"

#include <QDir>

#include <future>
#include <thread>

using namespace std::chrono_literals;

namespace cudawizard {
namespace {

QString beside(const QString &prefix, const char *purpose)
{
    return parentOf(prefix) + "/." + fileNameOf(prefix) + ".cudawizard-" + purpose;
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

void carryOverUserFiles(const QString &prefix, const QString &staging)
{
    QSet<QString> ours;
    for (const Entry &entry : ourEntries(prefix))
        ours << entry.path;
    FileSharer sharer;
    for (const QString &path : listTree(prefix)) {
        const QString from = prefix + '/' + path;
        const QString to = staging + '/' + path;
        if (ours.contains(path) || pathExists(to) || isInside(from, Toolkit::recordFolder(prefix)))
            continue;
        makeFolder(parentOf(to));
        if (const QString target = linkTarget(from); !target.isEmpty())
            makeLink(target, to);
        else if (QFileInfo(from).isDir())
            makeFolder(to);
        else
            sharer.share(from, to);
    }
}

/// The flush cannot be interrupted, so it gets a thread that a cancelled job can leave behind.
void flushCancellably(const QString &path, const Job &job)
{
    std::packaged_task<void()> flush([path] { flushFileSystem(path); });
    std::future<void> done = flush.get_future();
    std::thread(std::move(flush)).detach();
    while (done.wait_for(50ms) != std::future_status::ready)
        job.throwIfCancelled();
    done.get();
}

bool finishWithdrawal(const QString &prefix)
{
    const QString doomed = beside(prefix, "removed");
    const QList<Entry> entries = ourEntries(doomed);
    QString checkedFolder;
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        const QString path = doomed + '/' + entry->path;
        // The user may have put a link to files of their own where one of our folders was.
        if (parentOf(path) != checkedFolder && resolvedPath(parentOf(path)) != parentOf(path))
            continue;
        checkedFolder = parentOf(path);
        std::error_code notEmpty;
        std::filesystem::remove(native(path), notEmpty);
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
    const QString staging = stagingFolder(prefix);
    const bool replaces = pathExists(prefix);
    if (replaces) {
        carryOverUserFiles(prefix, staging);
        QFile::setPermissions(staging, QFile::permissions(prefix));
    }
    flushCancellably(staging, job);
    if (!replaces || !exchangePaths(staging, prefix)) {
        // Where there is no exchange, as on NFS, recoverPrefix() closes the gap between these two.
        if (replaces)
            renamePath(prefix, beside(prefix, "previous"));
        renamePath(staging, prefix);
    }
    recoverPrefix(prefix);
}

bool withdrawToolkit(const QString &prefix)
{
    renamePath(prefix, beside(prefix, "removed"));
    return finishWithdrawal(prefix);
}

void recoverPrefix(const QString &prefix)
{
    const QString previous = beside(prefix, "previous");
    if (pathExists(previous) && !pathExists(prefix))
        renamePath(previous, prefix);
    for (const QString &leftover : {previous, stagingFolder(prefix)}) {
        if (pathExists(leftover))
            removePath(leftover);
    }
    if (pathExists(beside(prefix, "removed")))
        finishWithdrawal(prefix);
}

} // namespace cudawizard
