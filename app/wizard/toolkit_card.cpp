#include "app/wizard/toolkit_card.h"

#include "app/gui/desktop.h"
#include "core/environment/choice.h"
#include "core/install/removal.h"
#include "core/install/repair.h"
#include "core/profile/options.h"
#include "core/verify/verify.h"

namespace cudawizard {
namespace {

using CardResult = ToolkitCard::Result;

void startTerminal(const ToolkitCard &card)
{
    card.act(card.toolkit.name, [toolkit = card.toolkit](Job &) {
        openTerminal(toolkit);
        return CardResult();
    });
}

void startVerifying(const ToolkitCard &card)
{
    card.act(card.toolkit.name, [home = card.home, toolkit = card.toolkit](Job &job) {
        const Plan plan = verifyInDepth(home, toolkit, {}, job);
        return CardResult{plan.findings, plan.checks};
    });
}

void startRepair(const ToolkitCard &card)
{
    card.act(card.toolkit.name, [home = card.home, prefix = card.toolkit.prefix](Job &job) {
        const Outcome outcome = repair(home, prefix, optionsFromEnvironment(), job);
        return CardResult{QList{plainNote(outcome.changed ? Tr::tr("The damaged files were restored.")
                                                          : Tr::tr("Nothing is wrong."))} +
                          outcome.plan.findings};
    });
}

void makeDefault(const ToolkitCard &card)
{
    if (mayEditProfiles(card.page, card.state.placesToAskAbout))
        card.act(card.toolkit.name, [home = card.home, toolkit = card.toolkit](Job &job) {
            return CardResult{useToolkit(home, &toolkit, {}, job).change.findings};
        });
}

void startRemoval(const ToolkitCard &card)
{
    if (confirm(card.page, Tr::tr("Remove %1? Files of your own inside it are kept.").arg(card.toolkit.name),
                Tr::tr("Remove")))
        card.act({}, [home = card.home, prefix = card.toolkit.prefix](Job &job) {
            return CardResult{uninstall(home, prefix, job).findings};
        });
}

} // namespace

QWidget *ToolkitCard::widget(qint64 bytesUsed, const Result &result, bool isBusy) const
{
    const bool isDefault = toolkit.name == state.defaultToolkit;
    QStringList facts{toolkit.title()};
    for (const auto &[name, version] : toolkit.otherLibraries.toStdMap())
        facts << libraryTitle(name) + ' ' + version.toString();
    if (bytesUsed > 0)
        facts << Tr::tr("%1 on disk").arg(formatBytes(bytesUsed));
    if (!toolkit.frameworks.isEmpty())
        facts << toolkit.frameworks.join(", ");

    // The button may be gone by the time that a question is answered.
    const auto action = [this](const QString &text, const QString &id, void (*run)(const ToolkitCard &)) {
        return button(text, id + ':' + toolkit.name, [card = *this, run] { run(ToolkitCard(card)); });
    };
    QWidget *standing =
        isDefault ? markedRow(Mark::Good, Tr::tr("Default")) : action(Tr::tr("Make default"), "use", makeDefault);
    for (QLabel *word : standing->findChildren<QLabel *>())
        word->setWordWrap(false);
    const QList<QWidget *> buttons{
        action(Tr::tr("Terminal"), "terminal", startTerminal), action(Tr::tr("Verify"), "verify", startVerifying),
        action(Tr::tr("Repair"), "repair", startRepair), action(Tr::tr("Remove"), "remove", startRemoval)};
    for (QWidget *each : buttons + QList{standing}) {
        each->setAccessibleDescription(toolkit.name);
        each->setEnabled(!isBusy || !each->inherits("QPushButton"));
    }

    auto *card = new Column(Column::Look::Card,
                            {row({label(toolkit.name, TextRole::Strong), standing}, 0),
                             label(facts.join(" · ") + '\n' + QDir::toNativeSeparators(toolkit.prefix), TextRole::Dim),
                             row(buttons)});
    card->add(findingsCard(result.findings));
    if (!result.checks.isEmpty())
        card->add(checksCard(result.checks));
    return card;
}

} // namespace cudawizard
