#include "core/environment/autostart.h"
#include "core/environment/registry_windows.h"
#include <QCoreApplication>

namespace cudawizard {
namespace {

RegistryKey runKey()
{
    return {HKEY_CURRENT_USER, R"(Software\Microsoft\Windows\CurrentVersion\Run)"};
}

} // namespace

bool startsAtLogin()
{
    return runKey().read("cudawizard").has_value();
}

void setStartsAtLogin(bool starts)
{
    const QString program = QDir::toNativeSeparators(QCoreApplication::applicationDirPath() + "/cudawizard-gui.exe");
    runKey().write("cudawizard", starts ? std::optional(RegistryValue{'"' + program + "\" --tray"}) : std::nullopt);
}

} // namespace cudawizard
