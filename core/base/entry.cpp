#include "core/base/entry.h"

#include "core/base/files.h"
#include "core/base/hash.h"

#include <QDir>
#include <QJsonDocument>

namespace cudawizard {
namespace {

const Names<Entry::Type> typeName{
    {Entry::Type::File, "file"}, {Entry::Type::Folder, "folder"}, {Entry::Type::Link, "link"}};

} // namespace

bool staysInside(const QString &path)
{
    const QString clean = QDir::cleanPath(path);
    return !clean.isEmpty() && !QDir::isAbsolutePath(clean) && clean != ".." && !clean.startsWith("../");
}

void writeEntries(const QString &path, const QList<Entry> &entries)
{
    QJsonArray rows;
    for (const Entry &entry : entries) {
        QJsonArray row{entry.path, typeName(entry.type)};
        if (entry.type == Entry::Type::File)
            row << entry.size << entry.modified << QString::number(entry.fingerprint, 16) << entry.isExecutable;
        else if (entry.type == Entry::Type::Link)
            row << entry.target;
        rows.append(row);
    }
    QFile file(path);
    openForWriting(file, QIODevice::WriteOnly | QIODevice::NewOnly);
    writeAll(file, QJsonDocument(QJsonObject{{"format", 1}, {"entries", rows}}).toJson(QJsonDocument::Compact));
}

QList<Entry> readEntries(const QString &path)
{
    const auto damaged = [&] {
        return Error("damaged-record", Tr::tr("The list of files %1 is missing or damaged.").arg(path),
                     Tr::tr("Run \"cudawizard repair\" on the toolkit."));
    };
    const QJsonDocument document = QJsonDocument::fromJson(readFileIfAny(path));
    requireKnownFormat(document.object(), 1, path);
    if (document["format"] != 1 || !document["entries"].isArray())
        throw damaged();
    QList<Entry> entries;
    for (const QJsonValue row : document["entries"].toArray()) {
        const std::optional<Entry::Type> type = typeName.parse(row[1].toString());
        if (!type || !staysInside(row[0].toString()))
            throw damaged();
        entries << Entry{row[0].toString(),
                         *type,
                         row[2].toInteger(),
                         row[3].toInteger(),
                         row[4].toString().toULongLong(nullptr, 16),
                         row[5].toBool(),
                         *type == Entry::Type::Link ? row[2].toString() : QString()};
    }
    return entries;
}

bool isIntact(const QString &root, const Entry &entry, Scrutiny scrutiny, const Job &job)
{
    const QString path = root + '/' + entry.path;
    if (entry.type == Entry::Type::Link)
        return linkTarget(path) == entry.target;
    if (entry.type == Entry::Type::Folder)
        return QFileInfo(path).isDir();
    const std::optional<FileStatus> status = fileStatus(path);
    if (!status || status->size != entry.size || (entry.isExecutable && !status->mayExecute))
        return false;
    if (scrutiny == Scrutiny::SizeAndTime && status->modified == entry.modified)
        return true;
    return Fingerprint::ofFile(path, job) == entry.fingerprint;
}

QStringList damagedEntries(const QString &root, const QList<Entry> &entries, Scrutiny scrutiny, const Job &job)
{
    QStringList damaged;
    for (const Entry &entry : entries) {
        if (!isIntact(root, entry, scrutiny, job))
            damaged << entry.path;
    }
    return damaged;
}

} // namespace cudawizard
