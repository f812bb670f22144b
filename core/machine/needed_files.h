#pragma once

#include "core/catalog/catalog.h"
#include "core/machine/loader.h"

namespace cudawizard {

/// Says so if the cuDNN in this folder asks for a file that its archive lacks, such as zlibwapi.dll, and the loader
/// would not find it. The catalog only says which releases may; the libraries themselves decide.
std::optional<Finding> missingCudnnFile(const QString &folder, const Version &cudnn, const Catalog &catalog,
                                        const LibrarySearch &search);

} // namespace cudawizard
