#pragma once

#include "core/catalog/version.h"

namespace cudawizard {

/// One thing that the user asked for, as pip users write it: "torch==1.8.1+cu111", "cuda>=12", "cudnn".
struct Spec {
    /// A framework's name in the catalog, a library's, or cuda.
    QString name;
    VersionRange versions = {};
    /// The CUDA that the framework must be built for.
    Version build = {};
    /// The build that a package index offers. It counts only where that build exists.
    Version preferredBuild = {};

    /// Parses to an equal spec.
    QString toString() const;
};

} // namespace cudawizard
