#pragma once

#include <QString>

namespace cudawizard {

// Starting the tray at login.

bool startsAtLogin();
void setStartsAtLogin(bool starts);

} // namespace cudawizard
