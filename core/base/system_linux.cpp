#include "core/base/files.h"
#include "core/base/system.h"

#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <link.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace cudawizard {

bool patiently(const std::function<bool()> &attempt)
{
    return attempt();
}

bool exchangePaths(const QString &first, const QString &second)
{
    return renameat2(AT_FDCWD, QFile::encodeName(first), AT_FDCWD, QFile::encodeName(second), RENAME_EXCHANGE) == 0;
}

void startWriteBack(QFile &file, qint64 offset, qint64 length)
{
    sync_file_range(file.handle(), offset, length, SYNC_FILE_RANGE_WRITE);
}

void requireStored(QFileDevice &file)
{
    if (fdatasync(file.handle()) != 0 && errno != EINVAL)
        throw writeError(file.fileName(), qt_error_string());
}

void flushFileSystem(const QString &path)
{
    const int folder = open(QFile::encodeName(path), O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        throw writeError(path, qt_error_string(errno));
    const int failure = syncfs(folder) == 0 ? 0 : errno;
    close(folder);
    if (failure != 0)
        throw writeError(path, qt_error_string(failure));
}

bool onSameFileSystem(const QString &first, const QString &second)
{
    const auto device = [](const QString &path) {
        struct stat status = {};
        stat(QFile::encodeName(nearestExistingFolder(path)), &status);
        return status.st_dev;
    };
    return device(first) == device(second);
}

bool mayRunProgramsIn(const QString &folder)
{
    struct statvfs status = {};
    return statvfs(QFile::encodeName(nearestExistingFolder(folder)), &status) != 0 || !(status.f_flag & ST_NOEXEC);
}

void createFilesForAllUsers()
{
    umask(S_IWGRP | S_IWOTH);
}

void isolateProcess(QProcess &process)
{
    process.setChildProcessModifier([] {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

void killProcessTree(QProcess &process)
{
    if (process.processId() > 0)
        kill(-static_cast<pid_t>(process.processId()), SIGKILL);
}

bool isProcessAlive(qint64 pid)
{
    // A process that has died but was not yet waited for still answers signals.
    const QByteArray status = readFileIfAny(QString("/proc/%1/stat").arg(pid));
    if (!status.isEmpty())
        return !status.mid(status.lastIndexOf(')')).startsWith(") Z");
    return pid > 0 && (kill(static_cast<pid_t>(pid), 0) == 0 || errno == EPERM);
}

bool isAdministrator()
{
    return geteuid() == 0;
}

QStringList loadedLibraries()
{
    QStringList paths;
    dl_iterate_phdr(
        [](dl_phdr_info *library, size_t, void *list) {
            static_cast<QStringList *>(list)->append(QFile::decodeName(library->dlpi_name));
            return 0;
        },
        &paths);
    return paths;
}

} // namespace cudawizard
