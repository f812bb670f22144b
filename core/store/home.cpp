#include "core/store/home.h"

#include "core/base/files.h"
#include "core/base/hash.h"

#include <QStandardPaths>

namespace cudawizard {

namespace {

QString usualRoot()
{
    return resolvedPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/cudawizard");
}

} // namespace

Home Home::locate()
{
    const QString chosen = qEnvironmentVariable("CUDAWIZARD_HOME");
    return Home(chosen.isEmpty() ? usualRoot() : resolvedPath(chosen));
}

bool Home::isUsual() const
{
    return m_root == usualRoot();
}

Home Home::system()
{
    const QString chosen = qEnvironmentVariable("CUDAWIZARD_SYSTEM_HOME");
    return Home(resolvedPath(
        chosen.isEmpty() ? (onWindows ? qEnvironmentVariable("ProgramFiles") : "/opt") + "/cudawizard" : chosen));
}

QString Home::scratchIn(const QString &folder) const
{
    return childOf(folder, ".cudawizard-" + QString::number(Fingerprint::ofBytes(m_root.toUtf8()), 16));
}

} // namespace cudawizard
