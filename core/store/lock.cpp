#include "core/store/lock.h"

#include "core/base/files.h"
#include "core/base/ownership.h"
#include "core/base/system.h"
#include "core/store/activity.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QSysInfo>

using namespace std::chrono_literals;

namespace cudawizard {
namespace {

QString lockPath(const Home &home, HomeLock::Scope scope)
{
    return home.root() + (scope == HomeLock::Scope::Store ? "/store.lock" : "/settings.lock");
}

void beat(const QString &path, QSemaphore &ending)
{
    std::error_code ignored;
    while (!ending.tryAcquire(1, 2000))
        std::filesystem::last_write_time(native(path), std::filesystem::file_time_type::clock::now(), ignored);
}

/// Judges by our own clock, because the owner's may differ.
class Pulse {
public:
    bool hasStopped(const QString &path)
    {
        const QDateTime touched = QFileInfo(path).lastModified();
        if (std::exchange(m_touched, touched) != touched || !m_silence.isValid())
            m_silence.start();
        const bool looksLongDead = touched.secsTo(QDateTime::currentDateTimeUtc()) > 3600;
        return m_silence.hasExpired(looksLongDead ? 8'000 : 90'000);
    }

private:
    QDateTime m_touched;
    QElapsedTimer m_silence;
};

} // namespace

HomeLock::HomeLock(const Home &home, Scope scope, Job &job) : m_path(lockPath(home, scope)), m_file(m_path)
{
    home.requireLocated();
    if (home.isSystem()) {
        if (!mayWriteIn(nearestExistingFolder(home.root()))) {
            throw Error("needs-root",
                        Tr::tr("The toolkits of all users are in %1, which you may not change.").arg(home.root()),
                        onWindows ? Tr::tr("Run this as administrator, or leave --system out to install for yourself.")
                                  : Tr::tr("Run this with sudo, or leave --system out to install for yourself."));
        }
        createFilesForAllUsers();
    }
    m_file.setStaleLockTime(0);
    acquire(home, scope, job);
    m_heartbeat = std::jthread([this] { beat(m_path, m_ending); });
}

void HomeLock::acquire(const Home &home, Scope scope, Job &job)
{
    Pulse pulse;
    qint64 announced = 0;
    for (int ownerlessTries = 0, strangeTries = 0, failures = 0;; job.pause(100ms)) {
        // Each time, since `uninstall --all` takes the folder with it.
        makeFolder(home.root());
        qint64 pid = 0;
        QString host;
        QString program;
        const bool hasOwner = m_file.getLockInfo(&pid, &host, &program);
        // Qt would go by the machine id, which the nodes of a cluster often share.
        const bool isElsewhere =
            hasOwner && host.compare(QSysInfo::machineHostName(), Qt::CaseInsensitive) != 0 && !onWindows;
        if (const QFileInfo file(m_path); !hasOwner && (file.isDir() || file.size() > 0) && ++strangeTries > 2)
            throw inTheWay(m_path);
        const bool mayTry = !isElsewhere && (hasOwner || QFileInfo(m_path).size() == 0) &&
                            (scope == Scope::Settings || m_folder.tryLock(home.root()));
        if (mayTry && m_file.tryLock(0))
            return;
        if (mayTry && m_file.error() != QLockFile::LockFailedError) {
            // The commands that free a full disk must get past this.
            if (isOutOfRoom(home.root()))
                return;
            if (++failures > 2)
                throw Error("write-failed",
                            writeError(m_path, Tr::tr("the folder is full or read-only")).finding.message,
                            Tr::tr("Free some space there, or set CUDAWIZARD_HOME to a folder that you may write to."));
        }
        m_folder.unlock();

        // With no owner, that was killed between creating the file and signing it.
        ownerlessTries = hasOwner ? 0 : ownerlessTries + 1;
        if (ownerlessTries > 20 || (hasOwner && pulse.hasStopped(m_path)))
            m_file.removeStaleLockFile();
        if (hasOwner && std::exchange(announced, pid) != pid) {
            const std::optional<Activity> activity = Activity::read(home);
            job.say(Tr::tr("Waiting for process %1 on %2, which holds %3.").arg(QString::number(pid), host, m_path) +
                    (activity && activity->pid == pid ? " (" + activity->title + ')' : QString()));
        }
    }
}

} // namespace cudawizard
