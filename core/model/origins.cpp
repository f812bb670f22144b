#include "core/model/origins.h"

#include "core/base/finding.h"
#include "core/base/lists.h"

namespace cudawizard {

QString atLine(const QString &path, int line, const QString &problem)
{
    return Tr::tr("%1, line %2: %3").arg(path, QString::number(line), problem);
}

void Origins::add(const QString &option, const QStringList &values, const QString &profile, int line)
{
    m_profile = profile;
    for (const QString &value : values)
        m_lines.insert({option, value}, m_lines.value({option, value}, line));
}

QString Origins::located(const QString &option, const QStringList &values, const QString &problem) const
{
    const QList<int> lines = mapped(values, [&](const QString &value) { return m_lines.value({option, value}); });
    const int line = lines.value(0);
    return line > 0 && lines.count(line) == lines.size() ? atLine(m_profile, line, problem) : problem;
}

void Origins::locating(const QString &option, const QStringList &values, const std::function<void()> &work) const
{
    try {
        work();
    } catch (Error &error) {
        if (error.code == ExitCode::Usage)
            error.finding.message = located(option, values, error.finding.message);
        throw;
    }
}

} // namespace cudawizard
