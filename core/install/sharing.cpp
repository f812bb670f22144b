#include "core/install/sharing.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/install/blueprint.h"
#include "core/install/publish.h"
#include "core/store/records.h"

#include <QScopeGuard>

#include <map>

namespace cudawizard {
namespace {

bool hasPackage(const Toolkit &toolkit, const Package &package)
{
    return mapped(toolkit.packages, &Package::storeKey).contains(package.storeKey());
}

void giveOwnCopy(const QString &prefix, const QString &path)
{
    const Owned copy = claimStaging(prefix);
    const auto cleanUp = qScopeGuard([&] { copy.removeQuietly(); });
    bool mayClone = true;
    shareFile(prefix + '/' + path, copy.path(), mayClone, false);
    if (QFile file(copy.path()); file.open(QIODevice::ReadOnly))
        requireStored(file);
    copy.replaceTwin(prefix + '/' + path);
}

} // namespace

qint64 bytesToCopy(const Toolkit &toolkit, const PackageStore &store, const QList<Toolkit> &installed)
{
    qint64 bytes = 0;
    for (const Package &package : toolkit.packages) {
        const QStringList holders = mapped(
            filtered(installed, [&](const Toolkit &other) { return hasPackage(other, package); }), &Toolkit::prefix);
        if (!holders.isEmpty() && !holders.contains(toolkit.prefix) && store.seemsToHave(package))
            bytes += package.estimatedUnpackedSize();
    }
    return bytes;
}

bool separateToolkits(const Home &home, Job &job)
{
    std::map<std::pair<quint64, quint64>, QString> holders;
    bool changed = false;
    const QList<Toolkit> toolkits = Inventory::read(home).toolkits;
    for (const Toolkit &toolkit : toolkits.size() > 1 ? toolkits : QList<Toolkit>()) {
        try {
            for (const Entry &entry : readFileList(toolkit.prefix)) {
                const FileIdentity file =
                    entry.type == Entry::Type::File && linkTarget(toolkit.prefix + '/' + entry.path).isEmpty()
                        ? fileIdentity(toolkit.prefix + '/' + entry.path)
                        : FileIdentity();
                if (file.hardLinks < 2 || holders.try_emplace(file.id, toolkit.prefix).first->second == toolkit.prefix)
                    continue;
                job.throwIfCancelled();
                giveOwnCopy(toolkit.prefix, entry.path);
                changed = true;
            }
        } catch (const Error &error) {
            job.throwIfCancelled();
            job.say(
                Tr::tr("%1 may still share files with another toolkit. %2").arg(toolkit.name, error.finding.message));
        }
    }
    return changed;
}

void shareWithHeirs(const Home &home, const Toolkit &gone, const Job &job)
{
    for (const Toolkit &heir : Inventory::read(home).toolkits) {
        if (!findIf(gone.packages, [&](const Package &package) { return hasPackage(heir, package); }))
            continue;
        const PackageStore store = PackageStore::forPrefix(home, heir.prefix);
        try {
            for (const Piece &piece : drawToolkit(heir, store, job)) {
                const QString own = heir.prefix + '/' + piece.entry.path;
                if (!piece.isFromStore || fileIdentity(piece.source).hardLinks != 1 ||
                    fileIdentity(own).hardLinks != 1 || !linkTarget(own).isEmpty() ||
                    !isIntact(heir.prefix, piece.entry, Scrutiny::SizeAndTime, job))
                    continue;
                const Owned link = Owned::claimEmpty(store.scratch() + "/link");
                makeHardLink(own, link.path()) ? link.replaceTwin(piece.source) : link.removeQuietly();
            }
        } catch (const Error &) {
            // It only saves space.
            continue;
        }
    }
}

} // namespace cudawizard
