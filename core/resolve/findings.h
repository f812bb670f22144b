#pragma once

#include "core/resolve/search.h"

namespace cudawizard {

/// For each rule that the combination breaks, an error that names the two facts that clash.
QList<Finding> describeViolations(const Combination &combination, const Request &request, const Catalog &catalog);

/// What works, but less well than it could.
QList<Finding> describeCautions(const Combination &combination, const Request &request, const Catalog &catalog);

/// Says that nvcc will refuse this compiler, or with null, that there is none.
Finding compilerFinding(const Compiler *unfit, const CudaRelease &release, Severity severity, const Fix &fix);
Finding defectFinding(const Defect &defect, const QString &title);

/// Why this toolkit, from the frameworks down to the GPUs.
QStringList describeReasons(const Combination &combination, const Request &request, const Catalog &catalog);

/// Set if the machine's driver cannot run the release at all. `subject` names what is of that release.
std::optional<Finding> driverTooOld(const QString &subject, const CudaRelease &release, const Machine &machine);

} // namespace cudawizard
