#pragma once

#include "core/model/plan.h"
#include "core/model/request.h"
#include "core/resolve/search.h"

namespace cudawizard {

/// What a toolkit over a base takes from where.
struct Supplement {
    /// Those of the base and those that are added.
    QStringList components, sonames;
    QList<Package> packages;
    /// The source of the packages.
    Source source = Source::Archives;
    QList<Finding> findings;
};

/// Adds to the request's base each of these components that it lacks, judged by the sonames that they have in the
/// combination's release. Each comes from the nearest release that has it as a file of its own.
Supplement supplementBase(const QStringList &needed, const Combination &combination, const Request &request,
                          const Catalog &catalog);

} // namespace cudawizard
