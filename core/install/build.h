#pragma once

#include "core/base/entry.h"
#include "core/model/options.h"
#include "core/store/home.h"

namespace cudawizard {

/// The paths that are missing, changed, or stale after a move. Nothing if the toolkit has no sound list of files.
std::optional<QStringList> damageOf(const Toolkit &toolkit, Scrutiny scrutiny, const Job &job);

struct Built {
    /// What had to be fetched.
    QList<Package> packages;
    qint64 bytes = 0;
    /// About the files of the user's that had to make way.
    QList<Finding> findings = {};
};

/// Makes a toolkit's tree what its description says: fetches what the store lacks, assembles and publishes.
/// Needs the store lock.
Built buildToolkit(const Home &home, const Toolkit &toolkit, const Options &options, Scrutiny scrutiny, Job &job);

} // namespace cudawizard
