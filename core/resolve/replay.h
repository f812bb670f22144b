#pragma once

#include "core/model/plan.h"
#include "core/model/request.h"

namespace cudawizard {

/// The plan for the toolkits of a lock. The catalog changes nothing in them, and only judges the machines.
Plan replayLock(const Request &request, const Catalog &catalog);

} // namespace cudawizard
