#include "app/wizard/window.h"

#include "app/wizard/components_page.h"
#include "app/wizard/computer_page.h"
#include "app/wizard/done_page.h"
#include "app/wizard/framework_page.h"
#include "app/wizard/review_page.h"
#include "core/environment/launchers.h"
#include "core/profile/options.h"
#include "core/profile/profile.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QSystemTrayIcon>

namespace cudawizard {
namespace {

/// The step's number in a ring, filled for the current step, or a tick for a finished one.
QIcon stepIcon(int number, int current)
{
    const Theme &theme = Theme::current();
    QPixmap picture(80, 80);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF ring(5, 5, 70, 70);
    if (number < current) {
        paintMark(painter, picture.rect(), Mark::Good);
    } else {
        painter.setPen(QPen(number == current ? theme.accent : theme.dim, 5));
        painter.setBrush(number == current ? QBrush(theme.accent) : QBrush());
        painter.drawEllipse(ring);
        QFont font = fontFor(TextRole::Strong);
        font.setPixelSize(42);
        painter.setFont(font);
        painter.setPen(number == current ? theme.onAccent : theme.dim);
        painter.drawText(ring, Qt::AlignCenter, QString::number(number + 1));
    }
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Disabled);
    return icon;
}

QString droppedFile(const QMimeData &data)
{
    return data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
}

} // namespace

Window::Window(Overview &overview)
    : QDialog(nullptr, Qt::Window), m_overview(overview), m_choices(overview.home()), m_pages(new QStackedWidget),
      m_install(new InstallPage(m_choices))
{
    setWindowTitle("cudawizard");
    setAcceptDrops(true);
    setMinimumSize(gap(100), gap(66));
    resize(gap(120), gap(86));

    auto *manager = new ManagerPage(overview);
    for (Page *page : std::initializer_list<Page *>{new ComputerPage(m_choices), new FrameworkPage(m_choices),
                                                    new ComponentsPage(m_choices), new ReviewPage(m_choices), m_install,
                                                    new DonePage(m_choices), manager}) {
        m_pages->addWidget(page);
        connect(page, &Page::stateChanged, this, &Window::updateButtons);
    }
    auto *content = new Column(Column::Look::Bare);
    content->layout()->setSpacing(0);
    content->add(m_pages, 1);
    content->add(buttonRow());
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(sidebar());
    layout->addWidget(content, 1);
    // Only now, when it is inside the dialog, does the dialog learn of it.
    m_next->setDefault(true);

    connect(manager, &ManagerPage::trayWanted, this, &Window::trayWanted);
    connect(m_install, &InstallPage::succeeded, this, [this] { goTo(Done); });
    connect(m_install, &Page::stateChanged, this, &Window::idleOrClosed);
    connect(&m_choices, &Choices::computerChanged, this, [this] {
        if (m_choices.computer() && std::exchange(m_goesToReview, false))
            goTo(Review);
    });
    const auto openOnManager = [this] {
        const Overview::State &state = m_overview.state();
        if (m_overview.isLoaded() && !std::exchange(m_hasChosenPage, true) &&
            (!state.inventory.toolkits.isEmpty() || state.isBusy()))
            goTo(Manager);
        updateButtons();
    };
    connect(&overview, &Overview::changed, this, openOnManager);
    QTimer::singleShot(0, this, openOnManager);
    m_choices.detect();
}

QWidget *Window::sidebar()
{
    auto *icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(QSize(gap(4), gap(4)), devicePixelRatio()));
    auto *bar = new Column(Column::Look::Bare, {row({icon, label("cudawizard", TextRole::Strong)}, 1)});
    bar->setObjectName("sidebar");
    bar->setMinimumWidth(gap(24));
    bar->layout()->setContentsMargins(gap(1.5), gap(2.5), gap(1.5), gap(2));
    bar->layout()->setSpacing(gap(0.3));
    static_cast<QBoxLayout *>(bar->layout())->addSpacing(gap(2));

    const auto addEntry = [&](const QString &text, const QString &name, const std::function<void()> &action) {
        QPushButton *entry = bar->add(button(text, name, action));
        entry->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        entry->setIconSize({gap(2.6), gap(2.6)});
        return entry;
    };
    for (const QString &name : {Tr::tr("This computer"), Tr::tr("Framework"), Tr::tr("Components"), Tr::tr("Review"),
                                Tr::tr("Install"), Tr::tr("Done")}) {
        const auto target = Step(m_steps.size());
        m_steps << addEntry(' ' + name, "step" + QString::number(target + 1),
                            [this, target] { target == step() ? updateButtons() : goTo(target); });
        m_steps.last()->setCheckable(true);
    }
    bar->addStretch();
    m_toolkits = addEntry(Tr::tr("Your toolkits"), "toolkits", [this] { goTo(Manager); });
    m_toolkits->setCheckable(true);
    m_open = addEntry(Tr::tr("Open a profile…"), "openProfile", [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open a profile…"), {}, "*.ini");
            !path.isEmpty())
            openProfile(path);
    });
    if (lacksMenuEntry())
        m_addToMenu = addEntry(Tr::tr("Add to the menu"), "addToMenu", [this] { addToMenu(); });
    //: Shown at the foot of the step list. Say in your language how this translation was made.
    if (const QString credit = Tr::tr("translation-credit"); credit != "translation-credit")
        bar->add(label(credit, TextRole::Dim))->setIndent(gap(0.7));
    return bar;
}

