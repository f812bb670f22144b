#include "core/environment/new_shells.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/ownership.h"
#include "core/base/process.h"
#include "core/base/typed_path.h"
#include "core/environment/kept_program.h"
#include "core/environment/python_hook.h"
#include "core/environment/shell_code.h"
#include "core/environment/startup_files.h"

namespace cudawizard {
namespace {

const QString startupHeading = "# The default toolkit of new shells. \"cudawizard use\" rewrites this file.\n";

QByteArray defaultCode(Shell shell, const Home &home, const Activation &activation)
{
    return (startupHeading + startupCode(shell, activation) + pythonHookCode(shell, home, activation)).toUtf8();
}

Owned startupScript(const Home &home, Shell shell)
{
    return Owned::marked(home.startupScript(shellName(shell)), startupHeading);
}

} // namespace

bool newShellsGet(const Home &home, const Activation &activation)
{
    // The hook that follows names this program, whose place is no change to the user.
    return std::ranges::all_of(allShells, [&](Shell shell) {
        return readFileIfAny(home.startupScript(shellName(shell))).startsWith(defaultCode(shell, home, activation));
    });
}

QList<PendingChange> pendingChanges(const Home &home, const Toolkit &)
{
    return mapped(missingProfileEdits(home), [](const ProfileEdit &edit) {
        return PendingChange{edit.file, edit.line};
    });
}

QStringList placesNeedingConsent(const Home &home, const Toolkit &)
{
    QStringList files = mapped(missingProfileEdits(home), &ProfileEdit::file);
    files.removeDuplicates();
    return files;
}

void requireRoomForScripts(const Home &home)
{
    for (const Shell shell : allShells)
        startupScript(home, shell);
}

EnvironmentChange reachNewShells(const Home &home, Settings &settings, const Toolkit *toolkit,
                                 const Activation &activation, bool mayEdit)
{
    EnvironmentChange change;
    change.changed = toolkit && !newShellsGet(home, activation);
    const bool editsProfiles = toolkit && mayEdit;
    const QString program = isSingleFileCopy() ? keepProgram(home, editsProfiles) : consoleProgram();
    if (activation.contains("LD_LIBRARY_PATH"))
        writePythonHook(home);
    for (const Shell shell : allShells) {
        QString hook = isSingleFileCopy() ? lastOnPathCode(shell, parentOf(home.programLink())) : QString();
        if (!home.isSystem() && !home.isUsual())
            hook += unlessSetCode(shell, "CUDAWIZARD_HOME", home.root());
        hook += hookCode(shell, program);
        startupScript(home, shell).write(defaultCode(shell, home, activation) + hook.toUtf8());
    }
    if (editsProfiles && !home.isSystem() && usersHomeFolder().isEmpty()) {
        change.findings << Finding{"profile-not-written", Severity::Warning,
                                   Tr::tr("New shells will not get the toolkit, because HOME is not set."),
                                   Tr::tr("Add this line to your shell's start-up yourself: %1")
                                       .arg(sourceLine(Shell::Posix, home.startupScript("sh")))};
    } else if (editsProfiles && !home.isSystem() && !usersShell()) {
        change.findings << Finding{"shell-unsupported", Severity::Warning,
                                   Tr::tr("New shells will not get the toolkit, because %1 is not bash, zsh or fish.")
                                       .arg(qEnvironmentVariable("SHELL")),
                                   Tr::tr("Start your shell inside it: %1").arg("cudawizard exec -- $SHELL")};
    }
    return change += settings.applyEdits(home, editsProfiles ? missingProfileEdits(home) : QList<ProfileEdit>());
}

EnvironmentChange leaveNewShells(const Home &home, Settings &settings)
{
    // The user may have moved the line to another of these files, or the record may be lost.
    settings.edits = linesOfOursInProfiles(home) + settings.edits;
    for (const Shell shell : allShells) {
        if (const std::optional<Owned> script = Owned::ifMarked(home.startupScript(shellName(shell)), startupHeading))
            script->remove();
    }
    removePythonHook(home);
    return settings.revertEdits([](const ProfileEdit &) { return true; });
}

QList<Finding> obstaclesInNewShells(const Home &, const Toolkit &)
{
    return {};
}

QString switchingCommand(const QString &reference)
{
    const Shell shell = usersShell().value_or(Shell::Posix);
    const QString name = hasFolder(reference) ? quoted(shell, reference) : reference;
    return shell == Shell::Fish ? "cudawizard env " + name + " --shell fish | source"
                                : "eval \"$(cudawizard env " + name + ")\"";
}

QString assignmentCommand(const QString &variable, const QString &value)
{
    return value.isEmpty() ? "unset " + variable : "export " + variable + '=' + shellQuote(value);
}

QString activationCommand(const Toolkit &toolkit)
{
    const Shell shell = usersShell().value_or(Shell::Posix);
    return (shell == Shell::Fish ? "source " : ". ") + quoted(shell, toolkit.prefix + "/activate." + shellName(shell));
}

} // namespace cudawizard
