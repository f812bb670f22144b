#pragma once

#include "core/base/finding.h"
#include "core/catalog/catalog.h"
#include "core/model/request.h"

namespace cudawizard {

/// What a Windows toolkit's plan must say about NVIDIA's installer and about Visual Studio.
QList<Finding> windowsFindings(const Toolkit &toolkit, const Request &request, const Catalog &catalog);

} // namespace cudawizard
