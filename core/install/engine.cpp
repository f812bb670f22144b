#include "core/install/engine.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/environment/defaults.h"
#include "core/environment/modulefiles.h"
#include "core/environment/new_shells.h"
#include "core/environment/tie.h"
#include "core/environment/upkeep.h"
#include "core/fetch/download.h"
#include "core/install/build.h"
#include "core/install/removal.h"
#include "core/install/session.h"
#include "core/install/sharing.h"
#include "core/store/inventory.h"
#include "core/store/records.h"
#include "core/store/relocation.h"
#include "core/verify/verify.h"

namespace cudawizard {
namespace {

/// Says which files are not.
bool isWhole(const Toolkit &toolkit, Scrutiny scrutiny, Job &job)
{
    const std::optional<QStringList> damaged = damageOf(toolkit, scrutiny, job);
    if (damaged && !damaged->isEmpty())
        job.say(Tr::tr("Restoring what is missing or changed (%1 in all): %2")
                    .arg(QString::number(damaged->size()), someOf(*damaged)));
    return damaged == QStringList();
}

void noteBuilt(PlannedToolkit &planned, const Built &built, Outcome &outcome)
{
    planned.downloads = built.packages;
    planned.isInstalled = outcome.changed = true;
    outcome.downloadedBytes += built.bytes;
    outcome.plan.findings << built.findings;
}

void noteChange(const EnvironmentChange &change, Outcome &outcome)
{
    outcome.changed |= change.changed;
    outcome.editedFiles << change.editedFiles;
    for (const Finding &finding : change.findings)
        appendOnce(outcome.plan.findings, finding);
}

/// A default that the plan has replaced is gone, and the toolkit in its place has not earned the title.
void dropReplacedDefault(const Home &home, const Plan &plan, Job &job)
{
    if (!plan.presentDefault.isEmpty() && Settings::read(home).defaultToolkit != plan.presentDefault)
        setDefault(home, nullptr, {}, false, job);
}

void verifyInstalled(Plan &plan, const Planner &planner, Job &job)
{
    try {
        verifyAll(plan, planner.catalog(), planner.options(), Scrutiny::SizeAndTime, job);
    } catch (const Error &error) {
        if (error.code != ExitCode::Cancelled)
            throw;
        Job uncancelled;
        dropReplacedDefault(planner.home(), plan, uncancelled);
        throw Error(unverifiedId,
                    Tr::tr("%1 is installed, but its checks were cancelled, so new shells do not get it yet.")
                        .arg(plan.toolkits.first().toolkit.name),
                    Tr::tr("Run the install again to finish."), ExitCode::Cancelled);
    }
}

void activate(const Planner &planner, Outcome &outcome, Job &job)
{
    const Home &home = planner.home();
    const Options &options = planner.options();
    const PlannedToolkit first = outcome.plan.toolkits.first();
    const bool hasPassed =
        !findIf(first.checks, [](const Check &check) { return check.result == Check::Result::Failed; });
    const bool isDefault = outcome.plan.presentDefault == first.toolkit.reference();
    if (options.makesDefault && (hasPassed || isDefault)) {
        noteChange(setDefault(home, &first.toolkit, planner.python(), options.modifiesPath, job), outcome);
        outcome.reachesNewShells = options.modifiesPath && !keepsFromNewShells(outcome.plan.findings);
    } else {
        dropReplacedDefault(home, outcome.plan, job);
        outcome.plan.findings.removeIf([](const Finding &finding) { return finding.id == "default-changes"; });
        if (!std::exchange(outcome.plan.newDefault, {}).isEmpty()) {
            outcome.plan.findings << Finding{
                "default-not-changed", Severity::Warning,
                Tr::tr("%1 did not become the default, because a check failed.").arg(first.toolkit.name),
                Tr::tr("To use it all the same, run: %1").arg("cudawizard use " + first.toolkit.name)};
        }
    }
    if (hasPassed && !planner.tieFolder().isEmpty())
        noteChange(tieEnvironment(home, planner.python(), &first.toolkit, job), outcome);
}

/// A folder that holds a toolkit of no home's is taken in: the user has moved it there.
QList<Toolkit> toolkitsToRepair(const Home &home, const QString &name)
{
    const Inventory inventory = Inventory::read(home);
    if (name.isEmpty())
        return inventory.toolkits;
    const QString folder = resolvedPath(name);
    if (!hasFolder(name) || !holdsToolkit(folder) || inventory.at(folder) || otherHomeOf(home, folder))
        return {findOwnToolkit(home, name)};
    Toolkit stray = readToolkit(folder);
    if (const Toolkit *namesake = inventory.named(stray.name)) {
        throw usageError("not-ours",
                         Tr::tr("%1 is a copy of %2, which is in %3.").arg(folder, stray.name, namesake->prefix),
                         Tr::tr("To use the copy in its place, uninstall that one first."));
    }
    rememberPlace(home, folder, stray.name);
    return {*Inventory::read(home).at(folder)};
}

void buildAll(Planner &planner, Outcome &outcome, double share, Job &job)
{
    const double total = double(outcome.plan.downloadBytes() + outcome.plan.toolkits.size());
    double done = 0;
    for (PlannedToolkit &planned : outcome.plan.toolkits) {
        const double from = std::exchange(done, done + double(planned.downloadBytes() + 1) / total);
        job.setStretch(from * share, done * share);
        if (isWhole(planned.toolkit, Scrutiny::SizeAndTime, job) && planned.isInstalled) {
            job.say(Tr::tr("%1 is installed already.").arg(planned.toolkit.name));
            continue;
        }
        job.say(Tr::tr("Installing %1 into %2").arg(planned.toolkit.title(), planned.toolkit.prefix));
        const Toolkit *replaced = findIf(planner.request().installed,
                                         [&](const Toolkit &old) { return old.prefix == planned.toolkit.prefix; });
        if (replaced)
            keepDefaultAtPlace(planner.home(), *replaced, job);
        noteBuilt(planned, buildToolkit(planner.home(), planned.toolkit, planner.options(), Scrutiny::SizeAndTime, job),
                  outcome);
        if (replaced) {
            releasePackages(planner.home(), *replaced, job);
            refreshEnvironment(planner.home(), job);
        }
    }
    if (outcome.changed)
        separateToolkits(planner.home(), job);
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
        return tie.folder == planner.tieFolder() && tie.prefix == first.prefix && isInForce(home, tie);
    };
    return !plan.newDefault.isEmpty() ||
           (options.makesDefault && !newShellsGet(home, defaultActivation(&first, planner.python()))) ||
           (options.makesDefault && options.modifiesPath && !pendingChanges(home, first).isEmpty()) ||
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
        outcome.plan.throwIfRefused();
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
        noteChange(refreshModulefiles(planner.home(), options.moduleFolder, job), outcome);

