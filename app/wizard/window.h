#pragma once

#include "app/wizard/install_page.h"
#include "app/wizard/manager_page.h"

#include <QDialog>
#include <QStackedWidget>

namespace cudawizard {

/// The step list, one page and the button row. It opens on the manager when toolkits exist.
/// A dialog, so that Enter presses the main button.
class Window : public QDialog {
    Q_OBJECT

public:
    explicit Window(Overview &overview);

    /// Fills in the wizard and goes to the review.
    void openProfile(const QString &path);
    bool isInstalling() const { return m_install->isRunning(); }
    Page &currentPage() const { return *static_cast<Page *>(m_pages->currentWidget()); }
    const Choices &choices() const { return m_choices; }

signals:
    void trayWanted();
    /// It was closed, or its install has ended.
    void idleOrClosed();

protected:
    void reject() override {}
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum Step { Computer, Framework, Components, Review, Install, Done, Manager };

    QWidget *sidebar();
    QWidget *buttonRow();
    Step step() const { return Step(m_pages->currentIndex()); }
    void goTo(Step step);
    void goOn();
    void updateButtons();
    void showError(const Error &error);
    void addToMenu();

    Overview &m_overview;
    Choices m_choices;
    QStackedWidget *m_pages;
    InstallPage *m_install;
    QList<QPushButton *> m_steps;
    QPushButton *m_toolkits = nullptr, *m_open = nullptr, *m_back = nullptr, *m_cancel = nullptr, *m_next = nullptr;
    QPushButton *m_addToMenu = nullptr;
    Task m_opening;
    bool m_hasChosenPage = false;
    bool m_goesToReview = false;
};

} // namespace cudawizard
