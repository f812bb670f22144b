#pragma once

#include "core/catalog/catalog.h"
#include "core/model/plan.h"

namespace cudawizard {

/// Those of the toolkits that are not installed yet.
QList<Licence> licencesOf(const Plan &plan, const Catalog &catalog);

/// Throws a usage error if the plan needs licences that were not accepted.
void requireAcceptance(const Plan &plan, bool licencesAreAccepted);

} // namespace cudawizard
