#pragma once

#include <QString>

namespace cudawizard {

/// The one word that a .cuda-version file holds. Throws a usage error that names the file.
QString nameInPin(const QString &path);

} // namespace cudawizard
