#pragma once

#include "core/profile/options.h"

namespace cudawizard {

/// Applies a profile.ini over `options`. Throws a usage error that names the line and the nearest right spelling.
/// Its specs, and the files that it names, are checked by the Planner.
void readProfile(const QString &path, Options &options);

/// Throws the Planner's error for a wrong spec, without planning.
void checkSpecs(const Options &options);

/// A profile that readProfile() turns into the same options, less a mirror's credentials.
QString profileText(const Options &options);

/// A profile that installs exactly these toolkits, with those of the options that still matter then. If
/// the lock's `folder` is its mirror, the two can be moved together.
QString lockText(const QList<Toolkit> &toolkits, const Options &options, const QString &folder);

} // namespace cudawizard
