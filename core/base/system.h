#pragma once

#include <QFile>
#include <QProcess>

namespace cudawizard {

// What Qt and the standard library do not offer. Each platform has one file that implements it.

/// Makes `to` share its data with `from` by copy-on-write. False where the file system cannot.
bool cloneFile(const QString &from, const QString &to);

/// Swaps two paths in one step. False where the file system cannot.
bool exchangePaths(const QString &first, const QString &second);

/// Starts writing a range to disk without waiting, so that the final flush has little left to do.
void startWriteBack(QFile &file, qint64 offset, qint64 length);

/// Waits until all that was written to this file system is on disk.
void flushFileSystem(const QString &path);

bool onSameFileSystem(const QString &first, const QString &second);
/// False where the file system is mounted noexec.
bool mayRunProgramsIn(const QString &folder);
/// Lets everyone read what this process creates from now on.
void createFilesForAllUsers();

/// Lets killProcessTree() reach the program's children, and ends the program if we die.
void isolateProcess(QProcess &process);
void killProcessTree(QProcess &process);

bool isProcessAlive(qint64 pid);
bool isAdministrator();

/// The path of the file behind each library that this process has loaded.
QStringList loadedLibraries();

} // namespace cudawizard
