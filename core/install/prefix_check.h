#pragma once

#include "core/model/request.h"
#include "core/store/home.h"

namespace cudawizard {

/// Throws a usage error unless the toolkit may go into its prefix.
void checkPrefix(const Toolkit &toolkit, const Home &home, const Request &request);

} // namespace cudawizard
