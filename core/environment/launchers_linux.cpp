#include "core/environment/launchers.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/environment/kept_program.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace cudawizard {
namespace {

/// An argument of an Exec line is escaped for that line, and then again as a string of the desktop file.
QString execArgument(QString text)
{
    static const QRegularExpression special(R"((["`$\\]))");
    return '"' + text.replace(special, "\\\\1").replace('\\', "\\\\").replace('%', "%%").replace('\n', "\\n") + '"';
}

QString execCommand(const Home &home)
{
    return "env " + execArgument("CUDAWIZARD_HOME=" + home.root()) + ' ' + execArgument(consoleProgram());
}

QString menuEntryPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) + "/cudawizard.desktop";
}

QString entryPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/autostart/cudawizard.desktop";
}

} // namespace

bool startsAtLogin()
{
    return pathExists(entryPath());
}

void setStartsAtLogin(bool starts)
{
    if (!starts)
        return removePath(entryPath());
    const QString command = execCommand(Home::locate()) + " tray";
    writeFile(entryPath(), ("[Desktop Entry]\nType=Application\nName=cudawizard\nExec=" + command + '\n').toUtf8());
}

bool lacksMenuEntry()
{
    return isSingleFileCopy() && !pathExists(menuEntryPath());
}

void addMenuEntry(const Home &home)
{
    const QString share = home.program() + "/share";
    QString icon = share + "/icons/hicolor/256x256/apps/cudawizard.png";
    QString entry = readText(share + "/applications/cudawizard.desktop");
    entry.replace("Icon=cudawizard", "Icon=" + icon.replace('\\', "\\\\").replace('\n', "\\n"))
        .replace("Exec=cudawizard", "Exec=" + execCommand(home));
    writeFile(menuEntryPath(), entry.toUtf8());
}

void removeMenuEntry(const Home &home)
{
    if (readFileIfAny(menuEntryPath()).contains(execArgument("CUDAWIZARD_HOME=" + home.root()).toUtf8()))
        removePath(menuEntryPath());
}

} // namespace cudawizard
