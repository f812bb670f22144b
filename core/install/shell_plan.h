#pragma once

#include "core/machine/python.h"
#include "core/model/plan.h"
#include "core/model/request.h"
#include "core/store/home.h"

namespace cudawizard {

/// Fills in what the plan does for shells, by comparing its main toolkit with what they get now.
void planShells(Plan &plan, const Home &home, const Request &request, const Python &python);

} // namespace cudawizard
