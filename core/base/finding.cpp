#include "core/base/finding.h"

#include "core/base/lists.h"

#include <QJsonArray>

namespace cudawizard {

QJsonObject Finding::toJson() const
{
    QJsonObject json{{"id", id}, {"severity", severityName(severity)}, {"message", message}, {"fix", fix.text}};
    if (!fix.command.isEmpty())
        json["fix_command"] = QJsonArray::fromStringList(fix.command);
    if (!alternative.isEmpty())
        json["alternative"] = QJsonArray::fromStringList(alternative);
    return json;
}

QList<Finding> errorsAmong(const QList<Finding> &findings)
{
    return filtered(findings, [](const Finding &finding) { return finding.severity == Severity::Error; });
}

bool hasError(const QList<Finding> &findings)
{
    return !errorsAmong(findings).isEmpty();
}

Fix Fix::running(const QStringList &command, const QString &sentence)
{
    Fix fix(sentence.arg(shellCommand(command)));
    fix.command = command;
    return fix;
}

} // namespace cudawizard
