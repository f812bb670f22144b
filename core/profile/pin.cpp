#include "core/profile/pin.h"

#include "core/base/files.h"

#include <QRegularExpression>

namespace cudawizard {
QString nameInPin(const QString &path)
{
    constexpr qint64 largestPin = 16'000;
    static const QRegularExpression comment("#[^\r\n]*");
    static const QRegularExpression quotes("^[\"']|[\"']$");
    const QString name = readText(path, largestPin).remove(comment).simplified().remove(quotes);
    if (name.isEmpty() || name.contains(' ') || name.size() > 200)
        throw usageError("bad-pin", Tr::tr("%1 must hold one toolkit's name or version.").arg(path),
                         Tr::tr("Write it again with \"cudawizard pin NAME\", or delete it."));
    return name;
}

} // namespace cudawizard
