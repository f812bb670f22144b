#pragma once

#include "core/base/ownership.h"
#include "core/model/options.h"
#include "core/model/plan.h"

namespace cudawizard {

class LockFile {
public:
    /// Throws a usage error if something other than an earlier lock is there.
    explicit LockFile(const QString &path);

    struct Written {
        bool changed;
        /// What `status` shows where the lock was replayed.
        QString digest;
    };
    Written write(const Plan &plan, const Options &options) const;
    const QString &path() const { return m_file.path(); }

private:
    Owned m_file;
};

} // namespace cudawizard
