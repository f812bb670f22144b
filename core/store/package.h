#pragma once

#include "core/catalog/facts.h"

#include <QJsonObject>
#include <QUrl>

namespace cudawizard {

/// One file that goes into a toolkit: enough to fetch it again and to place its contents, with no catalog.
struct Package {
    enum class Kind {
        Conda,
        /// One top folder, as NVIDIA packs components, cuDNN and NCCL.
        Archive,
        /// A runfile or an exe.
        Installer,
    };

    Kind kind = Kind::Archive;
    QString component;
    PublishedFile file;
    /// Set when the user supplied the file.
    QString localPath = {};
    /// See Component.
    QString folder = {};
    QString tool = {};

    QString fileName() const;
    /// Empty when only the machine's conda client knows the address.
    QUrl url(const QUrl &mirror) const;
    /// A guess where the catalog has no size.
    qint64 estimatedSize() const;
    qint64 estimatedUnpackedSize() const;

    QJsonObject toJson() const;
    static Package fromJson(const QJsonObject &json);
};

} // namespace cudawizard
