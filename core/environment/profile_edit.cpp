#include "core/environment/profile_edit.h"

#include "core/base/files.h"
#include "core/base/lists.h"

#include <QDir>

namespace cudawizard {

ProfileEdit ProfileEdit::plan(const QString &file, const QString &line, const QString &anchor)
{
    const QByteArray contents = readFileIfAny(file);
    return {file,
            line,
            !QFileInfo::exists(file),
            anchor.isEmpty() && !contents.isEmpty() && !contents.endsWith('\n'),
            int(parentOf(file).count('/') - nearestExistingFolder(file).count('/')),
            anchor};
}

bool ProfileEdit::isPresent() const
{
    return mapped(readFileIfAny(file).split('\n'), [](const QByteArray &each) { return each.trimmed(); })
        .contains(line.toUtf8());
}

void ProfileEdit::apply() const
{
    if (!anchor.isEmpty()) {
        QByteArray contents = readFile(file);
        const QRegularExpression pattern('^' + anchor + ".*\n", QRegularExpression::MultilineOption);
        const qsizetype end = pattern.match(QString::fromLatin1(contents)).capturedEnd();
        if (end < 0)
            throw writeError(file, Tr::tr("it has no place for our line"));
        return writeFile(file, contents.insert(end, (line + '\n').toUtf8()));
    }
    makeFolder(parentOf(file));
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
    if (!createdFile || !contents.isEmpty())
        return writeFile(file, contents);
    removePath(resolvedPath(file));
    QString folder = parentOf(file);
    for (int left = createdFolders; left > 0 && QDir().rmdir(folder); --left)
        folder = parentOf(folder);
}

QJsonObject ProfileEdit::toJson() const
{
    return {{"file", file},
            {"line", line},
            {"created_file", createdFile},
            {"added_newline", addedNewline},
            {"created_folders", createdFolders}};
}

ProfileEdit ProfileEdit::fromJson(const QJsonObject &json)
{
    return {json["file"].toString(), json["line"].toString(), json["created_file"].toBool(),
            json["added_newline"].toBool(), json["created_folders"].toInt()};
}

} // namespace cudawizard
