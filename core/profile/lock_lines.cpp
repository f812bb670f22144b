#include "core/profile/lock_lines.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/catalog/manifest.h"
#include "core/store/record_format.h"

#include <QJsonDocument>

namespace cudawizard {
namespace {

Error damagedLock()
{
    return usageError("bad-lock", Tr::tr("the lock was changed or cut short."),
                      Tr::tr("Copy the file again, or make a new one with \"cudawizard plan --lock\"."));
}

QString lockLine(const QString &key, const QJsonObject &json)
{
    return key + " = " + QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)) + '\n';
}

/// These become paths, in a toolkit and in a mirror.
bool hasSafeNames(const Package &package)
{
    const auto isSafe = [](const QString &path) { return path.isEmpty() || isSafeServerPath(path); };
    return std::ranges::all_of(package.parts(), [&](const Package &part) {
        return isSafeServerPath(part.mirrorPath()) && part.file.checksum.isKnown() && isSafe(part.file.name) &&
               isSafe(part.folder) && isSafe(part.tool);
    });
}

} // namespace

QString lockLines(const QList<Toolkit> &toolkits)
{
    QString text;
    for (const Toolkit &toolkit : toolkits) {
        QJsonObject record = toolkitRecord(toolkit);
        for (const char *key : {"name", "mirror", "packages"})
            record.remove(key);
        record["digest"] = toolkit.digest();
        text += "; " + toolkit.title() + '\n' + lockLine("toolkit", record);
        for (const Package &package : toolkit.packages)
            text += lockLine("file", packageRecord(package));
    }
    return text;
}

void LockReader::add(const QString &key, const QString &value)
{
    const QJsonObject json = QJsonDocument::fromJson(value.toUtf8()).object();
    if (key == "toolkit" && json.contains("digest")) {
        requireKnownFormat(json, recordFormat, Tr::tr("The lock"));
        m_toolkits << toolkitFromRecord(json);
        m_toolkits.last().packages.clear();
        m_digests << json["digest"].toString();
    } else if (const Package package = packageFromRecord(json); !m_toolkits.isEmpty() && hasSafeNames(package)) {
        m_toolkits.last().packages << package;
    } else {
        throw damagedLock();
    }
}

QList<Toolkit> LockReader::toolkits() const
{
    if (mapped(m_toolkits, &Toolkit::digest) != m_digests || !std::ranges::all_of(m_toolkits, &Toolkit::isComplete))
        throw damagedLock();
    return m_toolkits;
}

} // namespace cudawizard
