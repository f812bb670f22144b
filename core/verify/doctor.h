#pragma once

#include "core/base/finding.h"
#include "core/install/planner.h"

namespace cudawizard {

/// Explains what this process's environment would really use, and what is wrong with it for the planner's specs.
/// Changes nothing.
QList<Finding> diagnose(const Planner &planner, const Job &job);

} // namespace cudawizard
