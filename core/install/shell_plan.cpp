#include "core/install/shell_plan.h"

#include "core/environment/choice.h"
#include "core/environment/defaults.h"
#include "core/environment/modulefiles.h"
#include "core/environment/tie.h"

namespace cudawizard {
namespace {

void planDefault(Plan &plan, const Toolkit &toolkit, const Request &request)
{
    const QString &present = plan.shells.presentDefault;
    if (present == toolkit.reference())
        return;
    if (plan.shells.setsDefault) {
        plan.shells.newDefault = toolkit.name;
        if (!present.isEmpty()) {
            plan.findings << Finding{
                "default-changes", Severity::Info,
                Tr::tr("%1 will be the default of new shells, in place of %2.").arg(toolkit.name, present),
                Tr::tr("--no-default avoids that.")};
        }
    } else if (findIf(request.installed,
                      [&](const Toolkit &each) { return each.name == present && each.prefix == toolkit.prefix; })) {
        plan.findings << Finding{"no-default", Severity::Warning,
                                 Tr::tr("This replaces the default, %1, so there will be none.").arg(present),
                                 Tr::tr("Choose one with \"cudawizard use NAME\".")};
    }
}

} // namespace

void planShells(Plan &plan, const Home &home, const Request &request, const Python &python)
{
    if (!plan.main())
        return;
    const Toolkit &toolkit = plan.main()->toolkit;
    const Options &options = request.options;
    const Settings settings = Settings::read(home);
    ShellPlan &shells = plan.shells;
    shells.presentDefault = settings.defaultToolkit;
    shells.setsDefault = options.makesDefault;
    planDefault(plan, toolkit, request);
    if (const std::optional<Finding> conflict = wheelConflict(toolkit, python))
        plan.findings << *conflict;
    shells.rewritesScripts = shells.setsDefault && !newShellsGet(home, defaultActivation(&toolkit, python));
    if (shells.setsDefault && options.modifiesPath) {
        shells.edits = pendingChanges(home, toolkit);
        plan.findings << obstaclesInNewShells(home, toolkit);
    }
    if (const QString folder = tieFolderOf(options, python); options.modifiesPath && !folder.isEmpty()) {
        shells.tieFolder = folder;
        shells.addsTie = !findIf(settings.ties, [&](const Tie &tie) {
            return tie.folder == folder && tie.prefix == toolkit.prefix && isInForce(home, tie);
        });
        plan.findings << Finding{"environment-tied", Severity::Info,
                                 Tr::tr("Activating %1 will also activate %2.").arg(folder, toolkit.name),
                                 Tr::tr("--no-modify-path leaves the environment alone.")};
    }
    shells.moduleFolder = options.moduleFolder;
    shells.writesModulefiles = !shells.moduleFolder.isEmpty() && lacksModulefiles(home, shells.moduleFolder);
}

} // namespace cudawizard
