#pragma once

// What differs between desktops. Each of these may touch the disk, and throws an Error.

#include "core/store/toolkit.h"

namespace cudawizard {

void openTerminal(const Toolkit &toolkit);

bool startsAtLogin();
void setStartsAtLogin(bool starts);

} // namespace cudawizard
