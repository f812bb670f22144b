#pragma once

#include "core/base/job.h"
#include "core/model/machine.h"

namespace cudawizard {

/// What the driver's own libraries say.
struct DriverReport {
    enum class Answer { NoLibrary, Ready, NotLoaded, Mismatch, Failed };

    Answer answer = Answer::NoLibrary;
    Version version;
    Version cuda;
    QList<Gpu> gpus;
};

/// Asks in a child process with a time limit, because a hung driver blocks its caller for good.
DriverReport askDriver(const Job &job);

/// The child's side: calls NVML, or libcuda where there is no NVML.
QJsonObject probeDriver();

} // namespace cudawizard
