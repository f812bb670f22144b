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

} // namespace cudawizard
