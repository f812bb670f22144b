#include "core/base/files.h"
#include "core/base/overwrite.h"

#include <QDir>

#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cudawizard {
namespace fs = std::filesystem;

namespace {

void throwIfFailed(const std::error_code &failure, const QString &path)
{
    if (failure)
        throw writeError(path, QString::fromStdString(failure.message()));
}

bool cloneFile(const QString &from, const QString &to)
{
    QFile source(from);
    QFile clone(to);
    if (!source.open(QIODevice::ReadOnly) || !clone.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return false;
    if (ioctl(clone.handle(), FICLONE, source.handle()) == 0)
        return true;
    clone.remove();
    return false;
}

} // namespace

void makeFolder(const QString &path)
{
    std::error_code failure;
    if (actsForAnotherUser() && !pathExists(parentOf(path)))
        makeFolder(parentOf(path));
    if (fs::create_directories(native(path), failure))
        handToUser(path);
    throwIfFailed(failure, path);
}

void makeLink(const QString &target, const QString &path)
{
    std::error_code failure;
    fs::create_symlink(native(target), native(path), failure);
    throwIfFailed(failure, path);
    handToUser(path);
}

void renamePath(const QString &from, const QString &to)
{
    std::error_code failure;
    fs::rename(native(from), native(to), failure);
    throwIfFailed(failure, to);
}

void removePath(const QString &path)
{
    std::error_code failure;
    fs::remove_all(native(path), failure);
    throwIfFailed(failure, path);
}

bool mayWriteIn(const QString &folder)
{
    return QFileInfo(folder).isWritable();
}

std::optional<qint64> freeSpace(const QString &path)
{
    std::error_code unknown;
    const fs::space_info space = fs::space(native(nearestExistingFolder(path)), unknown);
    return unknown ? std::nullopt : std::optional(qint64(space.available));
}

bool pathExists(const QString &path)
{
    std::error_code ignored;
    return fs::exists(fs::symlink_status(native(path), ignored));
}

bool isRealFolder(const QString &path)
{
    std::error_code ignored;
    return fs::is_directory(fs::symlink_status(native(path), ignored));
}

QString linkTarget(const QString &path)
{
    std::error_code ignored;
    return QString::fromStdU16String(fs::read_symlink(native(path), ignored).generic_u16string());
}

QString resolvedPath(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(native(absolute), failure);
    return failure ? absolute : QString::fromStdU16String(real.generic_u16string());
}

void removeIfPossible(const QString &path, const QString &)
{
    std::error_code notEmpty;
    fs::remove(native(path), notEmpty);
}

void clearSetAside(const QString &) {}

bool makeHardLink(const QString &from, const QString &to)
{
    std::error_code failure;
    fs::create_hard_link(native(from), native(to), failure);
    return !failure;
}

void shareFile(const QString &from, const QString &to, bool &mayClone, bool mayLink)
{
    std::error_code failure;
    mayClone = mayClone && cloneFile(from, to);
    if (!mayClone) {
        if (mayLink && makeHardLink(from, to))
            return;
        fs::copy_file(native(from), native(to), failure);
        throwIfFailed(failure, to);
    }
    handToUser(to);
    fs::last_write_time(native(to), fs::last_write_time(native(from), failure), failure);
    fs::permissions(native(to), fs::status(native(from), failure).permissions(), failure);
}

std::optional<FileStatus> fileStatus(const QString &path)
{
    // QFileInfo gives local time, for which it looks at /etc/localtime twice for each file.
    const QByteArray name = QFile::encodeName(path);
    struct stat status = {};
    if (stat(name.constData(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    if ((status.st_mode & 0444U) != 0444U && access(name.constData(), R_OK) != 0)
        return std::nullopt;
    return FileStatus{status.st_size, status.st_mtime, (status.st_mode & S_IXUSR) != 0};
}

FileIdentity fileIdentity(const QString &path)
{
    struct stat status = {};
    stat(QFile::encodeName(path), &status);
    return {{status.st_dev, status.st_ino}, qint64(status.st_nlink)};
}

} // namespace cudawizard
