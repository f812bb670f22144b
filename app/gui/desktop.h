#pragma once

/// With that toolkit active. It may touch the disk, and throws an Error.

#include "core/store/toolkit.h"

namespace cudawizard {

void openTerminal(const Toolkit &toolkit);

} // namespace cudawizard
