#include "core/install/publish.h"

#include "core/archive/entry.h"
#include "core/base/files.h"
#include "core/base/system.h"
#include "core/store/toolkit.h"

#include <QDir>

#include <future>
#include <thread>

using namespace std::chrono_literals;
namespace fs = std::filesystem;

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

/// Moves what the user put below `folder` of the old tree into the new one. Nothing is opened or copied, so any
/// name, mode and kind of file survives. Where the new tree has a file of that name, the user's gets a suffix.
void moveUserFiles(const fs::path &old, const fs::path &fresh, const fs::path &folder, const QSet<QString> &ours)
{
    std::error_code failure;
    const std::vector<fs::directory_entry> children(fs::directory_iterator(old / folder, failure), {});
    for (const fs::directory_entry &child : children) {
        const fs::path relative = folder / child.path().filename();
        const fs::file_status status = child.symlink_status(failure);
        const bool isOurs = ours.contains(QFile::decodeName(relative.c_str()));
        const bool isTaken = fs::exists(fs::symlink_status(fresh / relative, failure));
        if (relative == ".cudawizard")
            continue;
        if (fs::is_directory(status) && (isOurs || fs::is_directory(fs::symlink_status(fresh / relative, failure)))) {
            moveUserFiles(old, fresh, relative, ours);
            continue;
        }
        // With no list, a file that the new tree has too can only be taken for ours.
        if (isOurs || (isTaken && ours.isEmpty()))
            continue;

        fs::path target = fresh / relative;
        // A cuDNN that was copied in by hand must not load beside ours.
        static const QRegularExpression cudnnPart(R"(^(libcudnn.*\.(so[.\d]*|a)|cudnn.*\.(h|dll|lib))$)");
        if (fs::exists(fresh / "include/cudnn.h", failure) &&
            fileNameOf(QFile::decodeName(relative.c_str())).contains(cudnnPart))
            target += ".yours";
        while (fs::exists(fs::symlink_status(target, failure)))
            target += ".yours";
        fs::create_directories(target.parent_path(), failure);
        // Moving a folder rewrites its "..".
        if (fs::is_directory(status))
            fs::permissions(child.path(), fs::perms::owner_write, fs::perm_options::add, failure);
        fs::rename(child.path(), target, failure);
        if (failure)
            throw writeError(QFile::decodeName(child.path().c_str()), QString::fromStdString(failure.message()));
        if (fs::is_directory(status))
            fs::permissions(target, status.permissions(), failure);
    }
}

/// `old` is a whole tree, which the one at `prefix` has replaced or failed to replace.
void retire(const QString &old, const QString &prefix)
{
    QSet<QString> ours;
    for (const Entry &entry : ourEntries(old))
        ours << entry.path;
    moveUserFiles(native(old), native(prefix), {}, ours);
    // Under this name, it is known to hold nothing of the user's even if its list goes first.
    renamePath(old, stagingFolder(prefix));
    removePath(stagingFolder(prefix));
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
    QList<Entry> childrenFirst = ourEntries(doomed);
    std::ranges::reverse(childrenFirst);
    QString checkedFolder;
    for (const Entry &entry : std::as_const(childrenFirst)) {
        const QString path = doomed + '/' + entry.path;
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
