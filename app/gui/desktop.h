#pragma once

#include "core/model/toolkit.h"

namespace cudawizard {

/// With that toolkit active. It may touch the disk, and throws an Error.
void openTerminal(const Toolkit &toolkit);

} // namespace cudawizard
