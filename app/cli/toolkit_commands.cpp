// The commands about what is installed.

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/render.h"
#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/environment/activation.h"
#include "core/environment/defaults.h"
#include "core/install/engine.h"
#include "core/install/removal.h"
#include "core/resolve/resolve.h"
#include "core/store/activity.h"
#include "core/store/inventory.h"
#include "core/verify/verify.h"

namespace cudawizard {
namespace {

/// The named toolkit, or the default. Nothing for `system`.
std::optional<Toolkit> chosenToolkit(const Invocation &call)
{
    const QString name = call.arguments.isEmpty() ? Settings::read(call.home).defaultToolkit : call.arguments.first();
    if (name == "system")
        return std::nullopt;
    const Inventory inventory = Inventory::read(call.home);
    if (name.isEmpty()) {
        throw usageError("no-default", "There is no default toolkit.",
                         inventory.toolkits.isEmpty()
                             ? "Install one with \"cudawizard install\"."
                             : "Name one of: " + mapped(inventory.toolkits, &Toolkit::name).join(", "));
    }
    return inventory.find(name);
}

Activation chosenActivation(const Invocation &call)
{
    std::optional<Toolkit> toolkit = chosenToolkit(call);
    if (toolkit && call.parser.isSet("library-path"))
        toolkit->libraryPath = call.options().libraryPath;
    return activationOf(toolkit ? &*toolkit : nullptr);
}

Plan planOf(const QList<Toolkit> &installed)
{
    return {mapped(installed,
                   [](const Toolkit &toolkit) { return PlannedToolkit{.toolkit = toolkit, .isInstalled = true}; }),
            {}};
}

Reply listInstalled(const Invocation &call)
{
    const Inventory inventory = Inventory::read(call.home);
    const QString usual = Settings::read(call.home).defaultToolkit;
    QList<Finding> findings = inventory.findings();
    if (findings.isEmpty() && !usual.isEmpty() && !inventory.named(usual))
        findings << Finding{"default-missing", Severity::Warning,
                            "The default toolkit " + usual + " is no longer there.",
                            "Install it again, or choose another with \"cudawizard use\"."};
    QJsonArray toolkits;
    QList<QStringList> rows{{"", "NAME", "CUDA", "CUDNN", "SOURCE", "FOR", "LOCATION"}};
    for (const PlannedToolkit &planned : planOf(inventory.toolkits).toolkits) {
        const Toolkit &toolkit = planned.toolkit;
        QJsonObject json = planned.toJson({});
        json["default"] = toolkit.name == usual;
        json["active"] = toolkit.name == qEnvironmentVariable(activeVariable);
        toolkits.append(json);
        rows << QStringList{toolkit.name == usual ? "*" : "",
                            toolkit.name,
                            toolkit.cuda.toString(),
                            toolkit.cudnn.toString(),
                            sourceName(toolkit.source),
                            toolkit.frameworks.join(", "),
                            toolkit.prefix};
    }
    return {{{"toolkits", toolkits}, {"default", textOrNull(usual)}},
            toolkits.isEmpty() ? "No toolkit is installed. \"cudawizard list --available\" shows what can be.\n"
                               : tableText(rows),
            findings};
}

Reply listAvailable(const Invocation &call)
{
    const Planner planner(call.options(), call.home, call.job);
    QStringList names =
        mapped(call.arguments, [&](const QString &text) { return Spec::parse(text, planner.catalog()).name; });
    if (names.isEmpty())
        names = QStringList{"cuda"} +
                (call.wantsJson() ? mapped(planner.catalog().frameworks, &Framework::name) : QStringList());
    Request request = planner.request();
    request.installed = Inventory::read(call.home).toolkits;

    QJsonArray entries;
    QList<QStringList> rows{{"SPEC", "FITS", "CUDA", "CUDNN", "SOURCE", "DOWNLOAD", "NOTE"}};
    for (const QString &name : std::as_const(names)) {
        for (const auto &[spec, plan] : availability(name, request, planner.catalog())) {
            const bool fits = !plan.isRefused();
            const PlannedToolkit planned = plan.toolkits.value(0);
            const Toolkit &toolkit = planned.toolkit;
            const Finding *note = findIf(plan.findings, [&](const Finding &each) {
                return fits ? each.severity == Severity::Warning && each.id != "no-gpu" && !each.id.contains("driver")
                            : each.severity == Severity::Error;
            });
            entries.append(QJsonObject{{"spec", spec.toString()},
                                       {"fits", fits},
                                       {"cuda", toolkit.cuda.toJson()},
                                       {"cudnn", toolkit.cudnn.toJson()},
                                       {"source", fits ? sourceName(toolkit.source) : QJsonValue()},
                                       {"download_bytes", plan.downloadBytes()},
                                       {"findings", toJsonArray(plan.findings)}});
            rows << QStringList{spec.toString(),
                                fits ? "yes" : "no",
                                toolkit.cuda.toString(),
                                toolkit.cudnn.toString(),
                                fits ? sourceName(toolkit.source) : "",
                                fits ? (planned.hasEstimatedSize() ? "~" : "") + formatBytes(plan.downloadBytes()) : "",
                                !note  ? ""
                                : fits ? note->id
                                       : note->message};
        }
    }
    const QString more = "\nFor a framework's versions, add its name: " +
                         mapped(planner.catalog().frameworks, &Framework::pipName).join(", ") + '\n';
    return {{{"available", entries}}, tableText(rows) + (call.arguments.isEmpty() ? more : "")};
}

Reply status(const Invocation &call)
{
    Reply reply = listInstalled(call);
    const QString active = qEnvironmentVariable(activeVariable);
    const std::optional<Activity> activity = Activity::read(call.home);
    const bool isRunning = activity && activity->state == Activity::State::Running;
    reply.json["active"] = textOrNull(active);
    reply.json["in_progress"] = isRunning ? activity->toJson() : QJsonValue();
    reply.json["last_run"] = activity && !isRunning ? activity->toJson() : QJsonValue();

    QList<QStringList> rows{{"Default", reply.json["default"].toString("none")},
                            {"This shell", active.isEmpty() ? "none active" : active},
                            {"Installed", QString::number(reply.json["toolkits"].toArray().size())},
                            {"Home", call.home.root()}};
    if (isRunning)
        rows << QStringList{"In progress", QString("%1: %2 (%3%, process %4)")
                                               .arg(activity->title, activity->detail)
                                               .arg(int(activity->fraction * 100))
                                               .arg(activity->pid)};
    else if (activity)
        rows << QStringList{"Last run", activity->title + ": " + activity->toJson()["state"].toString()};
    reply.text = tableText(rows);
    return reply;
}

Reply use(const Invocation &call)
{
    const std::optional<Toolkit> toolkit = chosenToolkit(call);
    const Options options = call.options();
    const Python python = options.python.isEmpty() ? Python::usual() : Python::inspect(options.python, call.job);
    const DefaultChange change =
        setDefault(call.home, toolkit ? &*toolkit : nullptr, python, options.modifiesPath, call.job);
    Reply reply{planJson(planOf(toolkit ? QList{*toolkit} : QList<Toolkit>()), {}), {}, change.findings};
    reply.json["changed"] = change.changed;
    reply.json["default"] = toolkit ? toolkit->name : QJsonValue();
    for (const QString &file : change.editedFiles)
        reply.text += "Added one line to " + file + ".\n";
    reply.text += (toolkit ? toolkit->name + " is the default" : "No toolkit is the default") +
                  " for new shells. For this one:\n  eval \"$(cudawizard env " + (toolkit ? toolkit->name : "system") +
                  ")\"\n";
    return reply;
}

Reply printEnvironment(const Invocation &call)
{
    const QStringList shells{"bash", "zsh", "sh"};
    if (const QString shell = call.parser.value("shell"); !shells.contains(shell))
        throw usageError("bad-value", "There is no activation code for \"" + shell + "\".",
                         "The choices are: " + shells.join(", ") + '.');
    const Activation activation = chosenActivation(call);
    const QProcessEnvironment environment = activated(QProcessEnvironment::systemEnvironment(), activation);
    QJsonObject variables;
    for (const QString &name : activation.keys())
        variables[name] = environment.value(name);
    const QString code = posixShellCode(activation);
    return {{{"variables", variables}, {"code", code}}, code};
}

Reply execute(const Invocation &call)
{
    if (call.trailing.isEmpty())
        throw usageError("bad-arguments", "No command follows \"--\".",
                         "Write it like: cudawizard exec 12.9 -- nvcc --version");
    const QProcessEnvironment environment = activated(QProcessEnvironment::systemEnvironment(), chosenActivation(call));
    const QString &name = call.trailing.first();
    QString program = name.contains('/') ? name : findProgram(name, environment);
    if (program.isEmpty() && name == "cudawizard")
        program = consoleProgram();
    const bool exists = QFileInfo::exists(program);
    const QString reason = exists ? becomeProcess(program, call.trailing, environment) : "no such command";
    // As a shell would.
    throw Error("command-failed", "Cannot run " + name + ": " + reason + '.', "Check the name, and that it is on PATH.",
                ExitCode(exists ? 126 : 127));
}

Reply verify(const Invocation &call)
{
    const std::optional<Toolkit> toolkit = chosenToolkit(call);
    if (!toolkit)
        throw usageError("bad-arguments", "\"system\" is not a toolkit of ours.",
                         "To examine the system's CUDA, run \"cudawizard doctor\".");
    const Options options = call.options();
    Plan plan = planOf({*toolkit});
    verifyAll(plan, Catalog::load(options.catalogFolders, call.home.catalog()), options, Scrutiny::Contents, call.job);
    return {planJson(plan, {}), checksText(plan), plan.findings,
            hasError(plan.findings) ? ExitCode::CheckFailed : ExitCode::Done};
}

Reply runRepair(const Invocation &call)
{
    const Outcome outcome = repair(call.home, call.arguments.first(), call.options(), call.job);
    const QString name = outcome.plan.toolkits.first().toolkit.name;
    Reply reply{planJson(outcome.plan, call.options().mirror),
                outcome.changed ? "Repaired " + name + ", fetching " + formatBytes(outcome.downloadedBytes) + ".\n"
                                : name + " is whole; nothing to repair.\n"};
    reply.json["changed"] = outcome.changed;
    reply.json["download_bytes"] = outcome.downloadedBytes;
    return reply;
}

Reply removalReply(const Removal &removal)
{
    QString text = removal.removed.isEmpty() ? QString() : "Removed " + removal.removed.join(", ") + ". ";
    text += removal.changed ? "Freed " + formatBytes(removal.freedBytes) + ".\n" : "Nothing to remove.\n";
    return {{{"changed", removal.changed},
             {"removed", QJsonArray::fromStringList(removal.removed)},
             {"freed_bytes", removal.freedBytes}},
            text,
            removal.findings};
}

Reply runUninstall(const Invocation &call)
{
    const bool all = call.parser.isSet("all");
    if (all == !call.arguments.isEmpty())
        throw usageError("bad-arguments", "Name one toolkit, or pass --all.", "\"cudawizard list\" shows the names.");
    if (all && !call.parser.isSet("yes") && call.console.canAsk() && !call.console.ask("Remove every toolkit?", false))
        throw Error("cancelled", "Nothing was removed.", "To remove just one, name it.", ExitCode::Cancelled);
    return removalReply(all ? uninstallAll(call.home, call.job)
                            : uninstall(call.home, call.arguments.first(), call.job));
}

} // namespace

QList<CliCommand> toolkitCommands()
{
    const QString names =
        "NAME is a toolkit's name, an unambiguous version such as 12.9, or a framework that it was installed for.";
    const QString orSystem = names + "\n\"system\" steps aside for whatever the system has.";
    const QCommandLineOption yes({"y", "yes"}, "Do not ask for confirmation.");
    return {
        {"status", {}, "Show what is active and what is in progress.", {}, {}, {}, 0, 0, status},
        {"list",
         "[--available [FRAMEWORK...]]",
         "List the installed toolkits, or what can be installed.",
         "A * marks the default.",
         {"source", "components", "machine", "catalog"},
         {{"available", "List each version, and whether it fits this machine."}},
         0,
         anyNumber,
         [](const Invocation &call) {
             return call.parser.isSet("available") || !call.arguments.isEmpty() ? listAvailable(call)
                                                                                : listInstalled(call);
         }},
        {"use",
         "NAME",
         "Make a toolkit the default of new shells.",
         orSystem,
         {"no-modify-path", "python"},
         {},
         1,
         1,
         use},
        {"env",
         "[NAME]",
         "Print the code that activates a toolkit.",
         orSystem + "\nExample: eval \"$(cudawizard env 12.9)\"",
         {"library-path"},
         {{"shell", "bash, zsh or sh.", "SHELL", "bash"}},
         0,
         1,
         printEnvironment},
        {"exec",
         "[NAME] -- COMMAND...",
         "Run one command with a toolkit active.",
         orSystem + "\nThe exit code is the command's.",
         {"library-path"},
         {},
         0,
         1,
         execute},
        {"verify",
         "[NAME]",
         "Check a toolkit's files, and build and run the samples.",
         names + "\nWith --python, its frameworks also run a convolution on the GPU.",
         {"require-gpu", "python", "cache-dir", "catalog"},
         {},
         0,
         1,
         verify},
        {"repair",
         "NAME",
         "Restore missing and changed files.",
         names + "\nOnly damaged packages are fetched again.",
         {"mirror", "cache-dir", "ignore"},
         {yes},
         1,
         1,
         runRepair},
        {"uninstall",
         "NAME | --all",
         "Remove a toolkit, or all that cudawizard added.",
         names + "\nFiles of your own inside a toolkit are kept.",
         {},
         {{"all", "Remove every toolkit, and the line in the shell profile."}, yes},
         0,
         1,
         runUninstall},
        {"clean",
         {},
         "Free partial downloads and unused packages.",
         {},
         {"cache-dir"},
         {yes},
         0,
         0,
         [](const Invocation &call) { return removalReply(clean(call.home, call.options().cacheFolder, call.job)); }},
    };
}

} // namespace cudawizard
