#pragma once

#include "app/wizard/choices.h"
#include "app/wizard/page.h"

namespace cudawizard {

/// The plan, all that it will change, and the licences.
class ReviewPage : public Page {
public:
    explicit ReviewPage(Choices &choices);
    void enter() override;
    bool canGoOn() const override;
    QString verb() const override { return Tr::tr("Install"); }

private:
    void fill();
    QWidget *changesCard(const Choices::Planned &planned) const;
    QWidget *licenceCard(const QList<Licence> &licences);
    void save();

    Choices &m_choices;
    Task m_saving;
    QLabel *m_saved = nullptr;
};

} // namespace cudawizard
