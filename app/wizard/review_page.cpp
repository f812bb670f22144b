#include "app/wizard/review_page.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/ownership.h"
#include "core/profile/profile_text.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QTimer>

namespace cudawizard {
namespace {

/// GPU → driver → CUDA → cuDNN → framework.
QWidget *chainPicture(const Machine &machine, const PlannedToolkit &planned, const QList<PlannedFramework> &frameworks)
{
    const QStringList gpus = mapped(machine.gpus.value_or(QList<Gpu>()), [](const Gpu &gpu) {
        return QString(gpu.name).remove("NVIDIA ").remove("GeForce ");
    });
    QList<std::pair<QString, QString>> links{{"GPU", gpus.join(", ")},
                                             {Tr::tr("Driver"), machine.driver.version.toString()},
                                             {"CUDA", planned.toolkit.cuda.toString()}};
    if (planned.toolkit.cudnn.isKnown())
        links.append({"cuDNN", planned.toolkit.cudnn.toString()});
    if (frameworks.size() == 1)
        links.append({frameworks.first().title, frameworks.first().version});
    else if (!frameworks.isEmpty())
        links.append({Tr::tr("Framework"), mapped(frameworks, &PlannedFramework::title).join('\n')});

    QWidget *picture = row({}, 0);
    auto *layout = static_cast<QBoxLayout *>(picture->layout());
    layout->setSpacing(gap(0.3));
    for (const auto &[name, value] : links) {
        if (layout->count() > 0)
            layout->addWidget(new QLabel("→"));
        auto *link =
            new Column(Column::Look::Bare,
                       {label(name, TextRole::Dim), label(value.isEmpty() ? Tr::tr("none") : value, TextRole::Strong)});
        link->setObjectName(value.isEmpty() ? "card" : "link");
        link->layout()->setContentsMargins(gap(0.4), gap(1.2), gap(0.4), gap(1.2));
        link->layout()->setSpacing(gap(0.2));
        for (QLabel *text : link->findChildren<QLabel *>())
            text->setAlignment(Qt::AlignCenter);
        layout->addWidget(link, 1);
    }
    return picture;
}

} // namespace

ReviewPage::ReviewPage(Choices &choices)
    : Page("review", Tr::tr("Review"), Tr::tr("This is all that will happen. Nothing has been downloaded yet.")),
      m_choices(choices)
{
    connect(&choices, &Choices::planChanged, this, &ReviewPage::fill);
}

void ReviewPage::enter()
{
    m_choices.planForReview();
}

bool ReviewPage::canGoOn() const
{
    const std::optional<Choices::Planned> &planned = m_choices.planned();
    return planned && planned->canInstall() && (m_choices.acceptsLicences || planned->plan.licences.isEmpty());
}

void ReviewPage::fill()
{
    m_saving.abandon();
    body().clear();
    emit stateChanged();
    const std::optional<Choices::Planned> &planned = m_choices.planned();
    if (!planned) {
        body().add(markedRow(Mark::Info, Tr::tr("Checking that the server answers…")));
    } else if (!planned->canInstall()) {
        body().add(findingsCard(planned->plan.findings));
        body().add(button(Tr::tr("Check again"), "checkAgain", [this] { enter(); }));
    } else if (isVisible()) {
        for (const PlannedToolkit &toolkit : planned->plan.toolkits) {
            body().add(chainPicture(planned->planner->request().machines.first(), toolkit,
                                    planned->plan.frameworksOf(toolkit.toolkit)));
            body().add(label(toolkit.reasons.join('\n'), TextRole::Dim));
        }
        if (const QList<Licence> licences = planned->plan.licences; !licences.isEmpty())
            body().add(licenceCard(licences));
        body().add(findingsCard(
            filtered(planned->plan.findings, [](const Finding &each) { return each.id != "default-changes"; })));
        body().add(changesCard(*planned));
        m_saved = label({}, TextRole::Dim);
        body().add(row({button(Tr::tr("Save as profile.ini…"), "saveProfile", [this] { save(); }), m_saved}, 1));
    }
    body().addStretch();
}

QWidget *ReviewPage::changesCard(const Choices::Planned &planned) const
{
    auto *card = new Column(Column::Look::Card, {label(Tr::tr("Changes to this computer"), TextRole::Strong)});
    for (const PlannedToolkit &each : planned.plan.toolkits) {
        card->add(label(!each.needsBuilding() ? Tr::tr("%1 is installed already.").arg(each.toolkit.name)
                                              : Tr::tr("%1 is downloaded and installed into %2")
                                                    .arg(formatBytes(each.downloadBytes()),
                                                         QDir::toNativeSeparators(each.toolkit.prefix))));
        for (const auto &[name, version] : each.toolkit.otherLibraries.toStdMap())
            card->add(label(libraryTitle(name) + ' ' + version.toString(), TextRole::Dim));
    }
    const ShellPlan &shells = planned.plan.shells;
    if (!shells.newDefault.isEmpty()) {
        card->add(label(shells.presentDefault.isEmpty()
                            ? Tr::tr("%1 becomes the default, unless a check fails.").arg(shells.newDefault)
                            : Tr::tr("%1 becomes the default in place of %2, unless a check fails.")
                                  .arg(shells.newDefault, shells.presentDefault)));
    }
    QMap<QString, QStringList> placesByLine;
    for (const PendingChange &edit : onWindows ? QList<PendingChange>() : shells.edits)
        appendOnce(placesByLine[edit.text], edit.place);
    for (auto each = placesByLine.cbegin(); each != placesByLine.cend(); ++each) {
        card->add(label(Tr::tr("This line is added to %1").arg(each->join(", "))));
        card->add(commandRow(each.key()));
    }
    if (shells.edits.isEmpty()) {
        card->add(
            label(onWindows ? Tr::tr("No environment variable is changed.") : Tr::tr("No shell profile is changed.")));
    } else if (onWindows) {
        card->add(label(Tr::tr("These variables are set in %1").arg(shells.edits.first().place)));
        for (const PendingChange &edit : shells.edits)
            card->add(label(edit.text, TextRole::Dim));
    }
    return card;
}

QWidget *ReviewPage::licenceCard(const QList<Licence> &licences)
{
    auto *accept = new QCheckBox(Tr::tr("I accept NVIDIA's licences"));
    accept->setObjectName("acceptLicences");
    accept->setChecked(m_choices.acceptsLicences);
    connect(accept, &QCheckBox::toggled, this, [this](bool accepts) {
        m_choices.acceptsLicences = accepts;
        emit stateChanged();
    });
    const QList<QWidget *> links = mapped(licences, [&](const Licence &licence) -> QWidget * {
        QPushButton *link =
            button(licences.size() > 2 ? licence.title : Tr::tr("Read the %1 licence").arg(licence.title),
                   "readLicence", [url = licence.url] { QDesktopServices::openUrl(url); });
        link->setToolTip(licence.url);
        return link;
    });
    QTimer::singleShot(0, accept, [accept] { accept->setFocus(); });
    return new Column(Column::Look::Card, {accept, row(links)});
}

void ReviewPage::save()
{
    // The planner's options, which name the source that `auto` fell back to.
    Options options = m_choices.planned()->planner->options();
    options.acceptsLicense = m_choices.acceptsLicences;
    const QString path =
        QFileDialog::getSaveFileName(this, Tr::tr("Save as profile.ini…"), QDir::home().filePath("profile.ini"));
    if (path.isEmpty())
        return;
    m_saving.start([path, options](Job &) { Owned::onRequest(path).write(profileText(options).toUtf8()); },
                   [this, path] {
                       m_saved->setText(
                           Tr::tr("Saved. Replay it with: %1").arg(shellCommand({"cudawizard", "--unattended", path})));
                   },
                   [this](const Error &error) { m_saved->setText(error.finding.message); });
}

} // namespace cudawizard
