#pragma once

#include "core/base/job.h"
#include "core/base/system.h"
#include "core/store/home.h"

#include <QLockFile>
#include <QSemaphore>

#include <thread>

namespace cudawizard {

/// Held while it lives. Waiting says for whom, and can be cancelled. The lock of a process that died on this
/// host is taken over at once. Homes are shared over NFS, so another host's is taken over only when its owner has
/// stopped touching it. On a disk with no room for a lock file, it keeps out only the processes of this host.
class HomeLock {
public:
    enum class Scope {
        /// Packages and toolkits: held for a whole install.
        Store,
        /// The default and shell profiles: held for a moment, so that `use` need not wait for an install.
        Settings,
    };

    HomeLock(const Home &home, Scope scope, Job &job);
    ~HomeLock() { m_ending.release(); }
    Q_DISABLE_COPY_MOVE(HomeLock)

private:
    void acquire(const Home &home, Scope scope, Job &job);

    const QString m_path;
    FolderLock m_folder;
    QLockFile m_file;
    /// Not a std::condition_variable: MinGW's can deadlock when a notification meets a timed wait.
    QSemaphore m_ending;
    std::jthread m_heartbeat;
};

} // namespace cudawizard
