#pragma once

#include "core/base/job.h"
#include "core/store/home.h"

namespace cudawizard {

/// Also removes the oldest. Where no log can be written, the work goes on without one.
void startLog(const Home &home, const QString &title, Job &job);
void removeLogs(const Home &home);

} // namespace cudawizard
