#pragma once

#include "core/resolve/plan.h"
#include "core/resolve/request.h"

namespace cudawizard {

/// The plan for the toolkits of a lock. The catalog changes nothing in them, and only judges the machines.
Plan replayLock(const Request &request, const Catalog &catalog);

} // namespace cudawizard
