#include "core/install/outcome.h"

#include "core/base/lists.h"

namespace cudawizard {

void Outcome::build(PlannedToolkit &planned, const Home &home, const Options &options, Scrutiny scrutiny, Job &job)
{
    if (!planned.needsBuilding())
        return;
    if (planned.damage && !planned.damage->isEmpty())
        job.say(Tr::tr("Restoring what is missing or changed (%1 in all): %2")
                    .arg(QString::number(planned.damage->size()), someOf(*planned.damage)));
    const Built built = buildToolkit(home, planned.toolkit, options, scrutiny, job);
    planned.downloads = built.packages;
    planned.damage = QStringList();
    planned.isInstalled = changed = true;
    downloadedBytes += built.bytes;
    plan.findings << built.findings;
}

void Outcome::note(const EnvironmentChange &change)
{
    changed |= change.changed;
    editedFiles << change.editedFiles;
    for (const Finding &finding : change.findings)
        appendOnce(plan.findings, finding);
}

} // namespace cudawizard
