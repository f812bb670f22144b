#pragma once

#include "core/base/text.h"

#include <QJsonObject>

#include <exception>

namespace cudawizard {

enum class Severity { Info, Warning, Error };
inline const Names<Severity> severityName{
    {Severity::Info, "info"}, {Severity::Warning, "warning"}, {Severity::Error, "error"}};

/// What to do about a finding.
struct Fix {
    QString text;
    /// Set where one program does it. The text shows it too.
    QStringList command;

    Fix() = default;
    Fix(QString text) : text(std::move(text)) {}
    Fix(const char *text) : text(text) {}
    /// `sentence` has %1 where the command goes.
    static Fix running(const QStringList &command, const QString &sentence = "%1");

    bool operator==(const Fix &) const = default;
};

/// Something the user should know, and what to do about it. Scripts rely on the id.
struct Finding {
    QString id;
    Severity severity = Severity::Error;
    QString message;
    Fix fix;
    /// For a refusal: arguments of `plan` or `install` that were seen to resolve.
    QStringList alternative = {};

    QJsonObject toJson() const;
    bool operator==(const Finding &) const = default;
};

QList<Finding> errorsAmong(const QList<Finding> &findings);
bool hasError(const QList<Finding> &findings);

enum class ExitCode { Done = 0, Failed = 1, Usage = 2, Incompatible = 3, CheckFailed = 4, Cancelled = 130 };

/// The one exception that the core throws.
class Error : public std::exception {
public:
    Error(const QString &id, const QString &message, const Fix &fix, ExitCode code = ExitCode::Failed)
        : finding{id, Severity::Error, message, fix}, code(code)
    {
    }
    explicit Error(const Finding &finding, ExitCode code = ExitCode::Failed)
        : Error(finding.id, finding.message, finding.fix, code)
    {
    }

    const char *what() const noexcept override { return "cudawizard::Error"; }

    Finding finding;
    ExitCode code;
    /// For a caller that can say more: the checksum of the file that was damaged.
    QString subject;
};

inline Error cancellation()
{
    return {"cancelled", Tr::tr("Cancelled."), Tr::tr("Run it again to go on: what was downloaded is kept."),
            ExitCode::Cancelled};
}

/// For a fault in what the user typed or supplied.
inline Error usageError(const QString &id, const QString &message, const Fix &fix)
{
    return {id, message, fix, ExitCode::Usage};
}

} // namespace cudawizard
