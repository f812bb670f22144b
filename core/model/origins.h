#pragma once

#include <QMap>
#include <QStringList>

#include <functional>

namespace cudawizard {

QString atLine(const QString &path, int line, const QString &problem);

/// The line of the profile that gave each value of an option. A value that was since overridden has none.
class Origins {
public:
    /// Stands for an option's name.
    static constexpr auto specs = "specs";

    /// A value keeps its first line.
    void add(const QString &option, const QStringList &values, const QString &profile, int line);
    bool has(const QString &option, const QString &value) const { return m_lines.contains({option, value}); }

    /// The problem, with the line if the values all come from one.
    QString located(const QString &option, const QStringList &values, const QString &problem) const;
    /// Does the work, and locates a usage error that it throws.
    void locating(const QString &option, const QStringList &values, const std::function<void()> &work) const;

private:
    QString m_profile;
    QMap<std::pair<QString, QString>, int> m_lines;
};

} // namespace cudawizard
