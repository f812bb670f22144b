#include "core/environment/profile_edit.h"

#include "core/base/files.h"
#include "core/base/ownership.h"
#include "core/environment/shell_text.h"

#include <QFileInfo>

namespace cudawizard {

ProfileEdit ProfileEdit::plan(const QString &file, const QString &line)
{
    const QByteArray contents = readFileIfAny(file);
    return {file, line, !QFileInfo::exists(file), !contents.isEmpty() && !contents.endsWith('\n'),
            int(parentOf(file).count('/') - nearestExistingFolder(file).count('/'))};
}

ProfileEdit ProfileEdit::planAt(const QString &file, const QString &line, qsizetype offset)
{
    return {.file = file, .line = line, .offset = offset};
}

bool ProfileEdit::isPresent() const
{
    return firstUseOf(line.toUtf8(), readFileIfAny(file)).has_value();
}

void ProfileEdit::apply() const
{
    if (offset)
        return editInPlace(file, readFile(file).insert(*offset, (line + '\n').toUtf8()));
    if (endsInContinuation(readFileIfAny(file))) {
        throw Error("write-failed", Tr::tr("%1 is left as it is, because its last line ends in a backslash.").arg(file),
                    Tr::tr("Take the backslash out, and try again."));
    }
    requireReachable(file);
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
    if (isPresent()) {
        const QByteArray before = readFile(file);
        QByteArray contents = withoutLine(line.toUtf8(), before);
        if (addedNewline && before.endsWith(('\n' + line + '\n').toUtf8()) && !contents.endsWith("true\n"))
            contents.chop(1);
        editInPlace(file, contents);
    }
    // One that the user has linked since is the user's.
    if (!createdFile || !linkTarget(file).isEmpty() || fileIdentity(file).hardLinks > 1)
        return;
    if (const std::optional<Owned> empty = Owned::ifMarked(file, line); empty && QFileInfo(file).size() == 0)
        empty->remove();
    QString folder = parentOf(file);
    for (int left = createdFolders; left > 0 && removeFolderIfEmpty(folder); --left)
        folder = parentOf(folder);
}

void ProfileEdit::replaceLine(const QString &replacement)
{
    if (isPresent())
        editInPlace(file, withLineReplaced(line.toUtf8(), replacement.toUtf8(), readFile(file)));
    line = replacement;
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
