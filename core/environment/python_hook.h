#pragma once

// A sitecustomize module on PYTHONPATH, through which a wheel's own CUDA wins over our LD_LIBRARY_PATH.

#include "core/environment/shell_code.h"
#include "core/store/home.h"

namespace cudawizard {

void writePythonHook(const Home &home);
void removePythonHook(const Home &home);
/// Empty for an activation that needs none.
QString pythonHookCode(Shell shell, const Home &home, const Activation &activation);
/// The entry of LD_LIBRARY_PATH that Pythons in this environment put behind their wheels. Empty if they have no hook.
QString entryBehindWheels(const QProcessEnvironment &environment);

} // namespace cudawizard
