#include "core/profile/ini.h"

#include <QMap>
#include <QRegularExpression>

#define SI_NO_CONVERSION
// Debian's header has its code only with this.
#define SI_IMPLEMENTATION
#include <SimpleIni.h>

namespace cudawizard {

QList<IniLine> parseIni(const QString &text)
{
    // The library keeps no line numbers, and passes over what it cannot read. But it keeps the comment above each
    // entry, so every line gets its number as one. The first comment would count as the file's.
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    QMap<int, IniLine> lines;
    QString numbered = ";\n\n";
    int number = 0;
    for (const QString &raw : text.split(lineEnd)) {
        ++number;
        const QString line = raw.trimmed();
        if (line.isEmpty() || line.startsWith(';') || line.startsWith('#'))
            continue;
        // It keeps only the first of two equal headings.
        const bool isHeading = line.startsWith('[');
        lines[number] = {IniLine::Kind::Other, number, line, raw[0].isSpace()};
        // It would take the next line for the rest of the name.
        if (isHeading && !line.contains(']'))
            continue;
        numbered +=
            QString(";%1\n").arg(number) +
            QString(line).remove(QChar::Null).insert(isHeading, isHeading ? QString("%1 ").arg(number) : QString()) +
            '\n';
    }
    CSimpleIniA ini(false, true);
    ini.LoadData(numbered.toStdString());

    const auto lineOf = [&](const CSimpleIniA::Entry &entry) -> IniLine & {
        return lines[QByteArray(entry.pComment).mid(1).trimmed().toInt()];
    };
    CSimpleIniA::TNamesDepend headings;
    ini.GetAllSections(headings);
    for (const CSimpleIniA::Entry &heading : headings) {
        if (*heading.pItem != '\0') {
            lineOf(heading).kind = IniLine::Kind::Heading;
            lineOf(heading).name = QString(heading.pItem).section(' ', 1).trimmed();
        }
        for (const auto &[key, value] : *ini.GetSection(heading.pItem)) {
            lineOf(key).kind = IniLine::Kind::Pair;
            lineOf(key).name = QString(key.pItem).trimmed();
            lineOf(key).value = value;
        }
    }
    return lines.values();
}

QString bareValue(const QString &raw)
{
    static const QRegularExpression token(
        R"re((?<![^\s,\[])(?:"([^"]*)"|'([^']*)'|[\x{201c}\x{201e}]([^\x{201c}\x{201d}]*)[\x{201c}\x{201d}])|((?<!\S)[;#].*)|.)re");
    QString value;
    for (const QRegularExpressionMatch &match : token.globalMatch(raw)) {
        if (!match.hasCaptured(4))
            value += match.captured(match.lastCapturedIndex());
    }
    return value.trimmed();
}

QString quotedValue(const QString &value)
{
    if (bareValue(value) == value)
        return value;
    const QChar quote = value.contains('"') ? '\'' : '"';
    return quote + value + quote;
}

} // namespace cudawizard
