#include "core/install/removal.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/environment/defaults.h"
#include "core/environment/kept_program.h"
#include "core/environment/launchers.h"
#include "core/environment/modulefiles.h"
#include "core/environment/tie.h"
#include "core/install/publish.h"
#include "core/install/session.h"
#include "core/store/inventory.h"
#include "core/store/lock.h"
#include "core/store/package_store.h"

#include <QDir>

namespace cudawizard {
namespace {

QSet<QString> checksumsOf(const Toolkit &toolkit)
{
    QSet<QString> checksums;
    for (const Package &package : toolkit.packages)
        checksums << package.storeKey();
    return checksums;
}

QSet<QString> checksumsInUse(const Home &home, const PackageStore &store)
{
    QSet<QString> used;
    for (const Toolkit &toolkit : Inventory::read(home).toolkits) {
        if (PackageStore::forPrefix(home, toolkit.prefix) == store)
            used += checksumsOf(toolkit);
    }
    return used;
}

void withdraw(const QString &prefix, const QString &name, Removal &removal)
{
    if (withdrawToolkit(prefix)) {
        removal.findings << Finding{
            "files-kept", Severity::Warning,
            Tr::tr("%1 holds files that cudawizard has no record of, and they were kept.").arg(prefix),
            Tr::tr("Delete the folder yourself if you do not need them.")};
    }
    removal.removed << name;
    removal.changed = true;
}

/// The home may be a folder with files of the user's, so only ours go, by name.
void removeOwnFiles(const Home &home, Removal &removal, Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Store, job);
    // Another process may have installed since.
    if (!Inventory::read(home).toolkits.isEmpty())
        return;
    for (const QString &path : glob(home.logs(), "*-*-*.log") + glob(home.catalog(), "cud*/redistrib_*.json") +
                                   glob(home.prefixes(), "*.txt*") + glob(home.root(), "activity.json*") +
                                   glob(home.root(), "settings.json.??????") + glob(home.root(), "env.*sh.??????"))
        removePath(path);
    if (!home.isSystem())
        setStartsAtLogin(false);
    removeMenuEntry(home);
    if (removeKeptProgram(home)) {
        removal.removed << "cudawizard";
        removal.changed = true;
    }
    for (const QString &folder :
         glob(home.catalog(), "cud*") + QStringList{home.catalog(), home.logs(), home.prefixes(), home.toolkits()})
        QDir().rmdir(folder);
}

qint64 cleanStores(const Home &home)
{
    QList<PackageStore> stores{PackageStore::forPrefix(home, home.toolkits())};
    const QStringList prefixes = knownPrefixes(home);
    for (const QString &prefix : prefixes)
        appendOnce(stores, PackageStore::forPrefix(home, prefix));
    clearSetAside(home.toolkits());
    qint64 freed = 0;
    for (const PackageStore &store : std::as_const(stores)) {
        const QSet<QString> used = checksumsInUse(home, store);
        freed += store.clearScratch();
        freed += store.removeIf([&](const QString &hex) { return !used.contains(hex); });
    }
    // A prefix whose whole disk is not mounted now may come back.
    for (const QString &prefix : prefixes) {
        if (pathExists(parentOf(prefix)) && !pathExists(Toolkit::recordFolder(prefix)))
            forgetPrefix(home, prefix);
    }
    return freed;
}

} // namespace

qint64 releasePackages(const Home &home, const Toolkit &gone)
{
    const PackageStore store = PackageStore::forPrefix(home, gone.prefix);
    const QSet<QString> unused = checksumsOf(gone) - checksumsInUse(home, store);
    return store.removeIf([&](const QString &hex) { return unused.contains(hex); });
}

Removal uninstall(const Home &home, const QString &name, Job &job)
{
    Removal removal;
    runSession(home, Tr::tr("Removing %1").arg(name), job, [&] {
        const Inventory before = Inventory::read(home);
        const auto *damaged = findIf(before.unreadable, [&](const Inventory::Unreadable &each) {
            return each.why.id == "damaged-record" &&
                   (each.prefix == resolvedPath(name) || fileNameOf(each.prefix) == name);
        });
        Toolkit toolkit;
        toolkit.prefix = damaged ? damaged->prefix : QString();
        toolkit.name = fileNameOf(toolkit.prefix);
        if (!damaged)
            toolkit = findOwnToolkit(home, name);

        requireMovable(toolkit.prefix);
        // The default goes first, so that no new shell is sent to a toolkit that is gone.
        removal.findings << untieToolkit(home, toolkit, job).findings;
        const Settings settings = Settings::read(home);
        const bool usesAnothers = QDir::isAbsolutePath(settings.defaultToolkit) || !settings.ties.isEmpty();
        // The line in the shell profile is also how the single file's copy is found.
        const bool keepsProgram = pathExists(home.programLink());
        if (before.toolkits.size() + before.unreadable.size() == 1 && !usesAnothers && !keepsProgram) {
            removal.findings << removeFromShells(home, job).findings;
        } else if (settings.defaultToolkit == toolkit.name) {
            setDefault(home, nullptr, {}, false, job);
            removal.findings << Finding{"no-default", Severity::Info,
                                        Tr::tr("%1 was the default, and now there is none.").arg(toolkit.name),
                                        Tr::tr("Choose one with \"cudawizard use NAME\".")};
        }
        withdraw(toolkit.prefix, toolkit.name, removal);
        if (const QString usual = Settings::read(home).defaultToolkit;
            !settings.registryEdits.isEmpty() && before.named(usual))
            removal.findings << setDefault(home, before.named(usual), {}, true, job).findings;
        removal.findings << refreshModulefiles(home, {}, job).findings;
        removal.freedBytes = releasePackages(home, toolkit);
        forgetPrefix(home, toolkit.prefix);
        return removal.findings;
    });
    return removal;
}

Removal uninstallAll(const Home &home, Job &job)
{
    Removal removal;
    if (!pathExists(home.root()))
        return removal;
    runSession(home, Tr::tr("Removing all toolkits"), job, [&] {
        const Inventory inventory = Inventory::read(home);
        for (const Inventory::Unreadable &broken : inventory.unreadable) {
            if (broken.why.id != "damaged-record")
                throw Error(broken.why);
        }
        for (const Toolkit &toolkit : inventory.toolkits)
            requireMovable(toolkit.prefix);
        const EnvironmentChange shells = removeFromShells(home, job);
        removal.changed = shells.changed;
        removal.findings << shells.findings;
        for (const Toolkit &toolkit : inventory.toolkits)
            withdraw(toolkit.prefix, toolkit.name, removal);
        for (const Inventory::Unreadable &broken : inventory.unreadable)
            withdraw(broken.prefix, fileNameOf(broken.prefix), removal);
        removal.freedBytes = cleanStores(home);
        return removal.findings;
    });

    job.closeLog();
    removeOwnFiles(home, removal, job);
    QDir().rmdir(home.root());
    return removal;
}

Removal clean(const Home &home, const QString &cacheFolder, Job &job)
{
    Removal removal;
    runSession(home, Tr::tr("Cleaning up"), job, [&] {
        removal.freedBytes = cleanStores(home);
        if (!cacheFolder.isEmpty())
            removal.freedBytes += removeAndMeasure(home.scratchIn(cacheFolder));
        removal.changed = removal.freedBytes > 0;
        return removal.findings;
    });
    return removal;
}

} // namespace cudawizard
