#pragma once

#include "core/base/job.h"
#include "core/store/home.h"

#include <QLockFile>

namespace cudawizard {

/// Held while it lives. Waiting says for whom, and can be cancelled. The lock of a process that died on this
/// host is taken over; another host's never is, because homes are shared over NFS.
class HomeLock {
public:
    enum class Scope {
        /// Packages and toolkits: held for a whole install.
        Store,
        /// The default and shell profiles: held for a moment, so that `use` need not wait for an install.
        Settings,
    };

    HomeLock(const Home &home, Scope scope, Job &job);

private:
    QLockFile m_file;
};

} // namespace cudawizard
