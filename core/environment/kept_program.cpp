#include "core/environment/kept_program.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/ownership.h"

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

/// The build lists its files. One of release 0.1.0 does not, and all in it counts as its own.
ListedTree programTree(const QString &folder)
{
    const QString list = QString::fromUtf8(readFileIfAny(folder + "/cudawizard-files"));
    const QStringList paths = list.isEmpty() ? listTree(folder) : list.split('\n', Qt::SkipEmptyParts);
    QList<Entry> entries = mapped(paths, [](const QString &path) { return Entry{path}; });
    const QStringList records{"cudawizard-files", "cudawizard-build-id"};
    entries.removeIf([&](const Entry &entry) { return records.contains(entry.path) || !staysInside(entry.path); });
    return {folder, entries, records};
}

void discardProgram(const QString &folder)
{
    const ListedTree tree = programTree(folder);
    tree.removeListed({}, ListedTree::Edits::Delete);
    tree.removeRecords();
    // The user's files have kept the folder, or NFS does until the program ends. The name must be free.
    for (QString aside = folder + ".old"; pathExists(folder); aside += ".old") {
        if (!pathExists(aside))
            moveFolder(folder, aside);
    }
}

void copyProgram(const QString &folder)
{
    if (pathExists(folder) && buildId(folder).isEmpty())
        throw inTheWay(folder);
    const Owned fresh = Owned::claimEmpty(folder + ".copy");
    std::error_code failure;
    std::filesystem::copy(native(runningCopy()), native(fresh.path()), std::filesystem::copy_options::recursive,
                          failure);
    if (failure)
        throw writeError(fresh.path(), QString::fromStdString(failure.message()));
    if (pathExists(folder))
        discardProgram(folder);
    fresh.moveTo(folder);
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
        if (const std::optional<Owned> ours = Owned::ifLinkInto(link, home.program()))
            ours->remove();
    }
    removeFolderIfEmpty(parentOf(home.programLink()));
    discardProgram(home.program());
    return true;
}

void followKeptProgram(const Home &former, const Home &home)
{
    if (const std::optional<Owned> link = Owned::ifLinkInto(usersLink(), former.program())) {
        link->remove();
        makeLink(home.program() + "/bin/cudawizard", usersLink());
    }
}

} // namespace cudawizard
