#include "app/gui/desktop.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/environment/activation.h"
#include "core/environment/new_shells.h"
#include "core/store/home.h"

#include <QDir>

namespace cudawizard {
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

} // namespace cudawizard
