// plan, install and --unattended.

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/render.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/environment/new_shells.h"
#include "core/install/engine.h"
#include "core/profile/profile.h"

namespace cudawizard {
namespace {

Reply planReply(const Plan &plan, const Options &options)
{
    return {planJson(plan, options.mirror), planText(plan), plan.findings,
            plan.isRefused() ? ExitCode::Incompatible : ExitCode::Done, pipText(plan)};
}

/// Returns whether the licences are accepted, and throws if the install is not to go on.
bool confirm(const Invocation &call, const Plan &plan, const Options &options, bool mayAsk)
{
    const QList<Licence> licences = licencesOf(plan);
    if (licences.isEmpty())
        return options.acceptsLicense;
    const bool canAsk = mayAsk && call.console.canAsk();
    bool accepted = options.acceptsLicense;
    if (!accepted && canAsk) {
        for (const Licence &licence : licences)
            print(licence.title + " licence: " + licence.url + '\n', stderr);
        accepted = call.console.ask("Do you accept NVIDIA's licences?", false);
    }
    requireAcceptance(plan, accepted);
    if (!mayAsk || call.parser.isSet("yes"))
        return true;
    if (!canAsk)
        throw usageError("not-confirmed", "There is no terminal to ask for confirmation on.",
                         "Pass --yes to install without being asked.");
    if (!call.console.ask("Install?", true))
        throw Error("cancelled", "Nothing was installed.", "Run it again when you are ready.", ExitCode::Cancelled);
    return true;
}

QString nextSteps(const Outcome &outcome, const Options &options)
{
    const Toolkit &toolkit = outcome.plan.toolkits.first().toolkit;
    QString text = outcome.changed ? "\n" : "\nNothing changed. ";
    for (const QString &file : outcome.editedFiles)
        text += editedText(file) + ' ';
    const bool reachesShells = options.modifiesPath && findIf(outcome.plan.findings, [](const Finding &finding) {
                                                           return finding.id == "profile-not-written" ||
                                                                  finding.id == "shell-unsupported" ||
                                                                  finding.id == "system-path-wins";
                                                       }) == nullptr;
    text += reachesShells ? "New shells use " + toolkit.name + ". For this one:\n"
                          : "To use " + toolkit.name + " in a shell:\n";
    text += "  " + styled(activationCommand(toolkit), Style::Bold) + '\n';
    if (!options.moduleFolder.isEmpty())
        text += "Or as a module:\n  " +
                styled(shellCommand({"module", "use", options.moduleFolder}) + " && module load cuda/" +
                           toolkit.cuda.toString() +
                           (toolkit.cudnn.isKnown() ? " cudnn/" + toolkit.cudnn.series().toString() : QString()),
                       Style::Bold) +
                '\n';
    return text;
}

Reply runInstall(const Invocation &call, const Options &options, bool mayAsk)
{
    Planner planner(options, call.home, call.job);
    if (call.parser.isSet("dry-run"))
        return planReply(planner.plan(), options);
    // With nobody to accept them, not even the server is asked whether it is there.
    if (const Plan offline = planner.plan(); !offline.isRefused() && !(mayAsk && call.console.canAsk()))
        requireAcceptance(offline, options.acceptsLicense);
    const Plan plan = planner.reachablePlan(call.job);
    if (plan.isRefused())
        return planReply(plan, options);

    print(planText(plan), call.wantsJson() ? stderr : stdout);
    print(findingsText(plan.findings, stderr), stderr);
    if (options.modifiesPath) {
        QStringList places =
            mapped(pendingChanges(planner.home(), plan.toolkits.first().toolkit), &PendingChange::place);
        places.removeDuplicates();
        for (const QString &place : std::as_const(places))
            print((onWindows ? "Path and CUDA_PATH will be set in " : "One line will be added to ") + place +
                      " (--no-modify-path leaves it alone).\n",
                  stderr);
    }
    const Outcome outcome = install(planner, confirm(call, plan, options, mayAsk), call.job);

    Reply reply{planJson(outcome.plan, options.mirror), '\n' + checksText(outcome.plan), outcome.plan.findings,
                hasError(outcome.plan.findings) ? ExitCode::CheckFailed : ExitCode::Done,
                nextSteps(outcome, options) + pipText(outcome.plan)};
    if (!call.wantsJson())
        reply.findings.removeIf([&](const Finding &finding) { return plan.findings.contains(finding); });
    reply.json["changed"] = outcome.changed;
    reply.json["download_bytes"] = outcome.downloadedBytes;
    return reply;
}

Options withSpecs(const Invocation &call)
{
    Options options = call.options();
    options.specs = call.arguments;
    return options;
}

Reply unattended(const Invocation &call)
{
    Options options = Options::fromEnvironment();
    readProfile(call.arguments.first(), options);
    return runInstall(call, call.options(options), false);
}

} // namespace

QList<CliCommand> installCommands()
{
    const QStringList all = mapped(Option::all(), &Option::name);
    const QList<QCommandLineOption> own{
        {{"y", "yes"}, "Do not ask for confirmation. This does not accept the licences."}, {"dry-run", "Only plan."}};
    const QString specs =
        "A SPEC is written as for pip: tensorflow==2.13, torch==1.8.1+cu111, jax, cuda==12.9, cudnn==8.9, nccl.\n"
        "==2.13 means 2.13.x, and no version means the newest that suits this machine.";
    return {
        {"plan", "SPEC...", "Show what would be installed, and why.", "Uses no network and writes nothing.\n" + specs,
         all, own, 0, anyNumber,
         [](const Invocation &call) {
             const Options options = withSpecs(call);
             return planReply(Planner(options, call.home, call.job).plan(), options);
         }},
        {"install", "SPEC...", "Plan, confirm, download, install, activate and verify.",
         specs + "\nExample: cudawizard install tensorflow==2.18 --accept-license --yes", all, own, 0, anyNumber,
         [](const Invocation &call) { return runInstall(call, withSpecs(call), true); }},
        {"--unattended", "PROFILE.ini", "Do what a profile says, and never ask.",
         "A second run changes nothing. Options override the profile, which has a key for each:\n"
         "  [install]\n  frameworks = tensorflow==2.18\n  accept_license = yes",
         all, own, 1, 1, unattended},
    };
}

} // namespace cudawizard
