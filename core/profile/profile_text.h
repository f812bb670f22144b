#pragma once

#include "core/model/options.h"

namespace cudawizard {

/// A profile that readProfile() turns into the same options, less a mirror's credentials.
QString profileText(const Options &options);

/// A profile that installs exactly these toolkits, with those of the options that still matter then. If
/// the lock's `folder` is its mirror, the two can be moved together.
QString lockText(const QList<Toolkit> &toolkits, const Options &options, const QString &folder);

} // namespace cudawizard
