#include "app/wizard/done_page.h"

#include "core/base/lists.h"
#include "core/environment/new_shells.h"

namespace cudawizard {

void DonePage::enter()
{
    const Plan &plan = m_choices.outcome->plan;
    const PlannedToolkit &first = plan.toolkits.first();
    const bool ranOnGpu = findIf(
        first.checks, [](const Check &check) { return check.id == "kernel" && check.result == Check::Result::Passed; });
    if (hasError(plan.findings))
        setHeading(Tr::tr("Installed, but a check failed"), first.toolkit.title());
    else if (ranOnGpu)
        setHeading(Tr::tr("CUDA works"), Tr::tr("%1 has run a kernel on your GPU.").arg(first.toolkit.title()));
    else
        setHeading(Tr::tr("Installed"),
                   Tr::tr("%1 is in place, but nothing has run on a GPU yet.").arg(first.toolkit.title()));

    body().clear();
    const QList<Finding> reviewed = m_choices.planned()->plan.findings;
    body().add(
        findingsCard(filtered(plan.findings, [&](const Finding &finding) { return !reviewed.contains(finding); })));
    for (const PlannedToolkit &planned : plan.toolkits) {
        if (plan.toolkits.size() > 1)
            body().add(label(planned.toolkit.name, TextRole::Strong));
        if (!planned.checks.isEmpty())
            body().add(checksCard(planned.checks));
        const bool reachesShells = &planned == &first && m_choices.outcome->reachesNewShells;
        body().add(label(reachesShells ? Tr::tr("New terminals use it. In one that is already open, run:")
                                       : Tr::tr("To use it in a terminal, run:")));
        body().add(commandRow(activationCommand(planned.toolkit)));
        for (const PlannedFramework &framework : planned.frameworks) {
            const QString pythons = framework.pythonVersions();
            body().add(label(pythons.isEmpty()
                                 ? Tr::tr("Then install %1:").arg(framework.title)
                                 : Tr::tr("Then install %1, with Python %2:").arg(framework.title, pythons)));
            body().add(framework.pipCommand.isEmpty() ? label(framework.note, TextRole::Dim)
                                                      : commandRow(framework.pipCommand));
        }
    }
    body().addStretch();
}

} // namespace cudawizard
