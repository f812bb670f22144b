#include "app/wizard/done_page.h"

#include "core/base/lists.h"
#include "core/install/conclusion.h"

namespace cudawizard {

void DonePage::enter()
{
    const Plan &plan = m_choices.outcome->plan;
    const Conclusion conclusion = conclude(*m_choices.outcome);
    setHeading(conclusion.heading, conclusion.detail);

    body().clear();
    const QList<Finding> reviewed = m_choices.planned()->plan.findings;
    body().add(
        findingsCard(filtered(plan.findings, [&](const Finding &finding) { return !reviewed.contains(finding); })));
    for (const PlannedToolkit &planned : plan.toolkits) {
        if (plan.toolkits.size() > 1)
            body().add(label(planned.toolkit.name, TextRole::Strong));
        if (const QList<Check> checks = plan.checksOf(planned.toolkit); !checks.isEmpty())
            body().add(checksCard(checks));
    }
    for (const NextStep &step : conclusion.steps) {
        body().add(label(step.text));
        if (!step.command.isEmpty())
            body().add(commandRow(step.command));
    }
    body().addStretch();
}

} // namespace cudawizard
