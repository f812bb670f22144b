#pragma once

#include "core/base/entry.h"
#include "core/base/job.h"
#include "core/model/package.h"

namespace cudawizard {

/// One run of NVIDIA's installer and its patches. A runfile leaves nothing changed outside the two folders.
/// An exe can only install into Program Files, from where the result is copied.
struct InstallerWork {
    Package package;
    /// One for each of the package's parts, checked already.
    QStringList files;
    /// Claimed for us, and made here. Programs must be able to run in it.
    QString scratch;
    /// A new folder for the result.
    QString tree;
    /// From 0 to 1, judged by the bytes on disk.
    std::function<void(double)> onProgress;
};

/// Installs the toolkit, never the driver, and lists what it made, as extractArchive() does.
/// The error of a failure quotes the installer and says what that means.
QList<Entry> runInstaller(const InstallerWork &work, Job &job);

/// Throws what would otherwise show only after the download.
void requireInstallerTools(const Package &package);

} // namespace cudawizard
