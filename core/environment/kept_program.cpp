#include "core/environment/kept_program.h"

#include "core/base/files.h"

#include <QDir>

namespace cudawizard {
namespace {

/// Tells one build from another, and our folder from one of the user's.
QByteArray buildId(const QString &folder)
{
    return readFileIfAny(folder + "/cudawizard-build-id");
}

QString runningCopy()
{
    return parentOf(QCoreApplication::applicationDirPath());
}

QString usersLink()
{
    return QDir::homePath() + "/.local/bin/cudawizard";
}

void copyProgram(const QString &folder)
{
    if (pathExists(folder) && buildId(folder).isEmpty())
        throw writeError(folder, Tr::tr("something else is there"));
    const QString fresh = folder + ".copy";
    removePath(fresh);
    std::error_code failure;
    std::filesystem::copy(native(runningCopy()), native(fresh), std::filesystem::copy_options::recursive, failure);
    if (failure)
        throw writeError(fresh, QString::fromStdString(failure.message()));
    if (!exchangePaths(fresh, folder)) {
        removePath(folder);
        renamePath(fresh, folder);
    }
    removePath(fresh);
}

} // namespace

bool isSingleFileCopy()
{
    return !buildId(runningCopy()).isEmpty();
}

QString keepProgram(const Home &home, bool linksForUser)
{
    if (buildId(home.program()) != buildId(runningCopy()))
        copyProgram(home.program());
    QString program = home.program() + "/bin/cudawizard";
    if (!pathExists(home.programLink())) {
        makeFolder(parentOf(home.programLink()));
        makeLink("../program/bin/cudawizard", home.programLink());
    }
    if (linksForUser && !home.isSystem() && !pathExists(usersLink()) && mayWriteIn(parentOf(usersLink())))
        makeLink(program, usersLink());
    return program;
}

bool removeKeptProgram(const Home &home)
{
    if (buildId(home.program()).isEmpty())
        return false;
    for (const QString &link : {usersLink(), home.programLink()}) {
        if (isInside(QFileInfo(link).symLinkTarget(), home.program()))
            removePath(link);
    }
    QDir().rmdir(parentOf(home.programLink()));
    // NFS keeps the files of a running program until it ends, and the single file needs the name to be free.
    renamePath(home.program(), home.program() + ".old." + QString::number(QCoreApplication::applicationPid()));
    for (const QString &folder : glob(home.root(), "program.old.*") + glob(home.root(), "program.new.*"))
        QDir(folder).removeRecursively();
    return true;
}

} // namespace cudawizard
