#include "core/base/typed_path.h"

#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>

namespace cudawizard {
namespace {

Error notExpanded(const QString &part, const QString &typed)
{
    return usageError("bad-value", Tr::tr("%1 has no value here, so %2 names no place.").arg(part, typed),
                      Tr::tr("Write the path out. For a dollar sign that is part of a name, write $$."));
}

QString valueOfVariable(const QString &name)
{
    const QString value = qEnvironmentVariable(name.toLatin1());
    if (name == "HOME")
        return usersHomeFolder();
    // Containers and services often lack these, which a login would have set.
    return value.isEmpty() && (name == "USER" || name == "LOGNAME") ? userName() : value;
}

} // namespace

QString usersHomeFolder()
{
    return onWindows || qgetenv("HOME").startsWith('/') ? QDir::homePath() : QString();
}

void requireUtf8(const QString &path)
{
    if (path.contains(QChar::ReplacementCharacter))
        throw usageError("bad-value", Tr::tr("The path %1 is not UTF-8.").arg(path),
                         Tr::tr("Rename it, or choose another."));
}

QString expandedPath(const QString &typed, TypedIn place)
{
    requireUtf8(typed);
    if (place == TypedIn::Shell && !typed.startsWith('~') && pathExists(typed))
        return typed;
    static const QRegularExpression part(onWindows
                                             ? R"(^~(?=[/\\]|$)|^%(\w+)%|^\$env:(\w+)|\$\$|\$(HOME|USER)\b|\$\{(\w+)\})"
                                             : R"(^~[^/]*|\$\$|\$([A-Za-z_]\w*)|\$\{(\w+)\}|\$\{[^}]*\})");
    QString path;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(typed)) {
        const QString text = match.captured();
        const QString name = text.startsWith('~') ? QString() : match.captured(match.lastCapturedIndex());
        QString value = text == "$$"           ? "$"
                        : text == "~"          ? usersHomeFolder()
                        : text.startsWith('~') ? homeFolderOf(text.mid(1))
                                               : valueOfVariable(name);
        if (value.isEmpty() && place == TypedIn::Shell && text == '$' + name && name != name.toUpper())
            value = text;
        if (value.isEmpty())
            throw notExpanded(text, typed);
        path += typed.mid(done, match.capturedStart() - done) + value;
        done = match.capturedEnd();
    }
    return path + typed.mid(done);
}

QString escapedPath(QString path)
{
    static const QRegularExpression dollar(R"(\$(?=[\w{$]))");
    return path.replace(dollar, "$$");
}

QString usersFolder(QStandardPaths::StandardLocation kind)
{
    const QString folder = QStandardPaths::writableLocation(kind);
    return folder.startsWith('~') || folder.startsWith('$') ? expandedPath(folder, TypedIn::Shell) : folder;
}

} // namespace cudawizard
