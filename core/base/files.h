#pragma once

#include "core/base/finding.h"
#include "core/base/system.h"

#include <QFile>
#include <QJsonObject>

#include <filesystem>

namespace cudawizard {

// Each function here throws an Error that names the file.

/// No list of files comes near this size.
inline constexpr qint64 largestTextFile = 64'000'000;
/// For profiles, requirement files, manifests and tables, of which the largest real ones have 400 kB.
inline constexpr qint64 largestInputFile = 4'000'000;

QByteArray readFile(const QString &path, qint64 limit = largestTextFile);
/// Empty when the file is absent, unreadable or no regular file.
QByteArray readFileIfAny(const QString &path);
/// UTF-8, or whatever a byte order mark says.
QString readText(const QString &path, qint64 limit = largestInputFile);
QJsonObject readJson(const QString &path);
/// Throws if a stored file was written by a later release, which we must not rewrite.
void requireKnownFormat(const QJsonObject &json, int known, const QString &path);

void openForWriting(QFile &file, QIODevice::OpenMode mode = QIODevice::WriteOnly);
void writeAll(QFileDevice &file, QByteArrayView bytes);

void makeFolder(const QString &path);
void makeLink(const QString &target, const QString &path);
/// Cannot lose a byte, so it needs no proof of whose the folder is. Returns whether it is gone now.
bool removeFolderIfEmpty(const QString &path);
/// False where the file system cannot, or `to` is taken.
bool makeHardLink(const QString &from, const QString &to);
/// Gives `to` the contents, mode and time of `from`: as a clone where the file system has those, else as a hard link
/// if `mayLink` allows it, else as a copy. `mayClone` is cleared once the file system has refused one.
void shareFile(const QString &from, const QString &to, bool &mayClone, bool mayLink = true);

Error readError(const QString &path, const QString &reason);
Error writeError(const QString &path, const QString &reason);

/// Throws if the path lies behind a link that leads to nothing, as when a disk is away.
void requireReachable(const QString &path);
/// For an existing folder. On Windows too, it goes by the access rights.
bool mayWriteIn(const QString &folder);

/// For a place that need not exist yet.
std::optional<qint64> freeSpace(const QString &path);

/// True for a dangling link too.
bool pathExists(const QString &path);
/// Not a link to one.
bool isRealFolder(const QString &path);
/// Whether both exist and are one, whatever links or mounts lead to it.
bool isSamePlace(const QString &first, const QString &second);
QString parentOf(const QString &path);
/// Also right below a drive's root, whose name ends in a slash.
QString childOf(const QString &folder, const QString &name);
QString fileNameOf(const QString &path);
/// What a link holds, unresolved; empty for anything else.
QString linkTarget(const QString &path);
QString nearestExistingFolder(const QString &path);
/// The link on the way to this path, if any, that leads to nothing.
QString deadLinkIn(const QString &path);
/// The real path, for which only a part need exist yet.
QString resolvedPath(const QString &path);
bool isInside(const QString &path, const QString &folder);
/// Tells a path from a bare name.
bool hasFolder(const QString &text);
/// Paths that match a pattern with * and ? in any of its parts, sorted by name.
QStringList glob(const QString &folder, const QString &pattern);
/// What a folder holds, hidden names included.
QStringList childrenOf(const QString &folder);
/// Everything below a folder, relative to it, parents first. Links are not followed.
QStringList listTree(const QString &folder);
/// Of a file, or of the files below a folder.
qint64 treeSize(const QString &path);

inline std::filesystem::path native(const QString &path)
{
    return path.toStdU16String();
}

struct FileStatus {
    qint64 size = 0;
    /// Seconds since the epoch.
    qint64 modified = 0;
    /// Always true on Windows.
    bool mayExecute = false;
};

/// Nothing unless it is a readable file. Cheap enough to ask of every file of a toolkit.
std::optional<FileStatus> fileStatus(const QString &path);

struct FileIdentity {
    /// The device and the file's number on it.
    std::pair<quint64, quint64> id;
    qint64 hardLinks = 0;
};

/// Has no links if there is no such file.
FileIdentity fileIdentity(const QString &path);

} // namespace cudawizard
