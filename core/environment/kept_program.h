#pragma once

// The copy of the program that the single file for Linux keeps in the home, so that the file itself may go.

#include "core/store/home.h"

namespace cudawizard {

/// Whether this process runs from such a copy.
bool isSingleFileCopy();

/// Gives this home a copy too, if it is another's, and returns the program in it. With `linksForUser`, an existing
/// ~/.local/bin gets a link, which shells that are open already can find.
QString keepProgram(const Home &home, bool linksForUser);

/// Removes the copy and what leads to it. Returns whether there was one.
bool removeKeptProgram(const Home &home);

/// After the home was moved.
void followKeptProgram(const Home &former, const Home &home);

} // namespace cudawizard
