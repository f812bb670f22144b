#pragma once

#include <QStandardPaths>

namespace cudawizard {

enum class TypedIn {
    /// An argument or a variable. A shell has had its turn, so a $ may well be part of a name: a path that exists is
    /// taken as it stands, and so is a $name in lower case that is not set.
    Shell,
    /// A profile or a field of the wizard, where $$ is the way to write a $.
    Text,
};

/// Gives ~, ~user, $NAME and ${NAME} the meaning that they have in a shell, and on Windows a leading %NAME% or
/// $env:NAME too. Throws a usage error where they have none, so that no folder gets such a name.
QString expandedPath(const QString &typed, TypedIn place);
/// What expandedPath() turns back into this path, from TypedIn::Text.
QString escapedPath(QString path);

/// Throws a usage error for a path that lost bytes on its way into text.
void requireUtf8(const QString &path);

/// Empty if HOME is not set to an absolute path.
QString usersHomeFolder();
/// A ~ that was quoted in one of the XDG variables is expanded.
QString usersFolder(QStandardPaths::StandardLocation kind);

} // namespace cudawizard
