#pragma once

#include <QStringList>

namespace cudawizard {

/// Serves `cudawizard probe ...`: the work that loads NVIDIA's libraries, and so may crash or hang.
/// Only our own parent process calls it. Returns the exit code.
///
///   driver                  prints what the driver says
///   libraries SONAME...     loads each
///   kernel NVRTC CODE...    builds a kernel with NVRTC and runs it; CODEs are the capabilities that it can build for
int runProbe(const QStringList &arguments);

} // namespace cudawizard
