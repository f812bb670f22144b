#include "core/install/build.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/system.h"
#include "core/catalog/update.h"
#include "core/install/acquire.h"
#include "core/install/publish.h"
#include "core/install/sharing.h"
#include "core/sources/installer.h"
#include "core/store/inventory.h"
#include "core/store/record_format.h"
#include "core/store/records.h"

#include <QJsonDocument>

namespace cudawizard {
namespace {

class Builder {
public:
    Builder(const Home &home, const Toolkit &toolkit, const Options &options, Scrutiny scrutiny, Job &job)
        : m_home(home), m_toolkit(toolkit), m_options(options), m_scrutiny(scrutiny), m_job(job),
          m_store(PackageStore::forPrefix(home, toolkit.prefix))
    {
    }

    Built build()
    {
        requireReplaceable();
        const QList<Package> missing = missingPackages();
        const QString scratch =
            m_options.cacheFolder.isEmpty() ? m_store.scratch() : m_home.scratchIn(m_options.cacheFolder);
        if (!m_options.ignored.contains(diskSpaceId))
            checkSpace(missing, scratch);

        for (const Package &package : missing) {
            if (package.kind == Package::Kind::Installer)
                requireInstallerTools(package);
        }
        expectPlace(m_home, m_toolkit.prefix, m_toolkit.name);
        // A toolkit that is there has shown it, and a repair may have no room to try.
        if (!onWindows && !holdsToolkit(m_toolkit.prefix))
            requireLinks();
        const qint64 bytes = acquire(missing, scratch);
        removeFolderIfEmpty(scratch);

        m_job.report({Tr::tr("Putting the toolkit together"), 1});
        const QStringList renamed = assemble();
        rememberPlace(m_home, m_toolkit.prefix, m_toolkit.name);
        if (!m_toolkit.movedFrom.isEmpty() && !holdsToolkit(m_toolkit.movedFrom))
            forgetPlace(m_home, resolvedPath(m_toolkit.movedFrom));
        for (const Package &package : m_toolkit.packages)
            m_store.markAsOnDisk(package);
        Built built{missing, bytes};
        if (!renamed.isEmpty()) {
            built.findings << Finding{
                "files-set-aside", Severity::Warning,
                Tr::tr("Files that you added or edited in %1 had to make way, and are kept as: %2")
                    .arg(m_toolkit.prefix, someOf(renamed)),
                Tr::tr("Delete them if you do not need them.")};
        }
        return built;
    }

private:
    QStringList assemble() const
    {
        const QString &prefix = m_toolkit.prefix;
        const Blueprint blueprint = drawToolkit(m_toolkit, m_store, m_job);
        Publication publication{blueprint,  {{record::toolkit, QJsonDocument(toolkitRecord(m_toolkit)).toJson()}},
                                {},         true,
                                m_scrutiny, m_home.isSystem()};
        if (!isInside(prefix, m_home.root()))
            publication.records[record::home] = m_home.root().toUtf8();
        try {
            publication.present = holdsToolkit(prefix) ? readFileList(prefix) : QList<Entry>();
        } catch (const Error &error) {
            if (error.finding.id != damagedRecordId)
                throw;
            publication.present = entriesOf(blueprint);
            publication.hasSoundList = false;
        }
        return publish(prefix, publication, m_job);
    }

    qint64 acquire(const QList<Package> &packages, const QString &scratch) const
    {
        try {
            return acquirePackages(packages, m_store, m_options.mirror, scratch, m_job);
        } catch (Error &error) {
            if (error.finding.id == "checksum-mismatch") {
                const auto *damaged =
                    findIf(packages, [&](const Package &each) { return each.file.checksum.hex == error.subject; });
                if (damaged && damaged->localPath.isEmpty() &&
                    manifestHasChanged(damaged->file, m_toolkit.cuda, m_options.mirror, m_job))
                    error.finding.fix = Tr::tr("The server's manifest now lists another checksum for it. If you trust "
                                               "that server, run \"cudawizard catalog update\" and install again.");
            }
            throw;
        }
    }

    void requireReplaceable() const
    {
        const QString &prefix = m_toolkit.prefix;
        if (m_toolkit.platform != hostPlatform() &&
            !(m_toolkit.platform == Platform::Jetson && hostPlatform() == Platform::LinuxArmServer)) {
            throw Error("platform-unsupported",
                        Tr::tr("A toolkit for %1 cannot be installed on %2.")
                            .arg(platformName(m_toolkit.platform), platformName(hostPlatform())),
                        Tr::tr("Run the install on that machine, or leave --machine out."), ExitCode::Incompatible);
        }

        if (!mayWriteIn(nearestExistingFolder(parentOf(prefix))) ||
            (pathExists(prefix) && !onSameFileSystem(prefix, parentOf(prefix)))) {
            throw Error("bad-prefix",
                        Tr::tr("A toolkit is built beside %1 and then moved into place, which is not possible in %2.")
                            .arg(prefix, parentOf(prefix)),
                        Tr::tr("Choose a --prefix inside a folder that you may write to, such as %1.")
                            .arg(pathExists(prefix) ? prefix + "/cuda" : "~/cuda"));
        }
    }

    /// Hard links can be replaced by copies. For symbolic ones, that would take nine times the space.
    void requireLinks() const
    {
        const Owned probe = claimStaging(m_toolkit.prefix);
        try {
            makeLink("probe", probe.path());
        } catch (Error &error) {
            probe.removeQuietly();
            error.finding.fix = Tr::tr("A toolkit needs symbolic links, which exFAT and many Windows shares lack, and "
                                       "room. Choose another disk with --prefix.");
            throw;
        }
        probe.remove();
    }

    QList<Package> missingPackages() const
    {
        QList<Package> missing;
        for (const Package &package : m_toolkit.packages) {
            const bool isListed =
                findIf(missing, [&](const Package &other) { return other.storeKey() == package.storeKey(); });
            if (!isListed && !m_store.keepIfIntact(package, m_scrutiny, m_job))
                missing << package;
        }
        return missing;
    }

    void checkSpace(const QList<Package> &missing, const QString &scratch) const
    {
        const SpaceNeed need = SpaceNeed::of(missing, m_options.mirror);
        const qint64 unpacked = need.unpacked + bytesToCopy(m_toolkit, m_store, Inventory::read(m_home).toolkits);
        const bool shareDisk = onSameFileSystem(scratch, m_store.root());
        requireSpace(parentOf(m_toolkit.prefix), unpacked + (shareDisk ? need.scratch : 0));
        requireSpace(scratch, need.scratch);
    }

    const Home &m_home;
    const Toolkit &m_toolkit;
    const Options &m_options;
    const Scrutiny m_scrutiny;
    Job &m_job;
    const PackageStore m_store;
};

} // namespace

std::optional<QStringList> damageOf(const Toolkit &toolkit, Scrutiny scrutiny, const Job &job)
try {
    QStringList damaged = damagedEntries(toolkit.prefix, readFileList(toolkit.prefix), scrutiny, job);
    if (!toolkit.movedFrom.isEmpty())
        appendOnce(damaged, onWindows ? "activate.ps1" : "activate.sh");
    return damaged;
} catch (const Error &) {
    job.throwIfCancelled();
    return std::nullopt;
}

Built buildToolkit(const Home &home, const Toolkit &toolkit, const Options &options, Scrutiny scrutiny, Job &job)
{
    return Builder(home, toolkit, options, scrutiny, job).build();
}

} // namespace cudawizard
