#include "app/gui/task.h"

#include <QThreadPool>

namespace cudawizard {
namespace {

/// Most tasks wait rather than compute, so there are more threads than cores.
QThreadPool &pool()
{
    static QThreadPool threads;
    threads.setMaxThreadCount(16);
    return threads;
}

} // namespace

void Task::launch(const Failed &failed, const std::function<std::function<void()>(Job &)> &work)
{
    abandon();
    m_job = std::make_shared<Job>();
    m_isWanted = std::make_shared<bool>();
    const auto deliver = [wanted = std::weak_ptr(m_isWanted)](const std::function<void()> &call) {
        QMetaObject::invokeMethod(
            qApp,
            [wanted, call] {
                if (!wanted.expired())
                    call();
            },
            Qt::QueuedConnection);
    };
    if (onMessage)
        m_job->onMessage = [this, deliver](const QString &line) { deliver([this, line] { onMessage(line); }); };
    if (onProgress)
        m_job->onProgress = [this, deliver](const Progress &progress) {
            deliver([this, progress] { onProgress(progress); });
        };

    pool().start([this, work, failed, deliver, job = m_job] {
        std::function<void()> ending;
        try {
            ending = work(*job);
        } catch (const Error &error) {
            ending = [failed, error] { failed(error); };
        }
        deliver([this, ending] {
            m_job.reset();
            ending();
        });
    });
}

void Task::cancel()
{
    if (m_job)
        m_job->cancel();
}

void Task::abandon()
{
    cancel();
    m_job.reset();
    m_isWanted.reset();
}

void Task::waitForAll()
{
    pool().waitForDone();
}

} // namespace cudawizard
