#include "core/environment/shell_profile.h"

#include "core/base/files.h"
#include "core/base/lists.h"

#include <QDir>

namespace cudawizard {
namespace {

QStringList startupFiles()
{
    const QString home = QDir::homePath();
    const QString shell = fileNameOf(qEnvironmentVariable("SHELL", "bash"));
    if (shell == "zsh") {
        const QString folder = qEnvironmentVariable("ZDOTDIR");
        return {(folder.isEmpty() ? home : folder) + "/.zshrc"};
    }
    if (QStringList{"sh", "dash", "ksh"}.contains(shell))
        return {home + "/.profile"};
    if (QStringList{"fish", "csh", "tcsh", "nu"}.contains(shell))
        return {};

    // A login bash, as over ssh, reads only the first of these, which usually goes on to .bashrc.
    const QStringList logins = glob(home, ".bash_profile") + glob(home, ".bash_login") + glob(home, ".profile");
    static const QRegularExpression readsBashrc("^[^#\\n]*\\.bashrc", QRegularExpression::MultilineOption);
    if (logins.isEmpty() || QString::fromUtf8(readFileIfAny(logins.first())).contains(readsBashrc))
        return {home + "/.bashrc"};
    return {home + "/.bashrc", logins.first()};
}

} // namespace

QString startupLine(const Home &home)
{
    return QString("if [ -f %1 ]; then . %1; fi # added by cudawizard").arg(shellQuote(home.startupScript()));
}

QList<ProfileEdit> profileEditsFor(const Home &home)
{
    return mapped(startupFiles(), [&](const QString &file) {
        const QByteArray contents = readFileIfAny(file);
        return ProfileEdit{file, startupLine(home), !QFileInfo::exists(file),
                           !contents.isEmpty() && !contents.endsWith('\n')};
    });
}

bool ProfileEdit::isPresent() const
{
    return mapped(readFileIfAny(file).split('\n'), [](const QByteArray &each) { return each.trimmed(); })
        .contains(line.toUtf8());
}

void ProfileEdit::apply() const
{
    QFile profile(file);
    openForWriting(profile, QIODevice::Append);
    const qint64 sizeBefore = profile.size();
    try {
        writeAll(profile, ((addedNewline ? "\n" : "") + line + '\n').toUtf8());
    } catch (const Error &) {
        profile.resize(sizeBefore);
        throw;
    }
}

void ProfileEdit::revert() const
{
    if (!isPresent())
        return;
    const QByteArray ours = line.toUtf8();
    QByteArrayList lines = readFile(file).split('\n');
    const bool wasLast = lines.size() >= 2 && lines.last().isEmpty() && lines[lines.size() - 2] == ours;
    lines.removeIf([&](const QByteArray &each) { return each.trimmed() == ours; });
    if (addedNewline && wasLast)
        lines.removeLast();
    const QByteArray contents = lines.join('\n');
    if (createdFile && contents.isEmpty())
        removePath(resolvedPath(file));
    else
        writeFile(file, contents);
}

QJsonObject ProfileEdit::toJson() const
{
    return {{"file", file}, {"line", line}, {"created_file", createdFile}, {"added_newline", addedNewline}};
}

ProfileEdit ProfileEdit::fromJson(const QJsonObject &json)
{
    return {json["file"].toString(), json["line"].toString(), json["created_file"].toBool(),
            json["added_newline"].toBool()};
}

} // namespace cudawizard
