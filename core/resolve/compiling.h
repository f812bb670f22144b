#pragma once

#include "core/catalog/catalog.h"
#include "core/model/plan.h"
#include "core/model/request.h"

namespace cudawizard {

/// Chooses the compiler that this toolkit's nvcc uses, and the header patches that the machines' glibc needs.
QList<Finding> prepareForCompiling(PlannedToolkit &planned, const CudaRelease &release, const Request &request,
                                   const Catalog &catalog);

} // namespace cudawizard
