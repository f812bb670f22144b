#pragma once

#include "core/model/plan.h"
#include "core/profile/options.h"

namespace cudawizard {

/// Puts every file of the plan's toolkits below `folder`, at its path on its server. A file that is there is checked
/// and kept. The plan's downloads become those that were missing. Returns the bytes fetched.
qint64 fillMirror(Plan &plan, const QString &folder, const Options &options, Job &job);

} // namespace cudawizard
