#include "core/environment/new_shells.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/environment/kept_program.h"
#include "core/environment/shell_code.h"

#include <QDir>
#include <QStandardPaths>

namespace cudawizard {
namespace {

QString shellProgram()
{
    return fileNameOf(qEnvironmentVariable("SHELL", "bash"));
}

QStringList startupFiles()
{
    const QString home = QDir::homePath();
    const QString shell = shellProgram();
    if (shell == "fish")
        return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                "/fish/conf.d/cudawizard.fish"};
    if (shell == "zsh") {
        const QString folder = qEnvironmentVariable("ZDOTDIR");
        return {(folder.isEmpty() ? home : folder) + "/.zshrc"};
    }
    if (QStringList{"sh", "dash", "ksh"}.contains(shell))
        return {home + "/.profile"};

    // A login bash, as over ssh, reads only the first of these, which usually goes on to .bashrc.
    const QStringList logins = glob(home, ".bash_profile") + glob(home, ".bash_login") + glob(home, ".profile");
    static const QRegularExpression readsBashrc("^[^#\\n]*\\.bashrc", QRegularExpression::MultilineOption);
    const QString login = logins.value(0, home + "/.profile");
    if (QString::fromUtf8(readFileIfAny(login)).contains(readsBashrc))
        return {home + "/.bashrc"};
    return {home + "/.bashrc", login};
}

/// The one that SHELL names. Nothing for a shell that we cannot serve.
std::optional<Shell> usersShell()
{
    if (QStringList{"csh", "tcsh", "nu", "pwsh", "xonsh"}.contains(shellProgram()))
        return std::nullopt;
    return shellProgram() == "fish" ? Shell::Fish : Shell::Posix;
}

/// Present or not. Empty where we cannot serve the shell.
QList<ProfileEdit> profileEditsFor(const Home &home)
{
    const std::optional<Shell> shell = home.isSystem() ? Shell::Posix : usersShell();
    if (!shell)
        return {};
    return mapped(home.isSystem() ? QStringList{"/etc/profile.d/cudawizard.sh"} : startupFiles(),
                  [&](const QString &file) {
                      return ProfileEdit::plan(file, sourceLine(*shell, home.startupScript(shellName(*shell))));
                  });
}

QByteArray defaultCode(Shell shell, const Activation &activation)
{
    return ("# The default toolkit of new shells. \"cudawizard use\" rewrites this file.\n" +
            startupCode(shell, activation))
        .toUtf8();
}

} // namespace

bool newShellsGet(const Home &home, const Activation &activation)
{
    // The hook that follows names this program, whose place is no change to the user.
    return std::ranges::all_of(allShells, [&](Shell shell) {
        return readFileIfAny(home.startupScript(shellName(shell))).startsWith(defaultCode(shell, activation));
    });
}

QList<PendingChange> pendingChanges(const Home &home, const Toolkit &)
{
    return mapped(filtered(profileEditsFor(home), [](const ProfileEdit &edit) { return !edit.isPresent(); }),
                  [](const ProfileEdit &edit) {
                      return PendingChange{edit.file, edit.line};
                  });
}

EnvironmentChange reachNewShells(const Home &home, Settings &settings, const Toolkit *toolkit,
                                 const Activation &activation, bool mayEdit)
{
    EnvironmentChange change;
    change.changed = toolkit && !newShellsGet(home, activation);
    const bool editsProfiles = toolkit && mayEdit;
    const QString program = isSingleFileCopy() ? keepProgram(home, editsProfiles) : consoleProgram();
    for (const Shell shell : allShells) {
        QString hook = isSingleFileCopy() ? lastOnPathCode(shell, parentOf(home.programLink())) : QString();
        if (!home.isSystem() && !home.isUsual())
            hook += unlessSetCode(shell, "CUDAWIZARD_HOME", home.root());
        hook += hookCode(shell, program);
        writeFile(home.startupScript(shellName(shell)), defaultCode(shell, activation) + hook.toUtf8());
    }
    if (editsProfiles && profileEditsFor(home).isEmpty()) {
        change.findings << Finding{"shell-unsupported", Severity::Warning,
                                   Tr::tr("New shells will not get the toolkit, because %1 is not bash, zsh or fish.")
                                       .arg(qEnvironmentVariable("SHELL")),
                                   Tr::tr("Start your shell inside it: %1").arg("cudawizard exec -- $SHELL")};
    }
    return change += settings.applyEdits(home, editsProfiles ? profileEditsFor(home) : QList<ProfileEdit>());
}

EnvironmentChange leaveNewShells(const Home &home, Settings &settings)
{
    // If the record was lost, the line can still be found where we would put it.
    if (settings.edits.isEmpty())
        settings.edits = mapped(profileEditsFor(home), [](const ProfileEdit &edit) {
            return ProfileEdit{edit.file, edit.line};
        });
    for (const Shell shell : allShells)
        removePath(home.startupScript(shellName(shell)));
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
