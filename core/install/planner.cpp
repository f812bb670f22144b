#include "core/install/planner.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/environment/defaults.h"
#include "core/environment/new_shells.h"
#include "core/fetch/download.h"
#include "core/install/acquire.h"
#include "core/install/sharing.h"
#include "core/machine/detect.h"
#include "core/profile/profile.h"
#include "core/profile/requirements.h"
#include "core/resolve/replay.h"
#include "core/resolve/resolve.h"
#include "core/resolve/search.h"
#include "core/sources/conda_client.h"
#include "core/sources/local_archive.h"
#include "core/store/foreign.h"
#include "core/store/inventory.h"
#include "core/store/package_store.h"
#include "core/store/records.h"

#include <future>

namespace cudawizard {
namespace {

void checkIgnored(const QString &id)
{
    QStringList known = violationId.all() << "newer-than-catalog" << diskSpaceId;
    known.removeOne(violationId(Violation::NoFile));
    if (!known.contains(id)) {
        throw usageError(
            "bad-value", Tr::tr("\"%1\" is not a refusal that can be ignored.").arg(id),
            Tr::tr("Did you mean \"%1\"? The choices are: %2.").arg(nearestWord(id, known), known.join(", ")));
    }
}

Compiler namedCompiler(const QString &name, const QList<Machine> &machines, const Job &job)
{
    for (const Machine &machine : machines) {
        for (const Compiler &compiler : machine.compilers.value_or(QList<Compiler>())) {
            if (compiler.path == name)
                return compiler;
        }
    }
    QString path = hasFolder(name) ? name : findProgram(name, QProcessEnvironment::systemEnvironment());
    // People name the C driver, but linking needs its C++ twin.
    static const QRegularExpression cDriver(R"((gcc|clang)(-[\d.]+)?$)");
    if (const QRegularExpressionMatch match = cDriver.match(path); match.hasMatch())
        path.replace(match.capturedStart(1), match.capturedLength(1), match.captured(1) == "gcc" ? "g++" : "clang++");
    const std::optional<Compiler> compiler = path.isEmpty() ? std::nullopt : identifyCompiler(path, job);
    if (!compiler) {
        throw usageError("bad-host-compiler",
                         Tr::tr("%1 is not a working C++ compiler that nvcc knows.").arg(path.isEmpty() ? name : path),
                         Tr::tr("\"cudawizard detect\" lists the compilers that were found."));
    }
    return *compiler;
}

Toolkit namedBase(const QString &folder, const Catalog &catalog)
{
    const auto refuse = [](const QString &message) {
        return usageError("bad-base", message,
                          Tr::tr("Name a toolkit's own folder, such as /usr/local/cuda, or leave --base out."));
    };
    std::optional<Toolkit> base = foreignToolkitAt(folder);
    for (const Toolkit &listed : pathExists(folder) ? QList<Toolkit>() : foreignToolkits()) {
        if (listed.name == fileNameOf(folder))
            base = listed;
    }
    if (!base || !catalog.release(base->cuda.series()))
        throw refuse(Tr::tr("%1 does not hold a CUDA toolkit.").arg(folder));
    if (holdsToolkit(base->prefix))
        throw refuse(Tr::tr("%1 is a toolkit of ours, whose packages a new one shares anyway.").arg(folder));
    if (base->prefix == "/usr" || pathExists(base->prefix + "/conda-meta"))
        throw refuse(Tr::tr("In %1, CUDA is mixed with other software.").arg(folder));
    surveyForeignToolkit(*base, catalog);
    return *base;
}

} // namespace

Planner::Planner(const Options &options, Home home, Job &job, const std::optional<Machine> &detected)
    : m_home(options.isForAllUsers ? Home::system() : std::move(home)), m_prefixAsGiven(options.prefix)
{
    const Origins &origins = options.origins;
    for (const QString &id : options.ignored)
        origins.locating("ignore", {id}, [&] { checkIgnored(id); });
    m_request.options = options;
    m_request.toolkitsFolder = resolvedPath(m_home.toolkits());
    m_request.compilersFolder = m_home.compilers();
    if (QDir::isAbsolutePath(options.prefix))
        m_request.options.prefix = resolvedPath(options.prefix);

    // Detection mostly waits for child processes, so it runs while the catalog is read.
    std::future<Machine> detection;
    if (options.machineFiles.isEmpty() && !detected)
        detection = std::async(std::launch::async, [&job] { return detectMachine(job); });
    origins.locating("catalog", options.catalogFolders,
                     [&] { m_catalog = Catalog::load(options.catalogFolders, m_home.catalog()); });
    for (const QString &file : options.machineFiles)
        origins.locating("machine", {file}, [&] { m_request.machines << Machine::read(file); });
    if (m_request.machines.isEmpty())
        m_request.machines << (detected ? *detected : detection.get());
    const Platform platform = m_request.platform();
    if (findIf(m_request.machines, [&](const Machine &machine) { return machine.platform != platform; })) {
        throw Error("platform-unsupported",
                    Tr::tr("The machines are of different platforms, and one toolkit serves only one."),
                    Tr::tr("Plan for each platform separately."), ExitCode::Incompatible);
    }

    origins.locating("python", {options.python}, [&] {
        m_python = options.python.isEmpty() ? Python::usual() : Python::inspect(options.python, job);
    });
    m_request.python = m_python.version;
    if (!options.locked.isEmpty()) {
        prepareLock();
        return;
    }
    gatherSpecs();
    inspectNamedFiles(job);
}

void Planner::inspectNamedFiles(Job &job)
{
    const Options &given = options();
    const Platform platform = m_request.platform();
    const auto ifGiven = [&](const QString &option, const QString &value, const std::function<void()> &inspect) {
        if (!value.isEmpty())
            given.origins.locating(option, {value}, inspect);
    };
    ifGiven("host-compiler", given.hostCompiler,
            [&] { m_request.hostCompiler = namedCompiler(given.hostCompiler, m_request.machines, job); });
    ifGiven("cuda-file", given.cudaFile, [&] {
        if (!given.base.isEmpty() || (given.source != Source::Auto && given.source != installerSource(platform))) {
            throw usageError(
                "bad-arguments",
                Tr::tr("--cuda-file gives the whole toolkit, so it cannot go with --base or another --source."),
                Tr::tr("Leave one of the two out."));
        }
        m_request.cudaFile = inspectLocalInstaller(given.cudaFile, m_catalog, platform, job);
    });
    ifGiven("base", given.base, [&] { m_request.base = namedBase(given.base, m_catalog); });
    ifGiven("cudnn-file", given.cudnnFile,
            [&] { m_request.cudnnFile = inspectLocalArchive(given.cudnnFile, "cudnn", m_catalog, platform, job); });
    ifGiven("nccl-file", given.ncclFile,
            [&] { m_request.ncclFile = inspectLocalArchive(given.ncclFile, "nccl", m_catalog, platform, job); });
}

void Planner::prepareLock()
{
    if (profileText(options()) != profileText(options().withoutChoices())) {
        throw usageError("bad-arguments",
                         Tr::tr("A lock decides the frameworks, components, source, files, compiler and library path, "
                                "so none of them can be given beside it."),
                         Tr::tr("Leave them out, or make a new lock with \"cudawizard plan --lock\"."));
    }
    for (Toolkit &toolkit : m_request.options.locked) {
        for (Package &package : toolkit.packages) {
            // A file of the user's own lay on the machine that made the lock.
            if (!package.localPath.isEmpty() && !options().mirror.isEmpty() && !pathExists(package.localPath)) {
                package.file.path = package.mirrorPath();
                package.localPath.clear();
            }
        }
    }
}

void Planner::gatherSpecs()
{
    QList<Spec> &specs = m_request.specs;
    for (const QString &text : options().specs) {
        Spec spec;
        options().origins.locating(Origins::specs, {text}, [&] { spec = Spec::parse(text, m_catalog); });
        Spec *same = findIf(specs, [&](const Spec &other) { return other.name == spec.name; });
        if (!same || (spec.isFramework() && same->toString() != spec.toString())) {
            specs << spec;
        } else if (const Version pin = spec.versions.pinned(), other = same->versions.pinned();
                   pin.startsWith(other) || other.startsWith(pin)) {
            same->versions.intersect(spec.versions);
        } else {
            throw usageError("bad-spec", Tr::tr("%1 and %2 cannot both hold.").arg(same->toString(), spec.toString()),
                             Tr::tr("Install them one after the other: they go side by side."));
        }
    }

    FoundFrameworks listed;
    options().origins.locating("requirements", options().requirementFiles, [&] {
        listed = readRequirements(options().requirementFiles, m_catalog, {m_request.platform(), m_python.version});
    });
    const FoundFrameworks installed =
        options().python.isEmpty() ? FoundFrameworks() : frameworksAmong(m_python.packages(), m_catalog);
    for (const Spec &found : listed.specs + installed.specs) {
        if (!findIf(specs, [&](const Spec &named) { return named.name == found.name; }))
            specs << found;
    }
    m_findings << listed.findings << installed.findings;
}

void Planner::checkPrefix(const Toolkit &toolkit) const
{
    const QString &prefix = toolkit.prefix;
    const auto refuse = [](const QString &message) {
        return usageError("bad-prefix", message, Tr::tr("Choose a new or empty folder with --prefix."));
    };
    if (isWindows(toolkit.platform) != isWindows(hostPlatform()))
        return;
    if (!QDir::isAbsolutePath(prefix))
        throw refuse(Tr::tr("%1 is a Windows path, and this is not Windows.").arg(prefix));
    // The registry has no way to write these as text.
    if (onWindows && (prefix.contains(';') || prefix.count('%') > 1))
        throw refuse(Tr::tr("%1 cannot go on Path, because it has a semicolon or percent signs in it.").arg(prefix));
    if (prefix.contains(QDir::listSeparator()) || prefix.contains('\n'))
        throw refuse(Tr::tr("%1 cannot go on PATH, because it has a colon or a line break in it.").arg(prefix));
    requireReachable(prefix);
    for (QString above = parentOf(prefix); !QFileInfo(above).isDir() && above != parentOf(above);
         above = parentOf(above)) {
        if (pathExists(above))
            throw refuse(Tr::tr("%1 is in use, and is not a toolkit of ours. It is left untouched.").arg(above));
    }
    for (const Toolkit &other : m_request.installed) {
        if (other.prefix != prefix && (isInside(prefix, other.prefix) || isInside(other.prefix, prefix)))
            throw refuse(Tr::tr("%1 overlaps the toolkit %2.").arg(prefix, other.prefix));
    }
    if (!toolkit.base.isEmpty() && (isInside(prefix, toolkit.base) || isInside(toolkit.base, prefix)))
        throw refuse(Tr::tr("%1 overlaps the toolkit %2.").arg(prefix, toolkit.base));
    if (holdsToolkit(prefix)) {
        if (const std::optional<Home> other = otherHomeOf(m_home, prefix))
            throw refuse(Tr::tr("%1 is a toolkit of the home %2. It is left untouched.").arg(prefix, other->root()));
        // Each of these throws if it is damaged.
        if (!findIf(m_request.installed, [&](const Toolkit &each) { return each.prefix == prefix; }))
            readToolkit(prefix);
        readFileList(prefix);
    }
    // In our own folder, what the user left of an earlier toolkit is shared with the new one.
    const bool isFree =
        !pathExists(prefix) ||
        (QFileInfo(prefix).isDir() &&
         (childrenOf(prefix).isEmpty() || (options().prefix.isEmpty() && !pathExists(toolkit.nvccPath()))));
    if (isInside(m_home.root(), prefix) ||
        !(isFree || holdsToolkit(prefix) || pathExists(childOf(prefix, record::nextFiles)) ||
          pathExists(childOf(prefix, record::removed))))
        throw refuse(Tr::tr("%1 is in use, and is not a toolkit of ours. It is left untouched.").arg(prefix));
}

void Planner::planDefault(Plan &plan) const
{
    plan.presentDefault = Settings::read(m_home).defaultToolkit;
    const Toolkit &first = plan.toolkits.first().toolkit;
    if (plan.presentDefault == first.reference())
        return;
    const Toolkit *present =
        findIf(m_request.installed, [&](const Toolkit &each) { return each.name == plan.presentDefault; });
    if (options().makesDefault) {
        plan.newDefault = first.name;
        if (!plan.presentDefault.isEmpty()) {
            plan.findings << Finding{
                "default-changes", Severity::Info,
                Tr::tr("%1 will be the default of new shells, in place of %2.").arg(first.name, plan.presentDefault),
                Tr::tr("--no-default avoids that.")};
        }
    } else if (present && present->prefix == first.prefix) {
        plan.findings << Finding{"no-default", Severity::Warning,
                                 Tr::tr("This replaces the default, %1, so there will be none.").arg(present->name),
                                 Tr::tr("Choose one with \"cudawizard use NAME\".")};
    }
}

Plan Planner::plan()
{
    const bool isLocked = !options().locked.isEmpty();
    if (!isLocked && m_request.specs.isEmpty() && !m_request.cudaFile && !m_request.cudnnFile && !m_request.ncclFile) {
        QStringList messages = mapped(m_findings, &Finding::message);
        throw usageError(
            "nothing-named", (messages << Tr::tr("No framework or CUDA version was named or found.")).join(' '),
            Tr::tr("Name one, such as tensorflow==2.18, torch or cuda==12.9. In a profile: frameworks = torch"));
    }
    const Inventory inventory = m_isForElsewhere ? Inventory() : Inventory::read(m_home);
    if (!m_isForElsewhere) {
        m_home.requireLocated();
        requireRoomForScripts(m_home);
    }
    m_request.installed = inventory.toolkits;
    m_request.placesOfNames.clear();
    for (const Place &place : inventory.away)
        m_request.placesOfNames[place.name] = place.prefix;
    m_request.missingCompilers = filtered(mapped(inventory.toolkits, &Toolkit::hostCompiler),
                                          [](const QString &path) { return !QFileInfo::exists(path); });
    Plan plan = isLocked ? replayLock(m_request, m_catalog) : resolve(m_request, m_catalog);
    plan.findings = m_findings + inventory.findings() + plan.findings;
    if (!m_isForElsewhere)
        compareWithDisk(plan, inventory);
    return plan;
}

void Planner::compareWithDisk(Plan &plan, const Inventory &inventory) const
{
    QSet<QString> counted;
    for (PlannedToolkit &planned : plan.toolkits) {
        // The user may have put a link in the usual place.
        if (QDir::isAbsolutePath(planned.toolkit.prefix))
            planned.toolkit.prefix = resolvedPath(planned.toolkit.prefix);
        const Toolkit &toolkit = planned.toolkit;
        options().origins.locating("prefix", {m_prefixAsGiven}, [&] { checkPrefix(toolkit); });
        const Toolkit *present = inventory.at(toolkit.prefix);
        planned.isInstalled = present && present->toRecord() == toolkit.toRecord();
        if (present && std::tie(present->cuda, present->cudnn, present->source) !=
                           std::tie(toolkit.cuda, toolkit.cudnn, toolkit.source)) {
            plan.findings << Finding{
                "replaces-toolkit", Severity::Warning,
                Tr::tr("This replaces %1 in %2.").arg(present->title(), toolkit.prefix),
                Tr::tr("To keep it, choose another --prefix. To extend it, name its CUDA and cuDNN.")};
        }
        const PackageStore store = PackageStore::forPrefix(m_home, toolkit.prefix);
        planned.downloads.removeIf([&](const Package &package) {
            return planned.isInstalled || store.seemsToHave(package) || counted.contains(package.storeKey());
        });
        for (const Package &package : std::as_const(planned.downloads))
            counted << package.storeKey();
        planned.copiedBytes = planned.isInstalled ? 0 : bytesToCopy(toolkit, store, inventory.toolkits);
    }
    if (!plan.toolkits.isEmpty())
        planDefault(plan);
    if (const std::optional<Finding> conflict =
            plan.toolkits.isEmpty() ? std::nullopt : wheelConflict(plan.toolkits.first().toolkit, m_python))
        plan.findings << *conflict;
    if (options().makesDefault && options().modifiesPath && !plan.toolkits.isEmpty())
        plan.findings << obstaclesInNewShells(m_home, plan.toolkits.first().toolkit);
    if (const QString folder = tieFolder(); !folder.isEmpty() && !plan.toolkits.isEmpty()) {
        plan.findings << Finding{
            "environment-tied", Severity::Info,
            Tr::tr("Activating %1 will also activate %2.").arg(folder, plan.toolkits.first().toolkit.name),
            Tr::tr("--no-modify-path leaves the environment alone.")};
    }
}

QString Planner::tieFolder() const
{
    return options().modifiesPath && !options().python.isEmpty() ? m_python.environmentFolder() : QString();
}

Plan Planner::reachablePlan(Job &job)
{
    const auto firstUrl = [this](const Plan &of) {
        for (const PlannedToolkit &planned : of.toolkits) {
            if (const Package *remote =
                    findIf(planned.downloads, [](const Package &each) { return each.localPath.isEmpty(); }))
                return remote->url(options().mirror);
        }
        return QUrl();
    };
    const Plan usual = plan();
    const QUrl url = firstUrl(usual);
    if (options().source != Source::Auto || !options().locked.isEmpty() || m_request.cudaFile || url.isEmpty())
        return usual;

    Planner withConda = *this;
    withConda.m_request.options.source = Source::Conda;
    const Plan pinned = withConda.plan();
    if (pinned.isRefused() || firstUrl(pinned) == url)
        return usual;

    const QString problem = whyUnreachable(url, job);
    if (problem.isEmpty())
        return usual;

    const QString message = Tr::tr("Cannot download %1: %2.").arg(displayUrl(url), problem);
    const QUrl condaUrl = firstUrl(pinned);
    if (!condaUrl.isEmpty() && !whyUnreachable(condaUrl, job).isEmpty())
        return usual;
    if (options().mirror.isEmpty() && pinned.downloadBytes() > 0 && findCondaClient().isEmpty())
        throw Error("server-unreachable", message,
                    Tr::tr("conda-forge has the same binaries.") + ' ' + condaClientAdvice());

    m_request.options.source = Source::Conda;
    m_findings << Finding{"source-fallback", Severity::Warning,
                          message + ' ' + Tr::tr("Using conda-forge's packages of the same binaries instead."),
                          Tr::tr("To insist on NVIDIA's archives, use --source archives.")};
    return plan();
}

} // namespace cudawizard
