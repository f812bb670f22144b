#pragma once

#include "core/base/entry.h"
#include "core/catalog/catalog.h"
#include "core/profile/options.h"
#include "core/resolve/plan.h"

namespace cudawizard {

/// Fills in the checks of each toolkit of the plan, which must be installed, and adds a finding for each failure.
/// A check that could not run is skipped, with the reason; with requiresGpu, a GPU check then fails.
void verifyAll(Plan &plan, const Catalog &catalog, const Options &options, Scrutiny scrutiny, Job &job);

} // namespace cudawizard
