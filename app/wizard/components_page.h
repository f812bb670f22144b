#pragma once

#include "app/wizard/choices.h"
#include "app/wizard/page.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace cudawizard {

/// How much to install and where; under Advanced, from where.
class ComponentsPage : public Page {
public:
    explicit ComponentsPage(Choices &choices);
    void enter() override;
    bool canGoOn() const override;

private:
    QWidget *setsCard();
    QWidget *locationCard();
    QWidget *advancedCard();
    QWidget *fileRow(const QString &option, const QString &title, const std::function<void(Options &)> &reset);
    QCheckBox *productBox(const QString &product, const QString &text);
    /// Sets the named option from what is typed, as the command line would.
    QLineEdit *optionField(const QString &option, const QString &accessibleName,
                           const std::function<void(Options &)> &reset);
    void showPlan();

    Choices &m_choices;
    QButtonGroup m_sets;
    QList<QLabel *> m_sizes;
    /// Each is named after its library.
    QList<QCheckBox *> m_libraries;
    QCheckBox *m_modifiesPath = nullptr;
    QCheckBox *m_makesDefault = nullptr;
    QCheckBox *m_visualStudio = nullptr;
    QLineEdit *m_prefix = nullptr, *m_mirror = nullptr;
    QComboBox *m_source = nullptr;
    /// Each is named after its option.
    QList<QLineEdit *> m_files;
    QProgressBar *m_disk = nullptr;
    QLabel *m_diskText = nullptr;
    Column *m_problems;
    /// By option, what is wrong with its field.
    QMap<QString, Finding> m_typos;
};

} // namespace cudawizard
