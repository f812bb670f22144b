#pragma once

#include "core/catalog/catalog.h"
#include "core/model/toolkit.h"

namespace cudawizard {

// Toolkits that others installed. They are only ever read.

/// Those that detection finds, each with a name such as "external-11.8".
QList<Toolkit> foreignToolkits();
/// Nothing if the folder holds no CUDA.
std::optional<Toolkit> foreignToolkitAt(const QString &folder);
/// Fills in the components and sonames, from the files.
void surveyForeignToolkit(Toolkit &toolkit, const Catalog &catalog);

} // namespace cudawizard
