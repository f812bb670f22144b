#pragma once

#include "core/model/plan.h"
#include "core/resolve/search.h"

namespace cudawizard {

/// Adds the toolkit for a combination to the plan: its name and place, components, packages, compiler and
/// header patches, with the findings about each. An installed twin is extended, and keeps what it had.
void addToolkit(Plan &plan, const Combination &combination, const QString &requestKey, const Request &request,
                const Catalog &catalog);

} // namespace cudawizard
