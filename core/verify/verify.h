#pragma once

#include "core/base/entry.h"
#include "core/catalog/catalog.h"
#include "core/model/options.h"
#include "core/model/plan.h"
#include "core/store/home.h"

namespace cudawizard {

/// Fills in the checks of each toolkit of the plan, which must be installed, and adds a finding for each failure.
/// A check that could not run is skipped, with the reason; with requiresGpu, a GPU check then fails.
void verifyAll(Plan &plan, const Catalog &catalog, const Options &options, Scrutiny scrutiny, Job &job);

/// The same for one toolkit, reading every byte of its files.
Plan verifyInDepth(const Home &home, const Toolkit &toolkit, const Options &options, Job &job);

} // namespace cudawizard
