#include "app/cli/setup.h"

namespace cudawizard {
int runSetupStep(const QStringList &)
{
    return 2;
}
} // namespace cudawizard
