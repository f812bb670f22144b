#pragma once

#include "app/gui/overview.h"
#include "app/gui/widgets.h"

namespace cudawizard {

/// One installed toolkit on the manager page, and what its buttons do. Each button keeps a copy.
struct ToolkitCard {
    /// What the last action came to.
    struct Result {
        QList<Finding> findings;
        QList<Check> checks = {};
    };
    using Work = std::function<Result(Job &)>;

    Home home;
    Toolkit toolkit;
    Overview::State state;
    QWidget *page;
    /// Runs the work, and shows its result on the card of that name, or with none on the page.
    std::function<void(const QString &, const Work &)> act;

    QWidget *widget(qint64 bytesUsed, const Result &result, bool isBusy) const;
};

inline Finding plainNote(const QString &message)
{
    return {"note", Severity::Info, message, {}};
}

} // namespace cudawizard
