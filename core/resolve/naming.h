#pragma once

#include "core/model/plan.h"
#include "core/model/request.h"

namespace cudawizard {

/// Gives a new toolkit the shortest name that is free, and its prefix.
void placeToolkit(Toolkit &toolkit, const Plan &plan, const Request &request);

} // namespace cudawizard
