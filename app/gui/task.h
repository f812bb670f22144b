#pragma once

#include "core/base/finding.h"
#include "core/base/job.h"

#include <memory>

namespace cudawizard {

/// Runs the core's blocking work off the GUI thread. All callbacks arrive on the GUI thread, and none after
/// the task was destroyed or started again, so they may safely use their owner.
class Task {
public:
    using Failed = std::function<void(const Error &)>;

    std::function<void(const QString &)> onMessage;
    std::function<void(const Progress &)> onProgress;

    Task() = default;
    ~Task() { abandon(); }
    Q_DISABLE_COPY_MOVE(Task)

    /// `work` takes a Job and must capture by value. `done` gets its result, if it has one, or else `failed` its error.
    template <typename Work, typename Done>
    void start(Work work, Done done, const Failed &failed)
    {
        launch(failed, [work, done](Job &job) -> std::function<void()> {
            if constexpr (std::is_void_v<decltype(work(job))>) {
                work(job);
                return done;
            } else {
                return [done, result = work(job)] { done(result); };
            }
        });
    }

    bool isRunning() const { return m_job != nullptr; }
    /// The work then ends as failed.
    void cancel();
    /// Cancels, and reports nothing more.
    void abandon();

    /// Before the application ends.
    static void waitForAll();

private:
    void launch(const Failed &failed, const std::function<std::function<void()>(Job &)> &work);

    std::shared_ptr<Job> m_job;
    /// Expires when the current run is abandoned.
    std::shared_ptr<bool> m_isWanted;
};

} // namespace cudawizard
