#include "core/install/lock_file.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/profile/profile_text.h"

namespace cudawizard {
namespace {

Owned ownedLock(const QString &path)
{
    if (const std::optional<Owned> file = Owned::ifMarked(path, "\ntoolkit = {\""))
        return *file;
    throw usageError("not-a-lock", Tr::tr("%1 is there already, and is not a lock.").arg(path),
                     Tr::tr("Give --lock a new name."));
}

} // namespace

LockFile::LockFile(const QString &path) : m_file(ownedLock(path)) {}

LockFile::Written LockFile::write(const Plan &plan, const Options &options) const
{
    const QList<Toolkit> toolkits = mapped(plan.toolkits, &PlannedToolkit::toolkit);
    return {m_file.write(lockText(toolkits, options, parentOf(path())).toUtf8()),
            digestOf(toolkits, plan.main() ? &plan.main()->toolkit : nullptr)};
}

} // namespace cudawizard
