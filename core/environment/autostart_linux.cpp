#include "core/base/files.h"
#include "core/base/process.h"
#include "core/environment/autostart.h"
#include "core/store/home.h"
#include <QStandardPaths>

namespace cudawizard {
namespace {

/// An argument of an Exec line is escaped for that line, and then again as a string of the desktop file.
QString execArgument(QString text)
{
    static const QRegularExpression special(R"((["`$\\]))");
    return '"' + text.replace(special, "\\\\1").replace('\\', "\\\\").replace('%', "%%").replace('\n', "\\n") + '"';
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
    const Home home = Home::locate();
    if (!starts)
        return removePath(entryPath());
    const QString command =
        "env " + execArgument("CUDAWIZARD_HOME=" + home.root()) + ' ' + execArgument(consoleProgram()) + " tray";
    writeFile(entryPath(), ("[Desktop Entry]\nType=Application\nName=cudawizard\nExec=" + command + '\n').toUtf8());
}

} // namespace cudawizard
