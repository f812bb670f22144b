#include "core/store/lock.h"

#include "core/base/files.h"
#include "core/base/system.h"

using namespace std::chrono_literals;

namespace cudawizard {
namespace {

QString lockPath(const Home &home, HomeLock::Scope scope)
{
    return home.root() + (scope == HomeLock::Scope::Store ? "/store.lock" : "/settings.lock");
}

} // namespace

HomeLock::HomeLock(const Home &home, Scope scope, Job &job) : m_file(lockPath(home, scope))
{
    const QString path = lockPath(home, scope);
    if (home.isSystem()) {
        if (!QFileInfo(nearestExistingFolder(home.root())).isWritable()) {
            throw Error("needs-root",
                        Tr::tr("The toolkits of all users are in %1, which you may not change.").arg(home.root()),
                        Tr::tr("Run this with sudo, or leave --system out to install for yourself."));
        }
        createFilesForAllUsers();
    }
    makeFolder(home.root());
    m_file.setStaleLockTime(0);
    bool hasSaidSo = false;
    for (int ownerlessTries = 0; !m_file.tryLock(0); job.pause(100ms)) {
        if (m_file.error() != QLockFile::LockFailedError)
            throw writeError(path, Tr::tr("the folder is full or read-only"));
        qint64 pid = 0;
        QString host;
        QString program;
        if (!m_file.getLockInfo(&pid, &host, &program)) {
            // Its owner was killed between creating the file and signing it.
            if (++ownerlessTries > 20)
                m_file.removeStaleLockFile();
        } else if (!std::exchange(hasSaidSo, true)) {
            job.say(Tr::tr("Waiting for process %1 on %2, which holds %3.").arg(QString::number(pid), host, path));
        }
    }
}

} // namespace cudawizard
