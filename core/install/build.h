#pragma once

#include "core/archive/entry.h"
#include "core/profile/options.h"
#include "core/store/home.h"

namespace cudawizard {

/// The paths that are missing or changed. Nothing if the toolkit has no list of files.
std::optional<QStringList> damageOf(const Toolkit &toolkit, Scrutiny scrutiny, const Job &job);

struct Fetched {
    QList<Package> packages;
    qint64 bytes = 0;
};

/// Makes a toolkit's tree what its description says: fetches what the store lacks, assembles and publishes.
/// Needs the store lock.
Fetched buildToolkit(const Home &home, const Toolkit &toolkit, const Options &options, Scrutiny scrutiny, Job &job);

} // namespace cudawizard
