#include "core/sources/installer_tree.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/lists.h"
#include "core/base/overwrite.h"

#include <QDir>
#include <QJsonDocument>

namespace cudawizard {
namespace {

/// From 10.1, each part has its own links to targets/.
bool isLinkToTargets(const QString &folder, const QString &path)
{
    return (path == "include" || path == "lib64") && QFileInfo(folder + '/' + path).isSymLink();
}

/// The target, relative to the link. Empty if it is not in the tree.
QString portableTarget(const QString &tree, const QString &alias, const QString &path)
{
    QString target = linkTarget(tree + '/' + path);
    if (isInside(target, alias))
        target = tree + target.mid(alias.size());
    const QDir folder(parentOf(tree + '/' + path));
    const QString absolute = QDir::cleanPath(folder.absoluteFilePath(target));
    return isInside(absolute, tree) && isInside(QFileInfo(absolute).canonicalFilePath(), resolvedPath(tree))
               ? folder.relativeFilePath(absolute)
               : QString();
}

/// As in "nsight-systems-2023.4.4", which is where the tool's script in bin/ looks.
QString toolFolder(const QString &builds, const QJsonObject &versions, const QString &part)
{
    const QString tool = QString(part).replace('_', '-');
    const QRegularExpression spelledOut('/' + QRegularExpression::escape(tool) + R"(-(\d+\.\d+\.\d+)/)");
    for (const QString &script : glob(builds, "integration/" + tool + "/*")) {
        if (const QRegularExpressionMatch match = spelledOut.match(readFileIfAny(script)); match.hasMatch())
            return tool + '-' + match.captured(1);
    }
    // The other scripts take the newest of whatever numbers they find.
    return tool + '-' + versions[part]["version"].toString("0.0.0").section('.', 0, 2);
}

Entry adoptFile(const QString &tree, const QString &path, const Job &job)
{
    QFile file(tree + '/' + path);
    const bool isExecutable = file.permissions().testFlag(QFile::ExeOwner);
    // Just in the past, so that a change in the same second still shows.
    const QDateTime time = QDateTime::currentDateTimeUtc().addSecs(-2);
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    if (file.open(QIODevice::ReadWrite))
        file.setFileTime(time, QFileDevice::FileModificationTime);
    const QFile::Permissions readable = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther;
    file.setPermissions(isExecutable ? readable | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther : readable);
    return {
        path,        Entry::Type::File, file.size(), time.toSecsSinceEpoch(), Fingerprint::ofFile(file.fileName(), job),
        isExecutable};
}

} // namespace

void mergeIntoTree(const QString &folder, const QString &tree)
{
    makeFolder(tree);
    for (const QString &path : listTree(folder)) {
        const QFileInfo info(folder + '/' + path);
        if (info.isDir() && !info.isSymLink()) {
            QFile::setPermissions(info.filePath(), info.permissions() | QFile::WriteOwner);
            makeFolder(tree + '/' + path);
        } else if (!isLinkToTargets(folder, path) && !QFileInfo(tree + '/' + path).isDir()) {
            renamePath(info.filePath(), tree + '/' + path);
        }
    }
}

void mergeBuilds(const QString &builds, const QString &tree)
{
    static const QRegularExpression leftOut(R"(^(bin|integration|cuda[-_]samples|nvidia[-_].*|NVIDIA-.*)$)");
    const QJsonObject versions = QJsonDocument::fromJson(readFileIfAny(builds + "/version.json")).object();
    for (const QString &part : glob(builds, "*")) {
        const QString name = fileNameOf(part);
        if (name.contains(leftOut))
            continue;
        if (!QFileInfo(part).isDir())
            renamePath(part, tree + '/' + name);
        else if (name.startsWith("nsight_"))
            mergeIntoTree(part, tree + '/' + toolFolder(builds, versions, name));
        else
            mergeIntoTree(part, tree);
    }
    // The scripts that start the tools which have folders of their own.
    for (const QString &launchers : glob(builds, "integration/*"))
        mergeIntoTree(launchers, tree + "/bin");
    for (const QString &target : glob(tree, "targets/*-linux")) {
        for (const auto &[link, folder] : {std::pair("/include", "/include"), std::pair("/lib64", "/lib")}) {
            if (!pathExists(tree + link))
                makeLink("targets/" + fileNameOf(target) + folder, tree + link);
        }
    }
}

QStringList describeFiles(const QString &tree)
{
    return mapped(listTree(tree), [&](const QString &path) {
        const QFileInfo info(tree + '/' + path);
        return QString("%1 %2 %3").arg(info.size()).arg(info.metadataChangeTime().toMSecsSinceEpoch()).arg(path);
    });
}

QList<Entry> adoptInstalledTree(const QString &tree, const QString &alias, const Job &job)
{
    static const QRegularExpression uninstaller(R"(^(bin/(cuda-uninstaller|\.?uninstall.*)|install-linux\.pl)$)");
    QList<Entry> entries;
    for (const QString &path : listTree(tree)) {
        const QFileInfo info(tree + '/' + path);
        if (info.isSymbolicLink()) {
            const QString target = portableTarget(tree, alias, path);
            removePath(info.filePath());
            if (!target.isEmpty()) {
                makeLink(target, info.filePath());
                entries << Entry{.path = path, .type = Entry::Type::Link, .target = target};
            }
        } else if (info.isDir()) {
            QFile::setPermissions(info.filePath(), info.permissions() | QFile::WriteOwner);
            entries << Entry{path, Entry::Type::Folder};
        } else if (info.isFile() && !path.contains(uninstaller)) {
            entries << adoptFile(tree, path, job);
        } else {
            removePath(info.filePath());
        }
    }
    return entries;
}

} // namespace cudawizard
