#include "core/environment/shell_text.h"

#include <QRegularExpression>

namespace cudawizard {
namespace {

/// Without our comment, which a user who moves the line may leave behind.
QByteArray commandOf(const QByteArray &line)
{
    return line.left(line.lastIndexOf(" # "));
}

/// A line without its comment and indentation.
QString codeOf(const QByteArray &line)
{
    static const QRegularExpression comment(R"(^((?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|(?<=\S)#|[^#])*+)#.*)");
    return QString::fromLatin1(line).replace(comment, "\\1").trimmed();
}

bool runs(const QByteArray &text, const QByteArray &command)
{
    return text.contains(command) && codeOf(text).contains(QString::fromLatin1(command));
}

QString nearestCode(const QByteArrayList &lines, qsizetype from, int step)
{
    for (qsizetype i = from + step; i >= 0 && i < lines.size(); i += step) {
        if (const QString code = codeOf(lines[i]); !code.isEmpty())
            return code;
    }
    return {};
}

/// Empty if nothing need stand between these two.
QByteArray fillerBetween(const QString &before, const QString &after)
{
    static const QRegularExpression functionHead(R"(((?<!=)\(\s*\)|^function\s+\S+)$)");
    static const QRegularExpression connector(R"((&&|\|&?|\\|(^|[\s;])(!|time))$)");
    static const QRegularExpression opener(R"(((^|[\s;)])(then|else|do|if|elif|while|until)|[{(]);?$)");
    static const QRegularExpression closer(R"(^((fi|else|elif|done|then|do)(?![\w=.-])|[})]))");
    if (before.contains(functionHead))
        return "{ true; }";
    return before.contains(connector) || (before.contains(opener) && after.contains(closer)) ? "true" : "";
}

} // namespace

std::optional<qsizetype> firstUseOf(const QByteArray &line, const QByteArray &script)
{
    qsizetype offset = 0;
    for (const QByteArray &each : script.split('\n')) {
        if (runs(each, commandOf(line)))
            return offset;
        offset += each.size() + 1;
    }
    return std::nullopt;
}

QByteArray withoutLine(const QByteArray &line, const QByteArray &script)
{
    const QByteArray command = commandOf(line);
    QByteArrayList lines = script.split('\n');
    for (qsizetype i = lines.size() - 1; i >= 0; --i) {
        if (!runs(lines[i], command))
            continue;
        const bool standsAlone = lines[i].trimmed() == line || lines[i].trimmed() == command;
        const QByteArray filler = standsAlone ? fillerBetween(nearestCode(lines, i, -1), nearestCode(lines, i, 1))
                                              : fillerBetween(codeOf(lines[i].left(lines[i].indexOf(command))), {});
        if (standsAlone && filler.isEmpty())
            lines.removeAt(i);
        else
            lines[i].replace(line, command).replace(command, filler.isEmpty() ? QByteArray("true") : filler);
    }
    return lines.join('\n');
}

QByteArray withLineReplaced(const QByteArray &line, const QByteArray &replacement, QByteArray script)
{
    return script.replace(commandOf(line), commandOf(replacement));
}

QList<qsizetype> interactiveGuardsIn(const QByteArray &script)
{
    static const QRegularExpression test(R"(^(case|if|\[|test).*(\$\{?-|\$\{?PS1|-t [012]\b)|^(if !? ?)?tty -s)");
    static const QRegularExpression leaving(R"(\breturn\b)");
    static const QRegularExpression ending(R"(\b(fi|esac)$)");
    const QByteArrayList lines = script.split('\n');
    QList<qsizetype> guards;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i].isEmpty() || QChar::isSpace(uchar(lines[i][0])) || !codeOf(lines[i]).contains(test))
            continue;
        const bool isBlock = lines[i].startsWith("case") || lines[i].startsWith("if");
        for (qsizetype end = i; end < std::min(lines.size(), i + 8); ++end) {
            if (codeOf(lines[end]).contains(leaving)) {
                // Its comment stays with it. A first line may be one that must stay first.
                qsizetype top = i;
                while (top > 0 && lines[top - 1].startsWith('#') && !lines[top - 1].startsWith("#!"))
                    --top;
                guards << (top == 0 ? 0 : lines.first(top).join('\n').size() + 1);
                break;
            }
            if (!isBlock || codeOf(lines[end]).contains(ending))
                break;
        }
    }
    return guards;
}

bool endsInContinuation(const QByteArray &script)
{
    static const QRegularExpression loneBackslash(R"((?<!\\)(\\\\)*\\$)");
    const QByteArray whole = script.endsWith('\n') ? script.chopped(1) : script;
    const QByteArray last = whole.mid(whole.lastIndexOf('\n') + 1);
    return QString::fromLatin1(last).contains(loneBackslash) && codeOf(last).endsWith('\\');
}

bool isPartOfLongerLine(const QByteArray &line, const QByteArray &script, qsizetype start)
{
    return codeOf(script.mid(start).split('\n').first()) != codeOf(line);
}

} // namespace cudawizard
