#include "core/environment/shell_profile.h"

#include "core/base/files.h"
#include "core/base/lists.h"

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
    if (logins.isEmpty() || QString::fromUtf8(readFileIfAny(logins.first())).contains(readsBashrc))
        return {home + "/.bashrc"};
    return {home + "/.bashrc", logins.first()};
}

} // namespace

std::optional<Shell> usersShell()
{
    if (QStringList{"csh", "tcsh", "nu", "pwsh", "xonsh"}.contains(shellProgram()))
        return std::nullopt;
    return shellProgram() == "fish" ? Shell::Fish : Shell::Posix;
}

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

QString activationCommand(const Toolkit &toolkit)
{
    const Shell shell = usersShell().value_or(Shell::Posix);
    return (shell == Shell::Fish ? "source " : ". ") + quoted(shell, toolkit.prefix + "/activate." + shellName(shell));
}

} // namespace cudawizard
