#pragma once

// Which release of a library goes into a toolkit. cuDNN is not chosen here, but by the search.

#include "core/resolve/search.h"

namespace cudawizard {

struct LibraryChoice {
    /// Unknown if it cannot be had.
    Version version;
    /// Empty too if the base has it.
    QList<Package> packages = {};
    QList<Finding> findings = {};
    /// Set if what was asked for is not among the packages.
    std::optional<Finding> omission = {};
};

/// In order: the user's file, what the installed twin or the base has, the series that the frameworks were built with,
/// the newest.
LibraryChoice chooseLibrary(const Library &library, const Combination &combination, const Request &request,
                            const Catalog &catalog);

/// How many of those that the request names this combination cannot supply.
int countLackingLibraries(const Combination &combination, const Request &request, const Catalog &catalog);

} // namespace cudawizard
