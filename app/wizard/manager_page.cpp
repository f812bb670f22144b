#include "app/wizard/manager_page.h"

#include "app/gui/desktop.h"
#include "core/base/lists.h"
#include "core/environment/activation.h"
#include "core/environment/defaults.h"
#include "core/environment/launchers.h"
#include "core/install/engine.h"
#include "core/install/removal.h"
#include "core/store/records.h"
#include "core/verify/doctor.h"
#include "core/verify/verify.h"

#include <QApplication>
#include <QSystemTrayIcon>

namespace cudawizard {
namespace {

qint64 bytesUsedBy(const Toolkit &toolkit)
{
    qint64 bytes = 0;
    try {
        for (const Entry &entry : readFileList(toolkit.prefix))
            bytes += entry.size;
    } catch (const Error &) {
        // Verify says what is wrong with it.
    }
    return bytes;
}

Finding note(const QString &message)
{
    return {"note", Severity::Info, message, {}};
}

} // namespace

ManagerPage::ManagerPage(Overview &overview)
    : Page("manager", Tr::tr("Your toolkits"), {}), m_overview(overview), m_activityText(label({})),
      m_activityBar(progressBar(Tr::tr("Progress"))), m_list(new Column)
{
    m_activity = body().add(new Column(Column::Look::Card, {m_activityText, m_activityBar}));
    body().add(m_list);
    body().addStretch();
    connect(&overview, &Overview::changed, this, &ManagerPage::follow);
    m_action.onProgress = [this](const Progress &progress) {
        m_activityText->setText(progress.phase);
        showFraction(m_activityBar, progress.fraction);
    };
}

void ManagerPage::enter()
{
    m_shown.clear();
    m_results.clear();
    m_overview.refresh();
    follow();
}

void ManagerPage::follow()
{
    if (!isVisible())
        return;
    const Overview::State &state = m_overview.state();
    setHeading(Tr::tr("Your toolkits"), driverSummary(state.machine.value_or(Machine()).driver));
    m_activity->setVisible(state.isBusy() || m_action.isRunning());
    if (state.isBusy()) {
        m_activityText->setText(state.activity->title + " · " + state.activity->detail);
        showFraction(m_activityBar, state.activity->fraction);
    }
    const QStringList shown =
        mapped(state.inventory.toolkits, [](const Toolkit &each) { return each.name + each.components.join(' '); }) +
        mapped(state.problems, &Finding::message) + QStringList{state.defaultToolkit};
    if (std::exchange(m_shown, shown) != shown) {
        fill();
        examine();
    }
}

void ManagerPage::examine()
{
    m_examining.start(
        [home = m_overview.home(), state = m_overview.state()](Job &job) {
            Examination examination{{}, {}, startsAtLogin()};
            for (const Toolkit &toolkit : state.inventory.toolkits)
                examination.bytesUsed[toolkit.name] = bytesUsedBy(toolkit);
            // What matters is what a new terminal gets, not this window's own environment.
            const QProcessEnvironment environment =
                activated(QProcessEnvironment::systemEnvironment(),
                          defaultActivation(state.inventory.named(state.defaultToolkit), Python::usual()));
            examination.findings = filtered(diagnose(Planner({}, home, job), environment, job),
                                            [](const Finding &each) { return each.id != "library-used"; });
            for (const Finding &problem : state.problems)
                appendOnce(examination.findings, problem);
            std::ranges::stable_sort(examination.findings, std::greater(), &Finding::severity);
            return examination;
        },
        [this](const Examination &examination) {
            m_examination = examination;
            fill();
        });
}

void ManagerPage::fill()
{
    if (const QWidget *focused = QApplication::focusWidget(); focused && m_list->isAncestorOf(focused)) {
        m_focused = focused->objectName();
        findChild<QScrollArea *>()->setFocus();
    }
    m_list->clear();
    const Overview::State &state = m_overview.state();
    for (const Toolkit &toolkit : state.inventory.toolkits)
        m_list->add(toolkitCard(toolkit));
    if (state.inventory.toolkits.isEmpty())
        m_list->add(markedRow(Mark::Info, Tr::tr("No toolkit is installed.")));
    m_list->add(findingsCard(m_results.value({}).findings));
    m_list->add(row({label(Tr::tr("Doctor"), TextRole::Strong), button(Tr::tr("Check again"), "checkAgain",
                                                                       [this] {
                                                                           m_overview.askDriverAgain();
                                                                           examine();
                                                                       })},
                    0));
    const QList<Finding> findings = m_examination ? m_examination->findings : QList{note(Tr::tr("Examining…"))};
    m_list->add(findingsCard(findings.isEmpty() ? QList{note(Tr::tr("Nothing is wrong."))} : findings));
    if (QSystemTrayIcon::isSystemTrayAvailable())
        m_list->add(trayCard());
    QTimer::singleShot(0, this, [this] {
        if (m_focused.isEmpty() || m_action.isRunning())
            return;
        for (QWidget *again : m_list->findChildren<QWidget *>(std::exchange(m_focused, {}))) {
            if (again->isVisible())
                again->setFocus();
        }
    });
}

QWidget *ManagerPage::toolkitCard(const Toolkit &toolkit)
{
    const Home home = m_overview.home();
    const bool isDefault = toolkit.name == m_overview.state().defaultToolkit;
    QStringList facts{toolkit.title()};
    if (m_examination && m_examination->bytesUsed.contains(toolkit.name))
        facts.append(Tr::tr("%1 on disk").arg(formatBytes(m_examination->bytesUsed[toolkit.name])));
    if (!toolkit.frameworks.isEmpty())
        facts.append(toolkit.frameworks.join(", "));

    const auto action = [&](const QString &text, const QString &id, const std::function<Result(Job &)> &work) {
        return button(text, id + ':' + toolkit.name, [this, name = toolkit.name, work] { act(name, work); });
    };
    QWidget *standing =
        isDefault ? markedRow(Mark::Good, Tr::tr("Default"))
                  : button(Tr::tr("Make default"), "use:" + toolkit.name, [this, toolkit] { makeDefault(toolkit); });
    for (QLabel *word : standing->findChildren<QLabel *>())
        word->setWordWrap(false);
    const QList<QWidget *> buttons{
        action(Tr::tr("Terminal"), "terminal",
               [toolkit](Job &) {
                   openTerminal(toolkit);
                   return Result();
               }),
        action(Tr::tr("Verify"), "verify",
               [home, toolkit](Job &job) {
                   Plan plan{{{toolkit}}, {}};
                   verifyAll(plan, Catalog::load({}, home.catalog()), {}, Scrutiny::Contents, job);
                   return Result{{}, plan.toolkits.first().checks};
               }),
        action(Tr::tr("Repair"), "repair",
               [home, toolkit](Job &job) {
                   const Outcome outcome = repair(home, toolkit.prefix, Options::fromEnvironment(), job);
                   return Result{QList{note(outcome.changed ? Tr::tr("The damaged files were restored.")
                                                            : Tr::tr("Nothing is wrong."))} +
                                 outcome.plan.findings};
               }),
        button(Tr::tr("Remove"), "remove:" + toolkit.name, [this, toolkit] { remove(toolkit); })};
    for (QWidget *each : buttons + QList{standing}) {
        each->setAccessibleDescription(toolkit.name);
        each->setEnabled(!m_action.isRunning() || !each->inherits("QPushButton"));
    }

    auto *card = new Column(Column::Look::Card,
                            {row({label(toolkit.name, TextRole::Strong), standing}, 0),
                             label(facts.join(" · ") + '\n' + QDir::toNativeSeparators(toolkit.prefix), TextRole::Dim),
                             row(buttons)});
    const Result result = m_results.value(toolkit.name);
    card->add(findingsCard(result.findings));
    if (!result.checks.isEmpty())
        card->add(checksCard(result.checks));
    return card;
}

QWidget *ManagerPage::trayCard()
{
    auto *login = new QCheckBox(Tr::tr("Start at login"));
    login->setObjectName("startAtLogin");
    login->setChecked(m_examination && m_examination->startsAtLogin);
    connect(login, &QCheckBox::clicked, this, [this](bool starts) {
        if (m_examination)
            m_examination->startsAtLogin = starts;
        act({}, [starts](Job &) {
            setStartsAtLogin(starts);
            return Result();
        });
    });
    login->setEnabled(!m_action.isRunning());
    return row({button(Tr::tr("Show in the tray"), "showTray", [this] { emit trayWanted(); }), login});
}

void ManagerPage::act(const QString &name, const std::function<Result(Job &)> &work)
{
    const auto finish = [this, name](const Result &result) {
        m_results = {{name, result}};
        m_overview.refresh();
        follow();
        fill();
    };
    m_action.onError = [finish](const Error &error) { finish({{error.finding}}); };
    m_action.start(work, finish);
    m_results.clear();
    m_activityText->setText(Tr::tr("Starting…"));
    showFraction(m_activityBar, 0);
    m_activity->show();
    fill();
}

void ManagerPage::makeDefault(const Toolkit &toolkit)
{
    // The button that holds it may be gone by the time of the answer.
    const Toolkit chosen = toolkit;
    if (mayEditProfiles(this, m_overview.state().placesToAskAbout))
        act(chosen.name, [home = m_overview.home(), chosen](Job &job) {
            return Result{setDefault(home, &chosen, Python::usual(), true, job).findings};
        });
}

void ManagerPage::remove(const Toolkit &toolkit)
{
    const Toolkit doomed = toolkit;
    if (confirm(this, Tr::tr("Remove %1? Files of your own inside it are kept.").arg(doomed.name), Tr::tr("Remove")))
        act({}, [home = m_overview.home(), doomed](Job &job) {
            return Result{uninstall(home, doomed.prefix, job).findings};
        });
}

} // namespace cudawizard
