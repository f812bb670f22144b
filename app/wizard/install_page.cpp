#include "app/wizard/install_page.h"

#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/machine/machine_file.h"
#include "core/profile/profile_text.h"

#include <QApplication>
#include <QClipboard>
#include <QJsonDocument>

namespace cudawizard {
namespace {

QString figures(const Transfer &transfer)
{
    const QString received = formatBytes(transfer.received);
    const QString total = formatBytes(transfer.total);
    const std::optional<qint64> left = transfer.secondsLeft();
    return left ? Tr::tr("%1 of %2, %3/s, %4 left")
                      .arg(received, total, formatBytes(transfer.bytesPerSecond), formatDuration(*left))
                : Tr::tr("%1 of %2").arg(received, total);
}

void showTransfer(QListWidgetItem &item, const Transfer &transfer)
{
    using Stage = Transfer::Stage;
    const bool isActive = transfer.stage == Stage::Downloading || transfer.stage == Stage::Unpacking;
    const qint64 done = transfer.stage == Stage::Unpacking ? transfer.unpacked : transfer.received;
    item.setText(transfer.name);
    item.setData(RichList::Fraction, isActive ? QVariant(double(done) / double(transfer.total)) : QVariant());
    item.setData(RichList::Badge, isActive                        ? QString()
                                  : transfer.stage == Stage::Done ? Tr::tr("Done")
                                                                  : Tr::tr("Waiting"));
    item.setData(RichList::Detail, transfer.stage == Stage::Downloading ? figures(transfer)
                                   : transfer.stage == Stage::Unpacking ? Tr::tr("Unpacking")
                                                                        : formatBytes(transfer.total));
}

} // namespace

InstallPage::InstallPage(Choices &choices)
    : Page("install", Tr::tr("Install"), {}), m_choices(choices), m_failure(new Column),
      m_bar(progressBar(Tr::tr("Progress"))), m_phase(label({})),
      m_transfers(new RichList("transfers", Tr::tr("Downloads"))), m_log(new QPlainTextEdit)
{
    m_bar->setObjectName("overall");
    m_transfers->setSelectionMode(QAbstractItemView::NoSelection);
    m_transfers->setUniformItemSizes(true);
    m_log->setReadOnly(true);
    m_log->setTabChangesFocus(true);
    m_log->setFont(fontFor(TextRole::Code));
    m_log->setAccessibleName(Tr::tr("Log"));
    QPushButton *toggle = button(Tr::tr("Log"), "showLog", [] {});
    toggle->setCheckable(true);
    connect(toggle, &QPushButton::toggled, this, [this](bool showsLog) {
        m_log->setVisible(showsLog);
        m_transfers->setVisible(!showsLog);
    });

    body().add(m_failure);
    body().add(m_bar);
    body().add(row({m_phase, toggle}, 0));
    body().add(m_transfers, 1);
    body().add(m_log, 1)->hide();

    m_install.onProgress = [this](const Progress &progress) { showProgress(progress); };
    m_install.onMessage = [this](const QString &line) {
        m_log->appendPlainText(line);
        if (m_transfers->count() == 0)
            m_phase->setText(line);
    };
}

void InstallPage::enter()
{
    setHeading(Tr::tr("Installing"), Tr::tr("You can cancel at any time. What was downloaded is kept."));
    m_failure->clear();
    m_failure->hide();
    m_transfers->clear();
    m_bar->setValue(0);
    m_phase->setText(Tr::tr("Starting…"));
    m_install.start(
        [original = m_choices.planned()->planner, accepts = m_choices.acceptsLicences](Job &job) {
            Planner planner = *original;
            return install(planner, accepts, job);
        },
        [this](const Outcome &outcome) {
            m_choices.outcome = outcome;
            emit succeeded();
            emit stateChanged();
        },
        [this](const Error &error) { showFailure(error); });
    emit stateChanged();
}

void InstallPage::cancel()
{
    m_phase->setText(Tr::tr("Stopping…"));
    m_install.cancel();
}

void InstallPage::showProgress(const Progress &progress)
{
    showFraction(m_bar, progress.fraction);
    if (!m_log->toPlainText().contains(progress.phase))
        m_log->appendPlainText(progress.phase);
    m_phase->setText(progress.transfers.isEmpty()
                         ? progress.phase
                         : progress.phase + " · " + figures(Transfer::sumOf(progress.transfers)));
    if (progress.transfers.isEmpty())
        return;

    // What is moving comes first, and what is done last.
    QList<Transfer> transfers = progress.transfers;
    std::ranges::stable_sort(transfers, {}, [](const Transfer &each) {
        return (each.stage == Transfer::Stage::Done) * 2 + (each.stage == Transfer::Stage::Queued);
    });
    while (m_transfers->count() > transfers.size())
        delete m_transfers->takeItem(0);
    for (int i = 0; i < transfers.size(); ++i)
        showTransfer(i < m_transfers->count() ? *m_transfers->item(i) : *m_transfers->addRow({}, " "), transfers[i]);
}

void InstallPage::showFailure(const Error &error)
{
    const bool wasCancelled = error.code == ExitCode::Cancelled;
    setHeading(wasCancelled ? Tr::tr("Cancelled") : Tr::tr("The install failed"),
               error.finding.id == unverifiedId
                   ? error.finding.message
                   : Tr::tr("Nothing is half installed, and what was downloaded is kept."));
    m_log->appendPlainText(error.finding.message);
    m_phase->setText(Tr::tr("Stopped"));
    for (int i = 0; i < m_transfers->count(); ++i) {
        if (QListWidgetItem *item = m_transfers->item(i); item->data(RichList::Fraction).isValid())
            item->setData(RichList::Detail, Tr::tr("Stopped"));
    }
    QPushButton *retry = button(Tr::tr("Retry"), "retry", [this] { enter(); });
    retry->setProperty("primary", true);
    QList<QWidget *> buttons{retry};
    if (!wasCancelled) {
        m_failure->add(findingsCard({error.finding}));
        buttons << button(Tr::tr("Copy report"), "copyReport",
                          [this, failure = error.finding] { QApplication::clipboard()->setText(report(failure)); });
    }
    m_failure->add(row(buttons));
    m_failure->show();
    retry->setFocus();
    emit stateChanged();
}

QString InstallPage::report(const Finding &failure) const
{
    const Planner &planner = *m_choices.planned()->planner;
    return withoutCredentials(QStringList{
        "cudawizard " + QApplication::applicationVersion(), failure.id + ": " + failure.message, m_log->toPlainText(),
        profileText(planner.options()), QJsonDocument(machineJson(planner.request().machines.first())).toJson()}
                                  .join("\n\n"));
}

} // namespace cudawizard