QWidget *Window::buttonRow()
{
    m_back = button(Tr::tr("Back"), "back", [this] { goTo(Step(step() - 1)); });
    m_cancel = button(Tr::tr("Cancel"), "cancel", [this] { m_install->cancel(); });
    m_next = button({}, "next", [this] { goOn(); });
    m_back->setShortcut(Qt::ALT | Qt::Key_Left);
    m_next->setProperty("primary", true);
    m_next->setMinimumWidth(gap(13));
    auto *frame = new Column(Column::Look::Bare, {row({new QWidget, m_back, m_cancel, m_next}, 0)});
    frame->setObjectName("buttonRow");
    frame->layout()->setContentsMargins(gap(3), gap(1.5), gap(3), gap(1.5));
    return frame;
}

void Window::goTo(Step step)
{
    m_hasChosenPage = true;
    if (step == Computer && this->step() == Manager)
        m_choices.startOver();
    m_pages->setCurrentIndex(step);
    updateButtons();
    m_next->setFocus();
    currentPage().enter();
    updateButtons();
}

void Window::goOn()
{
    goTo(step() == Manager ? Computer : Step(step() + 1));
}

void Window::updateButtons()
{
    const Step now = step();
    const bool isFree = !isInstalling();
    for (int i = 0; i < m_steps.size(); ++i) {
        m_steps[i]->setIcon(stepIcon(i, now == Manager ? -1 : now));
        m_steps[i]->setChecked(i == now);
        m_steps[i]->setEnabled(i == now || (i < now && now < Done && isFree) || (i == Computer && now == Manager));
    }
    m_toolkits->setVisible(now == Manager || !m_overview.state().inventory.toolkits.isEmpty());
    m_toolkits->setChecked(now == Manager);
    m_toolkits->setEnabled(isFree);
    m_open->setEnabled(isFree);
    m_back->setVisible(now > Computer && now < Done && isFree);
    const bool hasJustStarted = !isFree && m_cancel->isHidden();
    m_cancel->setVisible(!isFree);
    if (hasJustStarted && now == Install)
        m_cancel->setFocus();
    m_next->setVisible(now != Install);
    m_next->setText(currentPage().verb());
    // Disabling the button that has the focus would send the focus somewhere else.
    const bool wasEnabled = m_next->isEnabled();
    m_next->setEnabled(currentPage().canGoOn());
    if (!wasEnabled && m_next->isEnabled() && !currentPage().isAncestorOf(focusWidget()))
        m_next->setFocus();
}

void Window::showError(const Error &error)
{
    QMessageBox box(QMessageBox::Warning, "cudawizard", error.finding.message + "\n\n" + error.finding.fix.text, {},
                    this);
    box.setTextFormat(Qt::PlainText);
    box.addButton(Tr::tr("Close"), QMessageBox::RejectRole)->setObjectName("confirm");
    box.exec();
}

void Window::addToMenu()
try {
    addMenuEntry(m_overview.home());
    m_addToMenu->setText(Tr::tr("Added to the menu"));
    m_addToMenu->setEnabled(false);
} catch (const Error &error) {
    showError(error);
}

void Window::openProfile(const QString &path)
{
    m_hasChosenPage = true;
    m_opening.start(
        [path, home = m_choices.home()](Job &) {
            Options options = optionsFromEnvironment();
            readProfile(path, options);
            // No page could take a wrong one out again.
            checkSpecs(home, options);
            return options;
        },
        [this](const Options &options) {
            m_choices.replaceOptions(options);
            m_goesToReview = !m_choices.computer();
            if (!m_goesToReview)
                goTo(Review);
        },
        [this](const Error &error) { showError(error); });
}

void Window::closeEvent(QCloseEvent *event)
{
    if (isInstalling()) {
        QMessageBox question(QMessageBox::Question, "cudawizard", Tr::tr("The install is still running."), {}, this);
        QPushButton *toTray = QSystemTrayIcon::isSystemTrayAvailable()
                                  ? question.addButton(Tr::tr("Go on in the tray"), QMessageBox::AcceptRole)
                                  : nullptr;
        if (toTray)
            toTray->setObjectName("confirm");
        const QPushButton *stop = question.addButton(Tr::tr("Cancel the install"), QMessageBox::DestructiveRole);
        question.addButton(Tr::tr("Keep this window"), QMessageBox::RejectRole);
        connect(m_install, &Page::stateChanged, &question, [&question] { question.done(0); });
        question.exec();
        if (toTray && question.clickedButton() == toTray)
            emit trayWanted();
        else if (question.clickedButton() == stop)
            m_install->cancel();
        else
            return event->ignore();
    }
    event->accept();
    emit idleOrClosed();
}

void Window::dragEnterEvent(QDragEnterEvent *event)
{
    if (!isInstalling() && !droppedFile(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void Window::dropEvent(QDropEvent *event)
{
    openProfile(droppedFile(*event->mimeData()));
}

} // namespace cudawizard
