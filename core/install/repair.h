#pragma once

#include "core/install/outcome.h"

namespace cudawizard {

/// Restores missing and changed files, fetching only the packages that the store no longer has whole, and mends what a
/// move has broken. With no name, it does so for every toolkit.
Outcome repair(const Home &home, const QString &name, const Options &options, Job &job);

} // namespace cudawizard
