#include "core/base/finding.h"

#include <QJsonArray>

namespace cudawizard {

QJsonObject Finding::toJson() const
{
    QJsonObject json{{"id", id}, {"severity", severityName(severity)}, {"message", message}, {"fix", fix}};
    if (!alternative.isEmpty())
        json["alternative"] = QJsonArray::fromStringList(alternative);
    return json;
}

bool hasError(const QList<Finding> &findings)
{
    return std::ranges::any_of(findings, [](const Finding &finding) { return finding.severity == Severity::Error; });
}

} // namespace cudawizard
