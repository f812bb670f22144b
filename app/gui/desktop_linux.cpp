#include "app/gui/desktop.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/environment/activation.h"
#include "core/environment/shell_profile.h"
#include "core/store/home.h"

#include <QDir>

namespace cudawizard {
namespace {

/// An argument of an Exec line is escaped for that line, and then again as a string of the desktop file.
QString execArgument(QString text)
{
    static const QRegularExpression special(R"((["`$\\]))");
    return '"' + text.replace(special, "\\\\1").replace('\\', "\\\\").replace('%', "%%").replace('\n', "\\n") + '"';
}

} // namespace

void openTerminal(const Toolkit &toolkit)
{
    const QProcessEnvironment environment = activated(QProcessEnvironment::systemEnvironment(), activationOf(&toolkit));
    const QStringList names{environment.value("TERMINAL"),
                            "x-terminal-emulator",
                            "gnome-terminal",
                            "ptyxis",
                            "konsole",
                            "xfce4-terminal",
                            "xterm"};
    for (const QString &name : names) {
        QProcess terminal;
        terminal.setProgram(findProgram(name, environment));
        terminal.setProcessEnvironment(environment);
        terminal.setWorkingDirectory(QDir::homePath());
        if (!terminal.program().isEmpty() && terminal.startDetached())
            return;
    }
    throw Error("no-terminal", Tr::tr("No terminal program was found."),
                Tr::tr("Open one yourself, and run: %1").arg(activationCommand(toolkit)));
}

bool startsAtLogin()
{
    return pathExists(Home::locate().autostartEntry());
}

void setStartsAtLogin(bool starts)
{
    const Home home = Home::locate();
    if (!starts)
        return removePath(home.autostartEntry());
    const QString command =
        "env " + execArgument("CUDAWIZARD_HOME=" + home.root()) + ' ' + execArgument(consoleProgram()) + " tray";
    writeFile(home.autostartEntry(),
              ("[Desktop Entry]\nType=Application\nName=cudawizard\nExec=" + command + '\n').toUtf8());
}

} // namespace cudawizard
