#include "core/environment/defaults.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/environment/modulefiles.h"
#include "core/environment/tie.h"
#include "core/store/lock.h"

namespace cudawizard {

std::optional<Finding> wheelConflict(const Toolkit &toolkit, const Python &python)
{
    if (toolkit.libraryPath != LibraryPath::Auto || !toolkit.needsLibraryPath)
        return std::nullopt;
    const QStringList libraries = python.wheelLibraries();
    // cuRAND keeps one soname, and its interface, across CUDA majors; overriding it alone breaks nothing.
    const QString *clash = findIf(libraries, [&](const QString &path) {
        return toolkit.sonames.contains(fileNameOf(path)) && !fileNameOf(path).startsWith("libcurand");
    });
    if (!clash)
        return std::nullopt;
    const QString users =
        toolkit.frameworks.isEmpty() ? Tr::tr("programs built with it") : toolkit.frameworks.join(", ");
    return Finding{
        "library-path-left-out", Severity::Warning,
        Tr::tr("New shells will not get LD_LIBRARY_PATH from %1, because it would override a wheel's own %2.")
            .arg(toolkit.name, *clash),
        Tr::tr("It is needed by %1. Run them like this: %2")
            .arg(users, "cudawizard exec " + toolkit.name + " -- COMMAND")};
}

Activation defaultActivation(const Toolkit *toolkit, const Python &python)
{
    Activation activation = activationOf(toolkit);
    activation.remove(chosenVariable);
    if (toolkit && wheelConflict(*toolkit, python))
        activation.remove("LD_LIBRARY_PATH");
    return activation;
}

EnvironmentChange setDefault(const Home &home, const Toolkit *toolkit, const Python &python, bool modifiesProfiles,
                             Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    Settings settings = Settings::read(home);
    EnvironmentChange change;
    const std::optional<Finding> conflict = toolkit ? wheelConflict(*toolkit, python) : std::nullopt;
    if (conflict)
        change.findings << *conflict;

    const QString reference = toolkit ? toolkit->reference() : QString();
    change.changed = std::exchange(settings.defaultToolkit, reference) != reference;
    for (const Shell shell : allShells) {
        const QString script = home.startupScript(shellName(shell));
        const QByteArray code = ("# The default toolkit of new shells. \"cudawizard use\" rewrites this file.\n" +
                                 startupCode(shell, defaultActivation(toolkit, python)))
                                    .toUtf8();
        // The hook names this program, whose place is no change to the user.
        change.changed |= toolkit && !readFileIfAny(script).startsWith(code);
        writeFile(script, code + hookCode(shell, consoleProgram()).toUtf8());
    }

    const bool editsProfiles = toolkit && modifiesProfiles;
    if (editsProfiles && profileEditsFor(home).isEmpty()) {
        change.findings << Finding{"shell-unsupported", Severity::Warning,
                                   Tr::tr("New shells will not get the toolkit, because %1 is not bash, zsh or fish.")
                                       .arg(qEnvironmentVariable("SHELL")),
                                   Tr::tr("Start your shell inside it: %1").arg("cudawizard exec -- $SHELL")};
    }
    return change += settings.applyEdits(home, editsProfiles ? profileEditsFor(home) : QList<ProfileEdit>());
}

EnvironmentChange removeFromShells(const Home &home, Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    Settings settings = Settings::read(home);
    // If the record was lost, the line can still be found where we would put it.
    if (settings.edits.isEmpty())
        settings.edits = mapped(profileEditsFor(home), [](const ProfileEdit &edit) {
            return ProfileEdit{edit.file, edit.line};
        });
    EnvironmentChange change = settings.revertEdits([](const ProfileEdit &) { return true; });
    change.changed = pathExists(home.settings());
    for (const Tie &tie : std::as_const(settings.ties))
        removeTieScripts(home, tie);
    for (const QString &folder : std::as_const(settings.moduleFolders))
        change.findings << writeModulefiles(home, {}, folder).findings;
    for (const Shell shell : allShells)
        removePath(home.startupScript(shellName(shell)));
    removePath(home.settings());
    return change;
}

} // namespace cudawizard
