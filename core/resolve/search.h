#pragma once

#include "core/resolve/demand.h"
#include "core/resolve/offer.h"

#include <QFlags>

namespace cudawizard {

/// The reasons to refuse.
enum class Violation { Platform = 1, Driver = 2, Gpu = 4, Glibc = 8, NoFile = 16, CudaRange = 32, CudnnRange = 64 };
using Violations = QFlags<Violation>;
inline const Names<Violation> violationId{{Violation::Platform, "platform-unsupported"},
                                          {Violation::Driver, "driver-too-old"},
                                          {Violation::Gpu, "gpu-unsupported"},
                                          {Violation::Glibc, "glibc-too-old"},
                                          {Violation::NoFile, "no-file"},
                                          {Violation::CudaRange, "cuda-out-of-range"},
                                          {Violation::CudnnRange, "cudnn-out-of-range"}};

/// One toolkit, and the build of each framework that shares it.
struct Combination {
    const CudaRelease *release = nullptr;
    Source source = Source::Auto;
    std::optional<CudnnOffer> cudnn;
    QList<Choice> choices;
    Violations violations;
};

/// The best toolkit for all these demands, among those that break only `tolerated` rules.
/// In order, it prefers: fewer broken rules, having the libraries that were named, the toolkit that this request made
/// before, newer frameworks, what they were tested with, no known defect, the driver's full support, what is installed,
/// and the newest.
std::optional<Combination> search(const QList<Demand> &group, const Request &request, const Catalog &catalog,
                                  Violations tolerated);

/// How a toolkit's record remembers the request that it answered.
QString requestKey(const QList<Demand> &group, const Request &request, const Catalog &catalog);

/// The toolkit that a plan for these versions would extend rather than sit beside, or null.
const Toolkit *installedTwin(const Request &request, const Version &cuda, Source source, const Version &cudnn);

/// From the source, or from the user.
bool hasToolkitFile(const Request &request, const Catalog &catalog, Source source, const Version &release);

/// Whether a cuda spec admits the release, by its own number or by its nvcc's.
bool admitsRelease(const Spec &spec, const CudaRelease &release);

} // namespace cudawizard
