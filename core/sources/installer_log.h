#pragma once

#include "core/base/finding.h"

namespace cudawizard {

/// For an installer that gave no toolkit: the lines of its output and log that matter, and what they mean.
Error installerFailure(const QString &fileName, const QString &transcript);

} // namespace cudawizard
