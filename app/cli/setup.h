#pragma once

#include <QStringList>

namespace cudawizard {

/// Serves `cudawizard setup add` and `remove`, by which our own packages put this program within the user's reach,
/// and take it out again. Returns the exit code.
int runSetupStep(const QStringList &arguments);

} // namespace cudawizard
