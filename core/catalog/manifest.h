#pragma once

#include "core/catalog/facts.h"

namespace cudawizard {

inline constexpr auto nvidiaServer = "https://developer.download.nvidia.com";

/// Where NVIDIA keeps the manifests and archives of "cuda" or "cudnn".
QString redistFolder(const QString &product);

/// Whether a path from a manifest or a table stays below the server's root.
bool isSafeServerPath(const QString &path);

/// One of NVIDIA's redistrib_VERSION.json files.
struct Manifest {
    struct Item {
        /// The CUDA that the file is for, where the manifest has a level for that.
        Version variant;
        PublishedFile file;
    };

    Version release;
    QList<Item> items;

    /// Throws if the file is malformed, or lacks the product's main component.
    static Manifest read(const QString &path, const QString &product);
};

} // namespace cudawizard