        job.setStretch(1 - shareOfChecks, 1);
        if (options.verifies)
            verifyInstalled(outcome.plan, planner, job);
        activate(planner, outcome, job);
        job.report({Tr::tr("Done"), 1});
        return outcome.plan.findings;
    });
    return outcome;
}

Outcome repair(const Home &home, const QString &name, const Options &options, Job &job)
{
    Outcome outcome;
    outcome.changed = Relocation::of(home).has_value();
    runSession(home, name.isEmpty() ? Tr::tr("Repairing all toolkits") : Tr::tr("Repairing %1").arg(name), job, [&] {
        outcome.plan = Plan::ofInstalled(toolkitsToRepair(home, name));
        // Before the toolkits forget where they were.
        noteChange(refreshEnvironment(home, job), outcome);
        for (PlannedToolkit &planned : outcome.plan.toolkits) {
            if (const std::optional<Finding> missing = planned.toolkit.missingBase())
                throw Error(*missing);
            Options fetching = options;
            if (options.mirror.isEmpty() && !planned.toolkit.mirror.isEmpty())
                fetching.mirror = mirrorUrl(planned.toolkit.mirror);
            job.report({Tr::tr("Checking the files"), 0});
            if (!isWhole(planned.toolkit, Scrutiny::Contents, job))
                noteBuilt(planned, buildToolkit(home, planned.toolkit, fetching, Scrutiny::Contents, job), outcome);
        }
        outcome.changed |= separateToolkits(home, job);
        return outcome.plan.findings << Inventory::read(home).findings();
    });
    return outcome;
}

} // namespace cudawizard
