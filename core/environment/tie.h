#pragma once

// Makes a toolkit come and go with a virtualenv or conda environment. The environment only gains lines that
// source scripts in our home.

#include "core/base/job.h"
#include "core/environment/settings.h"
#include "core/machine/python.h"
#include "core/store/toolkit.h"

namespace cudawizard {

/// Ties this Python's environment to a toolkit, or with null to none.
EnvironmentChange tieEnvironment(const Home &home, const Python &python, const Toolkit *toolkit, Job &job);
/// Frees every environment that is tied to this toolkit.
EnvironmentChange untieToolkit(const Home &home, const Toolkit &toolkit, Job &job);
/// After a toolkit was extended or replaced: rewrites the scripts of the environments that are tied to its place.
void refreshTies(const Home &home, const Toolkit &toolkit, Job &job);
/// Needs the settings lock.
void removeTieScripts(const Home &home, const Tie &tie);

} // namespace cudawizard
