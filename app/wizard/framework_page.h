#pragma once

#include "app/gui/rich_list.h"
#include "app/wizard/choices.h"
#include "app/wizard/page.h"
#include "core/resolve/resolve.h"

namespace cudawizard {

/// One or several frameworks, each with a version; or those of a requirements file or a Python.
class FrameworkPage : public Page {
public:
    explicit FrameworkPage(Choices &choices);
    void enter() override;
    bool canGoOn() const override;

private:
    QString shownName() const;
    /// The spec that the user chose for it; empty if it is not ticked.
    QString specFor(const QString &name) const;
    /// An empty spec unticks it.
    void choose(const QString &name, const QString &spec);
    void readFrom(const std::function<void(Options &)> &source);
    void loadVersions();
    void showVersions(const QList<Availability> &versions);
    void showChoices();

    Choices &m_choices;
    RichList *m_frameworks;
    RichList *m_versions;
    Column *m_summary;
    Task m_loading;
    bool m_isFilling = false;
};

} // namespace cudawizard
