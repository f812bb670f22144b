#include "core/environment/startup_files.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/base/typed_path.h"
#include "core/environment/shell_text.h"

namespace cudawizard {
namespace {

constexpr auto profileOfAllUsers = "/etc/profile.d/cudawizard.sh";

QString inUsersHome(const QString &name)
{
    return childOf(usersHomeFolder(), name);
}

QString zshFile(const QString &name)
{
    const QString folder = qEnvironmentVariable("ZDOTDIR");
    return folder.isEmpty() ? inUsersHome(name) : childOf(expandedPath(folder, TypedIn::Shell), name);
}

QString fishFile(const QString &name)
{
    return usersFolder(QStandardPaths::GenericConfigLocation) + "/fish/" + name;
}

QString startupLine(const Home &home, Shell shell)
{
    return sourceLine(shell, home.startupScript(shellName(shell)));
}

/// Every script reads .zshenv too, and must keep what its caller has put on PATH.
QString zshenvLine(const Home &home)
{
    return QString("[ -n \"${%1-}\" ] || ").arg(activeVariable) + startupLine(home, Shell::Posix);
}

QList<ProfileEdit> bashEdits(const QString &line)
{
    // A login bash reads only the first of these.
    const QStringList logins =
        filtered(QStringList{inUsersHome(".bash_profile"), inUsersHome(".bash_login")}, pathExists);
    return {ProfileEdit::plan(inUsersHome(".bashrc"), line),
            ProfileEdit::plan(logins.value(0, inUsersHome(".profile")), line)};
}

/// Whether a command that starts there is part of no other. The shell reads the file that far, and runs nothing.
bool isAtTopLevel(const QString &file, qsizetype offset)
{
    const QString parser = shellProgram() == "zsh" ? "zsh -f -n" : "bash -O extglob -n";
    Command command{"/bin/sh", {"-c", "head -c \"$0\" \"$1\" | " + parser, QString::number(offset), file}};
    command.environment.remove("BASH_ENV");
    // A locale that is not installed would be a complaint too.
    command.environment.insert("LC_ALL", "C");
    const ProcessResult result = runProcess(command);
    return result.ok() && result.errors.isEmpty() && !endsInContinuation(readFileIfAny(file).first(offset));
}

/// Whether the user has put a condition around our line, which a second line would undo.
bool isUnderCondition(const ProfileEdit &edit)
{
    const QByteArray script = readFileIfAny(edit.file);
    const std::optional<qsizetype> start = firstUseOf(edit.line.toUtf8(), script);
    return start && (isPartOfLongerLine(edit.line.toUtf8(), script, *start) || !isAtTopLevel(edit.file, *start));
}

/// For a command over ssh, bash reads .bashrc only as far as its guard.
QList<ProfileEdit> sshEdits(const QString &line)
{
    const QString file = inUsersHome(".bashrc");
    const QByteArray script = readFileIfAny(file);
    const qsizetype ours = firstUseOf(line.toUtf8(), script).value_or(script.size());
    for (const qsizetype guard : interactiveGuardsIn(script)) {
        if (guard <= ours && isAtTopLevel(file, guard))
            return {ProfileEdit::planAt(file, line, guard)};
    }
    return {};
}

} // namespace

QString shellProgram()
{
    return fileNameOf(qEnvironmentVariable("SHELL", "bash"));
}

std::optional<Shell> usersShell()
{
    if (QStringList{"csh", "tcsh", "nu", "pwsh", "xonsh"}.contains(shellProgram()))
        return std::nullopt;
    return shellProgram() == "fish" ? Shell::Fish : Shell::Posix;
}

QStringList allStartupFiles()
{
    if (usersHomeFolder().isEmpty())
        return {};
    return mapped(QStringList{".bashrc", ".bash_aliases", ".bash_profile", ".bash_login", ".profile", ".zshenv"},
                  inUsersHome) +
           mapped(QStringList{".zshenv", ".zprofile", ".zshrc", ".zlogin"}, zshFile) +
           mapped(QStringList{"conf.d/cudawizard.fish", "config.fish"}, fishFile) +
           glob(usersHomeFolder(), ".bashrc.d/*");
}

QList<ProfileEdit> missingProfileEdits(const Home &home)
{
    const QString line = startupLine(home, Shell::Posix);
    const QString shell = shellProgram();
    QList<ProfileEdit> edits;
    QList<ProfileEdit> forSsh;
    if (home.isSystem()) {
        edits << ProfileEdit::plan(profileOfAllUsers, line);
    } else if (usersHomeFolder().isEmpty() || !usersShell()) {
        return {};
    } else if (shell == "fish") {
        edits << ProfileEdit::plan(fishFile("conf.d/cudawizard.fish"), startupLine(home, Shell::Fish));
    } else if (shell == "zsh") {
        // Over ssh, ZDOTDIR has no value until the file in HOME gives it one.
        const QString first = inUsersHome(".zshenv");
        edits << ProfileEdit::plan(zshFile(".zshrc"), line) << ProfileEdit::plan(zshFile(".zprofile"), line)
              << ProfileEdit::plan(pathExists(first) ? first : zshFile(".zshenv"), zshenvLine(home));
    } else if (QStringList{"sh", "dash", "ksh"}.contains(shell)) {
        edits << ProfileEdit::plan(inUsersHome(".profile"), line);
    } else {
        edits = bashEdits(line);
        forSsh = sshEdits(line);
    }
    // Two of them may be links to one file.
    QList<ProfileEdit> missing;
    for (const ProfileEdit &edit : std::as_const(edits)) {
        if (!edit.isPresent() &&
            !findIf(missing, [&](const ProfileEdit &other) { return isSamePlace(other.file, edit.file); }))
            missing << edit;
    }
    missing << forSsh;
    return missing.isEmpty() || std::ranges::any_of(edits, isUnderCondition) ? QList<ProfileEdit>() : missing;
}

QList<ProfileEdit> linesOfOursInProfiles(const Home &home)
{
    QList<ProfileEdit> lines;
    for (const QString &file : home.isSystem() ? QStringList{profileOfAllUsers} : allStartupFiles()) {
        // The longer line last, since edits are reverted from the end.
        for (const QString &line : {startupLine(home, Shell::Fish), startupLine(home, Shell::Posix), zshenvLine(home)})
            lines << ProfileEdit{file, line};
    }
    return filtered(lines, [](const ProfileEdit &edit) { return edit.isPresent(); });
}

} // namespace cudawizard
