#pragma once

#include "core/base/finding.h"
#include "core/model/request.h"

namespace cudawizard {

/// Completes the errors of a refusal with the nearest request that really resolves, where there is one.
void offerWayOut(QList<Finding> &findings, const Request &request, const Catalog &catalog);

} // namespace cudawizard
