#include "core/install/engine.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/system.h"
#include "core/catalog/update.h"
#include "core/environment/defaults.h"
#include "core/environment/modulefiles.h"
#include "core/environment/new_shells.h"
#include "core/environment/tie.h"
#include "core/fetch/download.h"
#include "core/install/acquire.h"
#include "core/install/assemble.h"
#include "core/install/publish.h"
#include "core/install/removal.h"
#include "core/install/session.h"
#include "core/sources/installer.h"
#include "core/store/inventory.h"
#include "core/verify/verify.h"

#include <QJsonDocument>

namespace cudawizard {
namespace {

/// Archives may hold files that only their owner can read.
void openToAllUsers(const QString &tree)
{
    for (const QString &path : listTree(tree)) {
        const QFileInfo info(tree + '/' + path);
        QFile::Permissions wanted = info.permissions() | QFile::ReadGroup | QFile::ReadOther;
        if (wanted.testFlag(QFile::ExeOwner))
            wanted |= QFile::ExeGroup | QFile::ExeOther;
        if (!info.isSymLink() && wanted != info.permissions())
            QFile::setPermissions(info.filePath(), wanted & ~QFile::Permissions(QFile::WriteUser));
    }
}

/// The paths that are missing or changed. Nothing if the toolkit has no list of files.
std::optional<QStringList> damageOf(const Toolkit &toolkit, Scrutiny scrutiny, const Job &job)
try {
    return damagedEntries(toolkit.prefix, readEntries(Toolkit::fileListPath(toolkit.prefix)), scrutiny, job);
} catch (const Error &) {
    job.throwIfCancelled();
    return std::nullopt;
}

/// Makes one toolkit's tree what its description says.
class Builder {
public:
    Builder(const Home &home, const Toolkit &toolkit, const Options &options, Scrutiny scrutiny, Job &job)
        : m_home(home), m_toolkit(toolkit), m_options(options), m_scrutiny(scrutiny), m_job(job),
          m_store(PackageStore::forPrefix(home, toolkit.prefix))
    {
    }

    /// Says which files are not.
    bool isIntact() const
    {
        const std::optional<QStringList> damaged = damageOf(m_toolkit, m_scrutiny, m_job);
        if (damaged && !damaged->isEmpty())
            m_job.say(Tr::tr("Restoring what is missing or changed (%1 in all): %2")
                          .arg(damaged->size())
                          .arg(damaged->mid(0, 5).join(", ")));
        return damaged == QStringList();
    }

    /// Returns the packages that it fetched, and adds their bytes to the outcome.
    QList<Package> build(Outcome &outcome)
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
        rememberPrefix(m_home, m_toolkit.prefix);
        if (!onWindows)
            requireLinks();
        outcome.downloadedBytes += acquire(missing, scratch);
        QDir().rmdir(scratch);

