#pragma once

#include "app/gui/rich_list.h"
#include "app/wizard/choices.h"
#include "app/wizard/page.h"

#include <QPlainTextEdit>

namespace cudawizard {

/// Runs the engine. A failure or a cancellation stays here, to be retried.
class InstallPage : public Page {
    Q_OBJECT

public:
    explicit InstallPage(Choices &choices);
    void enter() override;
    bool canGoOn() const override { return false; }

    bool isRunning() const { return m_install.isRunning(); }
    void cancel();

signals:
    void succeeded();

private:
    void showProgress(const Progress &progress);
    void showFailure(const Error &error);
    QString report(const Finding &failure) const;

    Choices &m_choices;
    Task m_install;
    Column *m_failure;
    QProgressBar *m_bar;
    QLabel *m_phase;
    RichList *m_transfers;
    QPlainTextEdit *m_log;
};

} // namespace cudawizard
