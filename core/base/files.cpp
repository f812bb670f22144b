#include "core/base/files.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QTextStream>

namespace cudawizard {
Error readError(const QString &path, const QString &reason)
{
    return usageError("unreadable-file", Tr::tr("Cannot read %1: %2.").arg(path, reason),
                      Tr::tr("Check the path and its permissions."));
}

QByteArray readFile(const QString &path, qint64 limit)
{
    QFile file(path);
    if (!openForReading(file))
        throw readError(path, file.errorString());
    QByteArray contents;
    while (awaitInput(file)) {
        const QByteArray chunk = file.read(1 << 15);
        if (chunk.isEmpty())
            return contents;
        contents += chunk;
        if (contents.size() > limit)
            throw readError(path, Tr::tr("it is larger than %1").arg(formatBytes(limit)));
    }
    throw cancellation();
}

QByteArray readFileIfAny(const QString &path)
{
    try {
        return QFileInfo(path).isFile() ? readFile(path) : QByteArray();
    } catch (const Error &) {
        return {};
    }
}

QString readText(const QString &path, qint64 limit)
{
    return QTextStream(readFile(path, limit)).readAll();
}

QJsonObject readJson(const QString &path)
{
    const QByteArray text = readText(path).toUtf8();
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(text, &problem);
    if (!document.isObject()) {
        const QString reason = document.isArray() ? Tr::tr("expected an object") : problem.errorString();
        const qsizetype line = text.left(problem.offset).count('\n') + 1;
        throw usageError("bad-json",
                         Tr::tr("%1, line %2: not valid JSON (%3).").arg(path, QString::number(line), reason),
                         Tr::tr("Correct the file, or create it again."));
    }
    return document.object();
}

void requireKnownFormat(const QJsonObject &json, int known, const QString &path)
{
    if (json["format"].toInt() > known) {
        throw Error("newer-format", Tr::tr("%1 was written by a newer cudawizard, and is left untouched.").arg(path),
                    Tr::tr("Use the newer cudawizard for it."));
    }
}

Error writeError(const QString &path, const QString &reason)
{
    return {"write-failed", Tr::tr("Cannot write %1: %2.").arg(path, reason),
            Tr::tr("Check the free space, quota and permissions there, or choose another place with --prefix.")};
}

void requireReachable(const QString &path)
{
    if (const QString link = deadLinkIn(path); !link.isEmpty()) {
        throw Error("dead-link", Tr::tr("%1 is a link to %2, which is not there.").arg(link, linkTarget(link)),
                    Tr::tr("Bring that disk or folder back, or remove the link."));
    }
}

void openForWriting(QFile &file, QIODevice::OpenMode mode)
{
    // Unbuffered, so that a failed write shows at once and not in a later, unchecked close.
    const bool isForAnother = actsForAnotherUser() && !pathExists(file.fileName());
    if (!file.open(mode | QIODevice::Unbuffered))
        throw writeError(file.fileName(), file.errorString());
    if (isForAnother)
        handToUser(file.fileName());
}

void writeAll(QFileDevice &file, QByteArrayView bytes)
{
    // The write that fills a disk is merely short; only the next one gives the reason.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            throw writeError(file.fileName(), file.errorString());
        bytes = bytes.sliced(written);
    }
}

bool removeFolderIfEmpty(const QString &path)
{
    // Whoever started us there would be left in a folder that is gone.
    return !isSamePlace(path, ".") && QDir().rmdir(path);
}

bool isSamePlace(const QString &first, const QString &second)
{
    const FileIdentity identity = fileIdentity(first);
    return identity.hardLinks > 0 && identity.id == fileIdentity(second).id;
}

QString parentOf(const QString &path)
{
    return QFileInfo(path).path();
}

QString childOf(const QString &folder, const QString &name)
{
    return QDir::cleanPath(folder + '/' + name);
}

QString fileNameOf(const QString &path)
{
    return path.mid(path.lastIndexOf('/') + 1);
}

QString nearestExistingFolder(const QString &path)
{
    QString folder = path;
    while (!QFileInfo(folder).isDir() && parentOf(folder) != folder)
        folder = parentOf(folder);
    return folder;
}

QString deadLinkIn(const QString &path)
{
    for (QString part = path; !QFileInfo::exists(part) && parentOf(part) != part; part = parentOf(part)) {
        if (!linkTarget(part).isEmpty())
            return part;
    }
    return {};
}

bool isInside(const QString &path, const QString &folder)
{
    return (path + '/').startsWith(folder + '/', pathCase);
}

bool hasFolder(const QString &text)
{
    return QDir::fromNativeSeparators(text).contains('/');
}

QStringList glob(const QString &folder, const QString &pattern)
{
    QStringList paths{folder};
    for (const QString &part : pattern.split('/', Qt::SkipEmptyParts)) {
        QStringList children;
        for (const QString &path : std::as_const(paths)) {
            const QDir parent(path.isEmpty() ? "/" : path);
            if (!part.contains('*') && !part.contains('?')) {
                if (pathExists(parent.filePath(part)))
                    children << parent.filePath(part);
                continue;
            }
            QDir::Filters kinds = QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot;
            kinds.setFlag(QDir::CaseSensitive, !onWindows);
            for (const QString &name : parent.entryList({part}, kinds, QDir::Name)) {
                if (!name.startsWith('.') || part.startsWith('.'))
                    children << parent.filePath(name);
            }
        }
        paths = children;
    }
    return paths;
}

QStringList childrenOf(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

QStringList listTree(const QString &folder)
{
    QStringList paths;
    QDirIterator walk(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                      QDirIterator::Subdirectories);
    while (walk.hasNext())
        paths << walk.next().mid(folder.size() + 1);
    paths.sort();
    return paths;
}

qint64 treeSize(const QString &path)
{
    qint64 bytes = QFileInfo(path).isFile() ? QFileInfo(path).size() : 0;
    QDirIterator walk(path, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (walk.hasNext())
        bytes += walk.nextFileInfo().size();
    return bytes;
}

} // namespace cudawizard
