#pragma once

#include "core/base/job.h"

#include <QJsonArray>

namespace cudawizard {

/// One file, folder or link of an unpacked package or an installed toolkit.
struct Entry {
    enum class Type { File, Folder, Link };

    /// Relative, with forward slashes.
    QString path;
    Type type = Type::File;
    qint64 size = 0;
    /// Seconds since 1970.
    qint64 modified = 0;
    quint64 fingerprint = 0;
    bool isExecutable = false;
    QString target = {};

    bool operator==(const Entry &) const = default;
    /// Equal, but for the time.
    bool hasSameContents(Entry other) const
    {
        other.modified = modified;
        return other == *this;
    }
};

/// Whether a relative path names something below its root.
bool staysInside(const QString &path);

/// Into a new file.
void writeEntries(const QString &path, const QList<Entry> &entries);
/// Throws if the list is missing or damaged.
QList<Entry> readEntries(const QString &path);

enum class Scrutiny {
    /// Rehashes only files whose time has changed.
    SizeAndTime,
    Contents,
};

bool isIntact(const QString &root, const Entry &entry, Scrutiny scrutiny, const Job &job);
/// The paths of the entries that are missing or different below `root`.
QStringList damagedEntries(const QString &root, const QList<Entry> &entries, Scrutiny scrutiny, const Job &job);

} // namespace cudawizard
