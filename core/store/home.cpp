#include "core/store/home.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/typed_path.h"
#include "core/catalog/catalog.h"

#include <QDir>

namespace cudawizard {

namespace {

/// Holds no toolkits, so that commands which only read still work.
constexpr auto nowhere = "/nonexistent/cudawizard";

QString chosenBy(const char *variable)
{
    try {
        return expandedPath(qEnvironmentVariable(variable), TypedIn::Shell);
    } catch (Error &error) {
        error.finding.message.prepend(variable + QString(": "));
        throw;
    }
}

} // namespace

Home Home::at(const QString &path)
{
    Home home(resolvedPath(path));
    home.m_isBehindLink = !linkTarget(QDir::cleanPath(path)).isEmpty();
    return home;
}

Home Home::locate()
{
    const QString chosen = chosenBy("CUDAWIZARD_HOME");
    return chosen.isEmpty() ? usual() : at(chosen);
}

Home Home::usual()
{
    const QString data = usersFolder(QStandardPaths::GenericDataLocation);
    const bool isKnown = !usersHomeFolder().isEmpty() || qgetenv("XDG_DATA_HOME").startsWith('/');
    return at(isKnown && !data.contains(QChar::ReplacementCharacter) ? data + "/cudawizard" : nowhere);
}

void Home::requireLocated() const
{
    if (m_root == nowhere) {
        throw usageError(
            "no-home",
            Tr::tr("There is no place for cudawizard's files, because HOME is not set to a folder with a UTF-8 name."),
            Tr::tr("Set HOME, or set CUDAWIZARD_HOME to a folder for them."));
    }
    requireReachable(m_root);
}

bool Home::isUsual() const
{
    return m_root == usual().root();
}

Home Home::system()
{
    const QString chosen = chosenBy("CUDAWIZARD_SYSTEM_HOME");
    return at(chosen.isEmpty() ? (onWindows ? qEnvironmentVariable("ProgramFiles") : "/opt") + "/cudawizard" : chosen);
}

QString Home::scratchIn(const QString &folder) const
{
    return childOf(folder, ".cudawizard-" + QString::number(Fingerprint::ofBytes(m_root.toUtf8()), 16));
}

Catalog loadCatalog(const Home &home, const QStringList &folders)
{
    return Catalog::load(folders, home.catalog());
}

} // namespace cudawizard
