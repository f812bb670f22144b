#pragma once

#include "core/base/job.h"
#include "core/catalog/version.h"

#include <optional>

namespace cudawizard {

// What NVIDIA's Linux installer leaves outside the toolkit, and how it is taken back.

/// cuda-installer logs to one fixed path, and crashes if another user has it. While this lives the path is ours if
/// it can be, which also keeps other cudawizard users off it. Afterwards it is free for the next user.
class SharedInstallerLog {
public:
    static constexpr auto path = "/tmp/cuda-installer.log";

    explicit SharedInstallerLog(bool isWanted);
    ~SharedInstallerLog();
    Q_DISABLE_COPY_MOVE(SharedInstallerLog)

    bool isOurs() const { return m_isOurs; }
    static QString contents();

private:
    bool m_isOurs = false;
};

/// Returns and removes the log that the Perl installer's output names.
QString takePerlInstallerLog(const QString &output);

/// Puts /usr/local/cuda and the loader's configuration back as they were when this was made.
class SystemLinks {
public:
    SystemLinks(const Version &release, Job &job);
    ~SystemLinks();
    Q_DISABLE_COPY_MOVE(SystemLinks)

private:
    void restore();

    Job &m_job;
    const QString m_configuration;
    const bool m_hadLink;
    const QString m_linkTarget;
    std::optional<QByteArray> m_contents;
};

} // namespace cudawizard
