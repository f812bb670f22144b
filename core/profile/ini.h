#pragma once

#include <QStringList>

namespace cudawizard {

struct IniLine {
    enum class Kind { Heading, Pair, Other };

    Kind kind = Kind::Other;
    int number = 0;
    /// Without the white space around it.
    QString text;
    bool isIndented = false;
    /// The section's name or the key, and the value as it stands.
    QString name = {}, value = {};
};

/// Each line that is neither empty nor a comment, in order.
QList<IniLine> parseIni(const QString &text);

/// Takes off a comment that follows white space, and quotes around the value or around each item of a list.
QString bareValue(const QString &raw);
/// What bareValue() turns back into this.
QString quotedValue(const QString &value);

} // namespace cudawizard
