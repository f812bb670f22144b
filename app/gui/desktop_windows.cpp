#include "app/gui/desktop.h"
#include "core/base/win32_windows.h"
#include "core/environment/activation.h"
#include "core/environment/new_shells.h"
#include <QProcess>

namespace cudawizard {

void openTerminal(const Toolkit &toolkit)
{
    QProcess terminal;
    terminal.setProcessEnvironment(activated(QProcessEnvironment::systemEnvironment(), activationOf(&toolkit)));
    terminal.setProgram(qEnvironmentVariable("ComSpec", "cmd.exe"));
    terminal.setWorkingDirectory(QDir::homePath());
    terminal.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments *arguments) {
        arguments->flags = (arguments->flags & ~DWORD(CREATE_NO_WINDOW)) | CREATE_NEW_CONSOLE;
        arguments->startupInfo->dwFlags &= ~DWORD(STARTF_USESTDHANDLES);
    });
    if (!terminal.startDetached())
        throw Error("no-terminal", Tr::tr("No terminal program was found."),
                    Tr::tr("Open one yourself, and run: %1").arg(activationCommand(toolkit)));
}

} // namespace cudawizard
