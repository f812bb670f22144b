#include "app/wizard/components_page.h"

#include "core/base/address.h"
#include "core/base/lists.h"
#include "core/profile/options.h"
#include "core/resolve/offer.h"
#include "core/resolve/specs.h"

#include <QFileDialog>
#include <QRadioButton>
#include <QTimer>

namespace cudawizard {
namespace {

using Set = ComponentChoice::Set;

constexpr auto visualStudio = "visual-studio";

bool names(const QString &spec, const QString &product)
{
    return packageNameIn(spec) == product;
}

} // namespace

ComponentsPage::ComponentsPage(Choices &choices)
    : Page("components", Tr::tr("Components and location"),
           Tr::tr("It all goes into one folder, and needs no administrator.")),
      m_choices(choices), m_problems(new Column)
{
    body().add(setsCard());
    body().add(locationCard());
    body().add(m_problems);
    QPushButton *toggle = body().add(button(Tr::tr("Advanced"), "advanced", [] {}));
    QWidget *advanced = body().add(advancedCard());
    toggle->setCheckable(true);
    advanced->hide();
    connect(toggle, &QPushButton::toggled, this, [this, advanced](bool isOpen) {
        advanced->setVisible(isOpen);
        // Once the layout has made room for it.
        QTimer::singleShot(50, this, [this, advanced] { findChild<QScrollArea *>()->ensureWidgetVisible(advanced); });
    });
    body().addStretch();
    connect(&choices, &Choices::planChanged, this, &ComponentsPage::showPlan);
}

QWidget *ComponentsPage::setsCard()
{
    const QList<std::pair<QString, QString>> texts{
        {Tr::tr("Compiler only"), Tr::tr("nvcc and the CUDA runtime")},
        {Tr::tr("Runtime"), Tr::tr("Only what the frameworks load")},
        {Tr::tr("Standard"), Tr::tr("Recommended: the compiler and all libraries that frameworks use")},
        {Tr::tr("Full"), Tr::tr("Also debuggers, profilers and image libraries")}};
    auto *card = new Column(Column::Look::Card);
    for (const auto &[title, detail] : texts) {
        auto *radio = new QRadioButton(title);
        radio->setObjectName(ComponentChoice{{Set(m_sizes.size())}, {}}.toString());
        radio->setAccessibleDescription(detail);
        radio->setFixedWidth(gap(17));
        m_sets.addButton(radio, int(m_sizes.size()));
        m_sizes << label({});
        m_sizes.last()->setFixedWidth(gap(9));
        m_sizes.last()->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        card->add(row({radio, label(detail, TextRole::Dim), m_sizes.last()}, 1));
    }
    connect(&m_sets, &QButtonGroup::idClicked, this,
            [this](int id) { m_choices.change([id](Options &options) { options.components.sets = {Set(id)}; }); });
    auto *grid = new QGridLayout(card->add(new QWidget));
    grid->setContentsMargins({});
    for (const Library &library : readLibraries()) {
        constexpr int columns = 3;
        if (const int place = grid->count(); !library.sonamesOn(hostPlatform(), {}).isEmpty())
            grid->addWidget(m_libraries.emplaceBack(productBox(library.name, library.title)), place / columns,
                            place % columns);
    }
    m_visualStudio = card->add(new QCheckBox(Tr::tr("Integration with Visual Studio")));
    m_visualStudio->setObjectName(visualStudio);
    m_visualStudio->setHidden(true);
    connect(m_visualStudio, &QCheckBox::clicked, this, [this](bool isWanted) {
        m_choices.change([isWanted](Options &options) {
            options.components.extras.removeAll(visualStudio);
            if (isWanted)
                options.components.extras << visualStudio;
        });
    });
    return card;
}

QCheckBox *ComponentsPage::productBox(const QString &product, const QString &text)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(product);
    connect(box, &QCheckBox::clicked, this, [this, product](bool isWanted) {
        QStringList specs =
            filtered(m_choices.options().specs, [&](const QString &spec) { return !names(spec, product); });
        m_choices.chooseSpecs(isWanted ? specs + QStringList{product} : specs);
    });
    return box;
}

