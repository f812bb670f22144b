#pragma once

// The few files of a toolkit that we write ourselves, or change. A changed file is always a copy.

#include "core/store/toolkit.h"

namespace cudawizard {

bool isEdited(const Toolkit &toolkit, const QString &path);
QByteArray editedContents(const Toolkit &toolkit, const QString &path, const QByteArray &original);

/// Contents by path.
QMap<QString, QByteArray> generatedFiles(const Toolkit &toolkit);

/// Holds the links gcc and g++ to the compiler that the toolkit is tied to. Only nvcc has it on its PATH.
inline constexpr auto hostCompilerFolder = "host-compiler";

/// In a tied toolkit, bin/nvcc is this script and NVIDIA's program lies beside it. A setting in nvcc.profile
/// cannot do the job: nvcc asks the gcc on PATH for its version before it reads that file.
QByteArray nvccLauncher();
inline constexpr auto launchedNvcc = "bin/nvcc.real";

} // namespace cudawizard
