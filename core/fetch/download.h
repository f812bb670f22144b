#pragma once

#include "core/base/finding.h"
#include "core/base/hash.h"
#include "core/base/ownership.h"

#include <QUrl>

namespace cudawizard {

struct Download {
    QUrl url;
    Checksum checksum;
    std::optional<qint64> size;
    /// What this file already holds is taken as the start of the download.
    Owned file;
};

/// Blocks until the file is whole and has its checksum, and returns the bytes that crossed the network.
/// A break is resumed, and a wrong checksum is retried once. After an Error, the file holds a start worth
/// resuming or is gone.
qint64 download(const Download &download, Job &job, const std::function<void(qint64 received)> &onProgress);

/// A small file that has no checksum, such as a manifest; nothing if the server has none of that name.
std::optional<QByteArray> fetchSmallFile(const QUrl &url, Job &job);

/// Why the file cannot be had right now, after one brief try. Empty if it can.
QString whyUnreachable(const QUrl &url, Job &job);

Error checksumError(const QString &origin, const Checksum &expected, const Checksum &found);

} // namespace cudawizard