QLineEdit *ComponentsPage::optionField(const QString &option, const QString &accessibleName,
                                       const std::function<void(Options &)> &reset)
{
    auto *field = new QLineEdit;
    field->setObjectName(option);
    field->setAccessibleName(accessibleName);
    connect(field, &QLineEdit::textEdited, this, [this, option, reset](const QString &text) {
        m_choices.change([&](Options &options) {
            m_typos.remove(option);
            reset(options);
            try {
                if (!text.trimmed().isEmpty())
                    Option::named(option)->set(options, {text.trimmed()}, {QDir::home(), TypedIn::Text});
            } catch (const Error &error) {
                m_typos[option] = error.finding;
            }
        });
    });
    return field;
}

QWidget *ComponentsPage::locationCard()
{
    m_prefix = optionField("prefix", Tr::tr("Location"), [](Options &options) { options.prefix.clear(); });
    QPushButton *browse = button(Tr::tr("Browse…"), "browse", [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Choose the folder to install into"));
        if (folder.isEmpty())
            return;
        m_prefix->setText(escapedPath(QDir(folder).isEmpty() ? folder : folder + "/cuda"));
        emit m_prefix->textEdited(m_prefix->text());
    });
    m_disk = progressBar(Tr::tr("Free space"));
    m_diskText = label({}, TextRole::Dim);
    m_makesDefault = new QCheckBox(Tr::tr("Make it the default toolkit"));
    m_makesDefault->setObjectName("makeDefault");
    connect(m_makesDefault, &QCheckBox::clicked, this, [this](bool isWanted) {
        m_choices.change([isWanted](Options &options) { options.makesDefault = isWanted; });
    });
    m_modifiesPath = new QCheckBox(Tr::tr("Use the default in new terminals"));
    m_modifiesPath->setObjectName("modifyPath");
    connect(m_modifiesPath, &QCheckBox::clicked, this, [this](bool isWanted) {
        m_choices.change([isWanted](Options &options) { options.modifiesPath = isWanted; });
    });
    return new Column(Column::Look::Card, {label(Tr::tr("Location"), TextRole::Strong), row({m_prefix, browse}, 0),
                                           m_disk, m_diskText, m_makesDefault, m_modifiesPath});
}

QWidget *ComponentsPage::advancedCard()
{
    m_source = new QComboBox;
    m_source->setObjectName("source");
    m_source->setAccessibleName(Tr::tr("Source"));
    m_source->addItem(Tr::tr("Automatic"), int(Source::Auto));
    m_source->addItem(Tr::tr("NVIDIA's archives"), int(Source::Archives));
    m_source->addItem(Tr::tr("NVIDIA's installer"), int(installerSource(hostPlatform())));
    if (!onWindows)
        m_source->addItem("conda-forge", int(Source::Conda));
    connect(m_source, &QComboBox::activated, this, [this] {
        m_choices.change([this](Options &options) { options.source = Source(m_source->currentData().toInt()); });
    });
    m_mirror = optionField("mirror", Tr::tr("Mirror"), [](Options &options) { options.mirror.clear(); });
    m_mirror->setPlaceholderText(Tr::tr("A URL or a folder; empty for the source's own server"));
    auto *card = new Column(
        Column::Look::Card,
        {label(Tr::tr("Source"), TextRole::Strong), m_source, label(Tr::tr("Mirror"), TextRole::Strong), m_mirror,
         label(Tr::tr("Files that you already have"), TextRole::Strong),
         fileRow("cuda-file", Tr::tr("CUDA installer"), [](Options &options) { options.cudaFile.clear(); })});
    for (const QCheckBox *box : std::as_const(m_libraries)) {
        card->add(fileRow(box->objectName() + "-file", Tr::tr("%1 archive").arg(box->text()),
                          [name = box->objectName()](Options &options) { options.libraryFiles.remove(name); }));
    }
    return card;
}

