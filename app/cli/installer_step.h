#pragma once

#include <QStringList>

namespace cudawizard {

/// Serves `cudawizard setup add` and `remove`, by which the Windows setup puts this program on the user's Path and
/// takes it off again. Returns the exit code.
int runInstallerStep(const QStringList &arguments);

} // namespace cudawizard
