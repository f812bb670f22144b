#pragma once

#include "app/cli/command.h"

namespace cudawizard {

QString overview(const QList<CliCommand> &commands);
QString helpText(const CliCommand &command);
/// The same in roff, which the build installs.
QString manPage(const QList<CliCommand> &commands);

} // namespace cudawizard
