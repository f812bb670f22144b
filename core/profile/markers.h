#pragma once

#include "core/catalog/platform.h"
#include "core/catalog/version.h"

namespace cudawizard {

/// What the markers of a requirements file are judged against.
struct MarkerContext {
    Platform platform = hostPlatform();
    Version python;
};

/// Whether a PEP 508 marker holds. Nothing if that hangs on something unknown, such as the Python version.
/// Throws a usage error for bad syntax.
std::optional<bool> evaluateMarker(const QString &marker, const MarkerContext &context);

} // namespace cudawizard
