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
/// Empty when the file is absent or unreadable.
QByteArray readFileIfAny(const QString &path);
/// UTF-8, or whatever a byte order mark says.
QString readText(const QString &path, qint64 limit = largestInputFile);
QJsonObject readJson(const QString &path);

/// Readers see the old contents or the new. A link is written through, and equal contents are left alone.
void writeFile(const QString &path, const QByteArray &contents);
void writeJson(const QString &path, const QJsonObject &json);
void openForWriting(QFile &file, QIODevice::OpenMode mode = QIODevice::WriteOnly);
void writeAll(QFileDevice &file, QByteArrayView bytes);

void makeFolder(const QString &path);
void makeLink(const QString &target, const QString &path);
void renamePath(const QString &from, const QString &to);
/// Removes a file, a link or a tree, without following links. An absent path is fine.
void removePath(const QString &path);
/// Removes a file, a link or an empty folder, and never throws. Windows cannot delete a DLL that is loaded, so that
/// is moved into the folder `aside`, as removePath() moves it beside the path.
void removeIfPossible(const QString &path, const QString &aside);
/// Deletes what was moved into this folder in that way, if it is free by now.
void clearSetAside(const QString &folder);
/// Gives `to` the contents, mode and time of `from` in the cheapest way: a clone, a hard link, or a copy.
/// `mayClone` is cleared once the file system has refused one.
void shareFile(const QString &from, const QString &to, bool &mayClone);

Error readError(const QString &path, const QString &reason);
Error writeError(const QString &path, const QString &reason);

/// For an existing folder. On Windows too, it goes by the access rights.
bool mayWriteIn(const QString &folder);

/// For a place that need not exist yet.
std::optional<qint64> freeSpace(const QString &path);

/// True for a dangling link too.
bool pathExists(const QString &path);
QString parentOf(const QString &path);
/// Also right below a drive's root, whose name ends in a slash.
QString childOf(const QString &folder, const QString &name);
QString fileNameOf(const QString &path);
/// What a link holds, unresolved; empty for anything else.
QString linkTarget(const QString &path);
QString nearestExistingFolder(const QString &path);
/// The real path, for which only a part need exist yet.
QString resolvedPath(const QString &path);
bool isInside(const QString &path, const QString &folder);
/// Tells a path from a bare name.
bool hasFolder(const QString &text);
/// Paths that match a pattern with * and ? in any of its parts, sorted by name.
QStringList glob(const QString &folder, const QString &pattern);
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

} // namespace cudawizard
