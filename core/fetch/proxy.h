#pragma once

#include <QUrl>

#include <optional>

namespace cudawizard {

/// The proxy for an address, from the variables that curl reads and by its rules. It has a scheme and a port. An empty
/// one means a direct connection, and nothing means that no such variable is set. Throws for one that we cannot use.
std::optional<QUrl> proxyFromEnvironment(const QUrl &address);

} // namespace cudawizard
