#pragma once

#include "core/archive/entry.h"

namespace cudawizard {

/// Several times the largest real package.
struct ExtractionLimits {
    qint64 bytes = 64'000'000'000;
    qint64 entries = 500'000;
};

/// Unpacks an archive into a new folder in one pass, and lists what it made, sorted by path.
/// Files keep their mode, less the write and set-id bits. Nothing is written outside the folder.
/// On an Error, the folder's contents are for the caller to remove.
QList<Entry> extractArchive(const QString &path, const QString &name, const QString &folder, const Job &job,
                            const std::function<void(qint64 consumed)> &onProgress = {}, ExtractionLimits limits = {});

} // namespace cudawizard