        m_job.report({Tr::tr("Putting the toolkit together"), 1});
        const QList<QList<Entry>> contents =
            mapped(m_toolkit.packages, [&](const Package &package) { return m_store.entries(package); });
        try {
            assembleToolkit(m_toolkit, contents, m_store, stagingFolder(m_toolkit.prefix), m_job);
            if (m_home.isSystem())
                openToAllUsers(stagingFolder(m_toolkit.prefix));
            publishStaged(m_toolkit.prefix, m_job);
        } catch (const Error &) {
            recoverPrefix(m_toolkit.prefix);
            throw;
        }
        for (const Package &package : m_toolkit.packages)
            m_store.markAsOnDisk(package);
        outcome.changed = true;
        return missing;
    }

private:
    qint64 acquire(const QList<Package> &packages, const QString &scratch) const
    {
        try {
            return acquirePackages(packages, m_store, m_options.mirror, scratch, m_job);
        } catch (Error &error) {
            if (error.finding.id == "checksum-mismatch") {
                const auto *damaged = findIf(packages, [&](const Package &each) {
                    return error.finding.message.contains(each.file.checksum.hex);
                });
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
        const QJsonObject record = QJsonDocument::fromJson(readFileIfAny(Toolkit::recordPath(prefix))).object();
        requireKnownFormat(record, Toolkit::formatVersion, Toolkit::recordPath(prefix));
    }

    /// Hard links can be replaced by copies. For symbolic ones, that would take nine times the space.
    void requireLinks() const
    {
        const QString probe = stagingFolder(m_toolkit.prefix);
        makeFolder(parentOf(probe));
        try {
            makeLink("probe", probe);
        } catch (Error &error) {
            error.finding.fix = Tr::tr("A toolkit needs symbolic links, which exFAT and many Windows shares lack, and "
                                       "room. Choose another disk with --prefix.");
            throw;
        }
        removePath(probe);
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
        qint64 unpacked = 0;
        qint64 archives = 0;
        for (const Package &package : missing) {
            const QUrl url = package.url(m_options.mirror);
            unpacked += package.estimatedUnpackedSize();
            // A conda client keeps every archive, and unpacks each for itself too.
            if (url.isEmpty())
                archives += package.estimatedSize() + package.estimatedUnpackedSize();
            else if (!url.isLocalFile())
                archives = std::max(archives, package.estimatedSize());
            archives += package.estimatedScratchSize();
        }
        const bool shareDisk = onSameFileSystem(scratch, m_store.root());
        requireSpace(parentOf(m_toolkit.prefix), unpacked + (shareDisk ? archives : 0));
        requireSpace(scratch, archives);
    }

    const Home &m_home;
    const Toolkit &m_toolkit;
    const Options &m_options;
    const Scrutiny m_scrutiny;
    Job &m_job;
    const PackageStore m_store;
};

void verifyInstalled(Plan &plan, const Planner &planner, Job &job)
{
    try {
        verifyAll(plan, planner.catalog(), planner.options(), Scrutiny::SizeAndTime, job);
    } catch (const Error &error) {
        if (error.code != ExitCode::Cancelled)
            throw;
        const QString &name = plan.toolkits.first().toolkit.name;
        throw Error(unverifiedId,
                    Tr::tr("%1 is installed and is the default. Only its checks were cancelled.").arg(name),
                    "cudawizard verify " + name, ExitCode::Cancelled);
    }
}

void buildAll(Planner &planner, Outcome &outcome, double share, Job &job)
{
    const double total = double(outcome.plan.downloadBytes() + outcome.plan.toolkits.size());
    double done = 0;
    for (PlannedToolkit &planned : outcome.plan.toolkits) {
        const double from = std::exchange(done, done + double(planned.downloadBytes() + 1) / total);
        job.setStretch(from * share, done * share);
        Builder builder(planner.home(), planned.toolkit, planner.options(), Scrutiny::SizeAndTime, job);
        if (builder.isIntact() && planned.isInstalled) {
            job.say(Tr::tr("%1 is installed already.").arg(planned.toolkit.name));
            continue;
        }
        job.say(Tr::tr("Installing %1 into %2").arg(planned.toolkit.title(), planned.toolkit.prefix));
        const Toolkit *replaced = findIf(planner.request().installed,
                                         [&](const Toolkit &old) { return old.prefix == planned.toolkit.prefix; });
        if (replaced)
            keepDefaultAtPlace(planner.home(), *replaced, job);
        planned.downloads = builder.build(outcome);
        planned.isInstalled = true;
        if (replaced) {
            releasePackages(planner.home(), *replaced);
            refreshTies(planner.home(), planned.toolkit, job);
        }
    }
}

} // namespace

QList<Licence> licencesOf(const Plan &plan)
{
    const auto isNew = [](const PlannedToolkit &planned) { return !planned.isInstalled; };
    const auto addsCudnn = [&](const PlannedToolkit &planned) {
        return isNew(planned) && planned.toolkit.cudnn.isKnown();
    };
    QList<Licence> licences;
    if (findIf(plan.toolkits, isNew))
        licences << Licence{"CUDA", "https://docs.nvidia.com/cuda/eula/index.html"};
    if (findIf(plan.toolkits, addsCudnn))
        licences << Licence{"cuDNN", "https://docs.nvidia.com/deeplearning/cudnn/backend/latest/reference/eula.html"};
    return licences;
}

void requireAcceptance(const Plan &plan, bool licencesAreAccepted)
{
    const QList<Licence> licences = licencesOf(plan);
    if (!licencesAreAccepted && !licences.isEmpty()) {
        throw usageError(
            "license-not-accepted",
            Tr::tr("NVIDIA's licences were not accepted, so nothing was downloaded: %1")
                .arg(mapped(licences, &Licence::url).join(' ')),
            Tr::tr("Read them, then pass --accept-license, or put accept_license = yes into the profile."));
    }
}

bool wouldChange(const Planner &planner, const Plan &plan, const Job &job)
{
    if (plan.toolkits.isEmpty())
        return false;
    if (findIf(plan.toolkits, [&](const PlannedToolkit &planned) {
            return !planned.isInstalled || damageOf(planned.toolkit, Scrutiny::SizeAndTime, job) != QStringList();
        }))
        return true;
    const Home &home = planner.home();
    const Options &options = planner.options();
    const Toolkit &first = plan.toolkits.first().toolkit;
    const Settings settings = Settings::read(home);
    const auto isOurTie = [&](const Tie &tie) {
        return tie.folder == planner.tieFolder() && tie.prefix == first.prefix;
    };
    return settings.defaultToolkit != first.reference() ||
           !newShellsGet(home, defaultActivation(&first, planner.python())) ||
           (options.modifiesPath && !pendingChanges(home, first).isEmpty()) ||
           (!planner.tieFolder().isEmpty() && !findIf(settings.ties, isOurTie)) ||
           (!options.moduleFolder.isEmpty() && lacksModulefiles(home, options.moduleFolder));
}

Outcome install(Planner &planner, bool licencesAreAccepted, Job &job)
{
    const Options &options = planner.options();
    const QStringList wanted =
        mapped(planner.request().specs, &Spec::toString) + mapped(options.locked, &Toolkit::title);
    const QString title = Tr::tr("Installing %1").arg(wanted.join(", "));
    constexpr double shareOfChecks = 0.1;
    Outcome outcome;
    runSession(planner.home(), title, job, [&] {
        outcome.plan = planner.plan();
        if (const Finding *refusal =
                findIf(outcome.plan.findings, [](const Finding &each) { return each.severity == Severity::Error; }))
            throw Error(refusal->id, refusal->message, refusal->fix, ExitCode::Incompatible);
        requireAcceptance(outcome.plan, licencesAreAccepted);
        for (const Finding &finding : std::as_const(outcome.plan.findings))
            job.log(finding.id + ": " + finding.message);
        if (const QString &folder = options.moduleFolder;
            !folder.isEmpty() && !mayWriteIn(nearestExistingFolder(folder))) {
            throw usageError("modulefile-not-written",
                             writeError(folder, Tr::tr("the folder is full or read-only")).finding.message,
                             Tr::tr("Check the permissions there, or choose another folder with --modulefiles."));
        }
        buildAll(planner, outcome, 1 - shareOfChecks, job);

        const Toolkit &first = outcome.plan.toolkits.first().toolkit;
        EnvironmentChange change = setDefault(planner.home(), &first, planner.python(), options.modifiesPath, job);
        if (!planner.tieFolder().isEmpty())
            change += tieEnvironment(planner.home(), planner.python(), &first, job);
        change += refreshModulefiles(planner.home(), options.moduleFolder, job);
        outcome.changed |= change.changed;
        outcome.editedFiles = change.editedFiles;
        for (const Finding &finding : std::as_const(change.findings))
            appendOnce(outcome.plan.findings, finding);

        job.setStretch(1 - shareOfChecks, 1);
        if (options.verifies)
            verifyInstalled(outcome.plan, planner, job);
        job.report({Tr::tr("Done"), 1});
        return outcome.plan.findings;
    });
    return outcome;
}

Outcome repair(const Home &home, const QString &name, const Options &options, Job &job)
{
    Outcome outcome;
    runSession(home, Tr::tr("Repairing %1").arg(name), job, [&] {
        PlannedToolkit &planned = outcome.plan.toolkits.emplaceBack(PlannedToolkit{findOwnToolkit(home, name)});
        planned.isInstalled = true;
        if (const std::optional<Finding> missing = planned.toolkit.missingBase())
            throw Error(missing->id, missing->message, missing->fix);
        Options fetching = options;
        if (options.mirror.isEmpty() && !planned.toolkit.mirror.isEmpty())
            fetching.mirror = mirrorUrl(planned.toolkit.mirror);
        job.report({Tr::tr("Checking the files"), 0});
        if (Builder builder(home, planned.toolkit, fetching, Scrutiny::Contents, job); !builder.isIntact())
            planned.downloads = builder.build(outcome);
        return QList<Finding>();
    });
    return outcome;
}

} // namespace cudawizard
