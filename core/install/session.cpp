#include "core/install/session.h"

#include "core/base/files.h"
#include "core/install/publish.h"
#include "core/store/activity.h"
#include "core/store/inventory.h"
#include "core/store/lock.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QScopeGuard>

namespace cudawizard {
namespace {

void startLog(const Home &home, const QString &title, Job &job)
{
    constexpr qsizetype logsKept = 50;
    for (QStringList logs = glob(home.logs(), "*.log"); logs.size() >= logsKept;)
        removePath(logs.takeFirst());
    job.startLog(QString("%1/%2-%3.log")
                     .arg(home.logs(), QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"))
                     .arg(QCoreApplication::applicationPid()));
    job.log("cudawizard " + QCoreApplication::applicationVersion() + ": " + title);
}

void recoverAll(const Home &home, Job &job)
{
    for (const QString &prefix : knownPrefixes(home)) {
        try {
            recoverPrefix(prefix);
        } catch (const Error &error) {
            // One prefix on a disk that is gone must not stop work on the others.
            job.log(error.finding.message);
        }
    }
}

} // namespace

void runSession(const Home &home, const QString &title, Job &job, const std::function<QList<Finding>()> &work)
{
    const HomeLock lock(home, HomeLock::Scope::Store, job);
    startLog(home, title, job);

    Activity activity{Activity::State::Running,   title, {}, 0, QCoreApplication::applicationPid(),
                      QSysInfo::machineHostName()};
    activity.write(home);
    QElapsedTimer sinceWritten;
    sinceWritten.start();
    job.mirrorProgress([&](const Progress &progress) {
        activity.fraction = progress.fraction;
        if (std::exchange(activity.detail, progress.phase) != progress.phase || sinceWritten.hasExpired(500)) {
            activity.write(home);
            sinceWritten.restart();
        }
    });
    const auto publishOutcome = qScopeGuard([&] {
        job.mirrorProgress({});
        activity.write(home);
    });

    try {
        recoverAll(home, job);
        const QList<Finding> errors = errorsAmong(work());
        activity.state = errors.isEmpty() ? Activity::State::Succeeded : Activity::State::Failed;
        activity.detail = errors.value(0).message;
        activity.fraction = 1;
        job.log("Done.");
    } catch (const Error &error) {
        activity.state = error.code == ExitCode::Cancelled ? Activity::State::Cancelled : Activity::State::Failed;
        activity.detail = error.finding.message;
        job.log(error.finding.id + ": " + error.finding.message);
        throw;
    }
}

} // namespace cudawizard
