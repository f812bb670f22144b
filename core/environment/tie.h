#pragma once

// Makes a toolkit come and go with a virtualenv or conda environment. The environment only gains lines that
// source scripts in our home.

#include "core/base/job.h"
#include "core/environment/settings.h"
#include "core/machine/python.h"
#include "core/model/toolkit.h"
#include "core/store/inventory.h"

namespace cudawizard {

/// Ties this Python's environment to a toolkit, or with null to none.
EnvironmentChange tieEnvironment(const Home &home, const Python &python, const Toolkit *toolkit, Job &job);
/// Frees every environment that is tied to this toolkit.
EnvironmentChange untieToolkit(const Home &home, const Toolkit &toolkit, Job &job);
/// False once the environment has lost our lines, as when it was made anew.
bool isInForce(const Home &home, const Tie &tie);
Finding lostTie(const Tie &tie, const Toolkit &toolkit);

// These need the settings lock.

/// Rewrites the scripts of each tie, after its toolkit or the home has changed or moved.
EnvironmentChange refreshTies(const Home &home, const Inventory &inventory, Settings &settings);
void removeTieScriptsBut(const Home &home, const QList<Tie> &kept);

} // namespace cudawizard
