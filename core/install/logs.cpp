#include "core/install/logs.h"

#include "core/base/files.h"
#include "core/base/ownership.h"

#include <QDateTime>
#include <QRegularExpression>

namespace cudawizard {
namespace {

/// Each log has our name and version behind the time on one of its lines.
std::optional<Owned> ownLog(const QString &path)
{
    // A copy under another name has that too, and is the user's.
    static const QRegularExpression name(R"(/\d{8}-\d{6}-\d+\.log$)");
    static const QRegularExpression heading(R"(^[\d:.]{12} cudawizard \d+\.\d+\.\d+: )",
                                            QRegularExpression::MultilineOption);
    const QString mark = path.contains(name) ? heading.match(readFileIfAny(path)).captured() : QString();
    return mark.isEmpty() ? std::nullopt : Owned::ifMarked(path, mark);
}

void removeOldest(const Home &home, qsizetype kept)
{
    QStringList logs = glob(home.logs(), "2*-*-*.log");
    for (qsizetype i = 0; i < logs.size() - kept; ++i) {
        if (const std::optional<Owned> log = ownLog(logs[i]))
            log->remove();
    }
}

} // namespace

void startLog(const Home &home, const QString &title, Job &job)
{
    constexpr qsizetype logsKept = 50;
    const QString heading = "cudawizard " + QCoreApplication::applicationVersion() + ": " + title;
    if (!job.logPath().isEmpty())
        return job.log(heading);
    const QDateTime now = QDateTime::currentDateTime();
    const QString path =
        home.logs() + now.toString("/yyyyMMdd-HHmmss-") + QString::number(QCoreApplication::applicationPid()) + ".log";
    try {
        removeOldest(home, logsKept - 1);
        if (!pathExists(path)) {
            Owned::marked(path, heading)
                .write((now.toString("HH:mm:ss.zzz ") + withoutCredentials(heading) + '\n').toUtf8(), Owned::Flush::No);
        } else {
            job.log(heading);
        }
        if (ownLog(path))
            job.startLog(path);
    } catch (const Error &) {
        // The work may be to free a full disk.
        return;
    }
}

void removeLogs(const Home &home)
{
    removeOldest(home, 0);
}

} // namespace cudawizard
