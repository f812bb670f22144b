#pragma once

#include "app/cli/command.h"

namespace cudawizard {

CliCommand completionsCommand();
/// What those scripts call. `words` follow the program's name and end with the one being typed. Prints the
/// choices for it, one to a line, or nothing where file names are wanted.
int printCompletions(QStringList words);

} // namespace cudawizard
