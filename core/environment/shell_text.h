#pragma once

// Finds, adds and removes a line in a shell script of the user's, so that the script still runs. No I/O.

#include <QByteArray>
#include <QList>

#include <optional>

namespace cudawizard {

/// Where the script runs this line's command, alone or as a part of a longer line.
std::optional<qsizetype> firstUseOf(const QByteArray &line, const QByteArray &script);
/// Where taking the line out would leave a block empty or join its neighbours, `true` takes its place.
QByteArray withoutLine(const QByteArray &line, const QByteArray &script);
QByteArray withLineReplaced(const QByteArray &line, const QByteArray &replacement, QByteArray script);
/// Where a .bashrc seems to return if the shell is not interactive, as most distributions' do.
QList<qsizetype> interactiveGuardsIn(const QByteArray &script);
/// Whether a backslash would join the next line to the last.
bool endsInContinuation(const QByteArray &script);
/// Whether the line that starts there has more in it than ours.
bool isPartOfLongerLine(const QByteArray &line, const QByteArray &script, qsizetype start);

} // namespace cudawizard
