#pragma once

#include "core/environment/activation.h"

namespace cudawizard {

// Activation as code for PowerShell and for the command prompt.

/// Pure ASCII, since PowerShell reads scripts and pipes in whatever code page is in force.
QString powerShellCode(const Activation &activation);
/// For a batch file in the folder `prefix`, which it finds by itself.
QString batchCode(const Activation &activation, const QString &prefix);
/// One word for the user to paste.
QString powerShellQuote(QString text);

} // namespace cudawizard