QWidget *ComponentsPage::fileRow(const QString &option, const QString &title,
                                 const std::function<void(Options &)> &reset)
{
    QLineEdit *field = optionField(option, title, reset);
    field->setPlaceholderText(title);
    m_files << field;
    QPushButton *browse = button(Tr::tr("Browse…"), "browse-" + option, [this, field, title] {
        if (const QString file = QFileDialog::getOpenFileName(this, title); !file.isEmpty()) {
            field->setText(escapedPath(file));
            emit field->textEdited(file);
        }
    });
    browse->setAccessibleDescription(title);
    return row({field, browse}, 0);
}

void ComponentsPage::enter()
{
    const Options &options = m_choices.options();
    m_typos.clear();
    m_sets.button(int(*std::ranges::max_element(options.components.sets)))->setChecked(true);
    m_prefix->setText(escapedPath(QDir::toNativeSeparators(options.prefix)));
    m_mirror->setText(displayUrl(options.mirror));
    m_source->setCurrentIndex(m_source->findData(int(options.source)));
    m_makesDefault->setChecked(options.makesDefault);
    m_modifiesPath->setChecked(options.modifiesPath);
    for (QLineEdit *field : std::as_const(m_files))
        field->setText(escapedPath(Option::named(field->objectName())->get(options).value(0)));
    showPlan();
}

bool ComponentsPage::canGoOn() const
{
    const std::optional<Choices::Planned> &planned = m_choices.planned();
    return planned && planned->canInstall() && m_typos.isEmpty();
}

void ComponentsPage::showPlan()
{
    emit stateChanged();
    const std::optional<Choices::Planned> &planned = m_choices.planned();
    if (!planned)
        return;
    const Plan &plan = planned->plan;
    for (qsizetype i = 0; i < m_sizes.size(); ++i)
        m_sizes[i]->setText(planned->canInstall() ? formatBytes(planned->bytesBySet.value(i)) : QString());
    const auto isNamed = [&](const QString &product) {
        return findIf(m_choices.options().specs, [&](const QString &spec) { return names(spec, product); }) != nullptr;
    };
    for (QCheckBox *box : std::as_const(m_libraries)) {
        const QString name = box->objectName();
        const bool comesAnyway = !isNamed(name) && findIf(plan.toolkits, [&](const PlannedToolkit &each) {
            return each.toolkit.libraries().contains(name);
        });
        box->setChecked(comesAnyway || isNamed(name));
        box->setEnabled(!comesAnyway);
    }
    m_visualStudio->setChecked(m_choices.options().components.extras.contains(visualStudio));
    m_visualStudio->setVisible(m_visualStudio->isChecked() ||
                               mapped(plan.findings, &Finding::id).contains("visual-studio-offered"));
    if (m_choices.options().prefix.isEmpty())
        m_prefix->setPlaceholderText(
            QDir::toNativeSeparators(plan.main() ? plan.main()->toolkit.prefix : m_choices.home().toolkits()));

    showFraction(m_disk, double(plan.peakBytes()) / double(std::max<qint64>(plan.freeBytes.value_or(0), 1)));
    m_diskText->setText(plan.freeBytes ? Tr::tr("Needs about %1 while installing; %2 is free.")
                                             .arg(formatBytes(plan.peakBytes()), formatBytes(*plan.freeBytes))
                                       : QString());
    QList<Finding> problems = m_typos.values() + errorsAmong(plan.findings) + plan.omissions();
    if (const std::optional<Finding> shortage = plan.diskShortage())
        problems << *shortage;
    m_problems->clear();
    m_problems->add(findingsCard(problems));
    m_problems->setVisible(!problems.isEmpty());
}

} // namespace cudawizard
