#include "core/base/files.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QSaveFile>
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
    if (!file.open(QIODevice::ReadOnly))
        throw readError(path, file.errorString());
    QByteArray contents;
    for (QByteArray chunk; !(chunk = file.read(1 << 15)).isEmpty();) {
        contents += chunk;
        if (contents.size() > limit)
            throw readError(path, Tr::tr("it is larger than %1").arg(formatBytes(limit)));
    }
    return contents;
}

QByteArray readFileIfAny(const QString &path)
{
    try {
        return path.isEmpty() ? QByteArray() : readFile(path);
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

Error writeError(const QString &path, const QString &reason)
{
    return {"write-failed", Tr::tr("Cannot write %1: %2.").arg(path, reason),
            Tr::tr("Check the free space, quota and permissions there, or choose another place with --prefix.")};
}

void writeFile(const QString &path, const QByteArray &contents)
{
    if (QFileInfo::exists(path) && readFileIfAny(path) == contents)
        return;
    makeFolder(parentOf(path));
    QSaveFile file(path);
    const auto save = [&] {
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            throw writeError(path, file.errorString());
        writeAll(file, contents);
        requireStored(file);
        return file.commit();
    };
    if (!patiently(save))
        throw writeError(path, file.errorString());
}

void writeJson(const QString &path, const QJsonObject &json)
{
    writeFile(path, QJsonDocument(json).toJson());
}

void openForWriting(QFile &file, QIODevice::OpenMode mode)
{
    // Unbuffered, so that a failed write shows at once and not in a later, unchecked close.
    if (!file.open(mode | QIODevice::Unbuffered))
        throw writeError(file.fileName(), file.errorString());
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
