#include "core/base/files.h"
#include "core/install/user_files.h"

namespace cudawizard {
namespace fs = std::filesystem;

namespace {

/// In the standard library's terms, so that names which are not UTF-8 survive.
void moveBelow(const fs::path &old, const fs::path &fresh, const fs::path &folder, const QSet<QString> &ours)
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
            moveBelow(old, fresh, relative, ours);
            continue;
        }

        if (isOurs || (isTaken && ours.isEmpty()))
            continue;

        fs::path target = fresh / relative;
        if (fs::exists(fresh / "include/cudnn.h", failure) &&
            isPartOfCudnn(QFile::decodeName(relative.filename().c_str())))
            target += usersSuffix;
        while (fs::exists(fs::symlink_status(target, failure)))
            target += usersSuffix;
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

} // namespace

void moveUserFiles(const QString &old, const QString &fresh, const QSet<QString> &ours)
{
    moveBelow(native(old), native(fresh), {}, ours);
}

} // namespace cudawizard
