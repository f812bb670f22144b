#pragma once

#include <QFile>
#include <QProcess>

#include <functional>

namespace cudawizard {

/// For differences too small for a file of their own.
#ifdef Q_OS_WIN
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif
inline constexpr auto programSuffix = onWindows ? ".exe" : "";
inline constexpr auto pathCase = onWindows ? Qt::CaseInsensitive : Qt::CaseSensitive;
/// Where the loader looks for libraries.
inline constexpr auto libraryVariable = onWindows ? "PATH" : "LD_LIBRARY_PATH";

// What Qt and the standard library do not offer. Each platform has one file that implements it.

/// Repeats a file operation for as long as a virus scanner may be holding the file. Returns whether it succeeded.
bool patiently(const std::function<bool()> &attempt);

/// Swaps two paths in one step. False where the file system cannot.
bool exchangePaths(const QString &first, const QString &second);

/// Starts writing a range to disk without waiting, so that the final flush has little left to do.
void startWriteBack(QFile &file, qint64 offset, qint64 length);

/// Throws if what was written cannot be stored. NFS reports an exceeded quota only then, and QSaveFile ignores it.
void requireStored(QFileDevice &file);

/// Waits until all that was written below this folder is on disk.
void flushFileSystem(const QString &path);

bool onSameFileSystem(const QString &first, const QString &second);
/// False where the file system is mounted noexec.
bool mayRunProgramsIn(const QString &folder);
/// Lets everyone read what this process creates from now on.
void createFilesForAllUsers();

/// Lets killProcessTree() reach the program's children, and on Linux ends the program if we die.
void isolateProcess(QProcess &process);
void killProcessTree(QProcess &process);

bool isProcessAlive(qint64 pid);
bool isAdministrator();

/// The path of the file behind each library that this process has loaded.
QStringList loadedLibraries();

} // namespace cudawizard
