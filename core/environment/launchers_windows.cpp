#include "core/environment/launchers.h"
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

bool lacksMenuEntry()
{
    return false;
}

void addMenuEntry(const Home &) {}

void removeMenuEntry(const Home &) {}

} // namespace cudawizard
