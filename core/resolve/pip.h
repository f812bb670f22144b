#pragma once

#include "core/resolve/demand.h"
#include "core/resolve/plan.h"

namespace cudawizard {

/// The choice and then its followers, each with the pip command for that very build.
QList<PlannedFramework> plannedFrameworks(const Choice &choice, const Catalog &catalog, Platform platform);

} // namespace cudawizard
