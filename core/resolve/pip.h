#pragma once

#include "core/model/plan.h"
#include "core/resolve/demand.h"

namespace cudawizard {

/// The choice and then its followers, each with the pip command for that very build.
QList<PlannedFramework> plannedFrameworks(const Choice &choice, const Catalog &catalog, Platform platform);

} // namespace cudawizard
