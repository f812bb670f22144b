#pragma once

#include "core/base/job.h"

#include <QProcessEnvironment>

namespace cudawizard {

/// Without the program's name.
QStringList programArguments(int count, char **words);
/// UTF-8, unless `isForPrompt`: the command prompt reads a pipe in its own code page.
/// Returns whether all of it was written.
bool writeText(const QString &text, FILE *stream, bool isForPrompt = false);
bool isTerminal(FILE *stream);
int terminalWidth();
bool hasDisplay();

/// Ctrl-C and requests to terminate cancel the job, and interrupt a read from the terminal.
void cancelOnInterrupt(Job &job);

/// Becomes the command, so that its signals and exit code are the caller's. Returns only if it cannot start,
/// with the reason. Words and variables that are this process's own are passed on as the bytes that they were.
QString becomeProcess(const QString &program, const QStringList &command, const QProcessEnvironment &environment);

} // namespace cudawizard
