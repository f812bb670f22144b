#include "core/install/engine.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/environment/defaults.h"
#include "core/environment/modulefiles.h"
#include "core/environment/new_shells.h"
#include "core/environment/tie.h"
#include "core/fetch/download.h"
#include "core/install/build.h"
#include "core/install/removal.h"
#include "core/install/session.h"
#include "core/store/inventory.h"
#include "core/verify/verify.h"

namespace cudawizard {
namespace {

/// Says which files are not.
bool isWhole(const Toolkit &toolkit, Scrutiny scrutiny, Job &job)
{
    const std::optional<QStringList> damaged = damageOf(toolkit, scrutiny, job);
    if (damaged && !damaged->isEmpty())
        job.say(Tr::tr("Restoring what is missing or changed (%1 in all): %2")
                    .arg(damaged->size())
                    .arg(damaged->mid(0, 5).join(", ")));
    return damaged == QStringList();
}

void noteBuilt(PlannedToolkit &planned, const Fetched &fetched, Outcome &outcome)
{
    planned.downloads = fetched.packages;
    planned.isInstalled = outcome.changed = true;
    outcome.downloadedBytes += fetched.bytes;
}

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
            throw Error(*missing);
        Options fetching = options;
        if (options.mirror.isEmpty() && !planned.toolkit.mirror.isEmpty())
            fetching.mirror = mirrorUrl(planned.toolkit.mirror);
        job.report({Tr::tr("Checking the files"), 0});
        if (!isWhole(planned.toolkit, Scrutiny::Contents, job))
            noteBuilt(planned, buildToolkit(home, planned.toolkit, fetching, Scrutiny::Contents, job), outcome);
        return QList<Finding>();
    });
    return outcome;
}

} // namespace cudawizard
