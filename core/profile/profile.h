#pragma once

#include "core/profile/options.h"

namespace cudawizard {

/// Applies a profile.ini over `options`. Throws a usage error that names the line and the nearest right spelling.
void readProfile(const QString &path, Options &options);

/// A profile that readProfile() turns into the same options, less a mirror's credentials.
QString profileText(const Options &options);

} // namespace cudawizard
