#pragma once

#include <QListWidget>

namespace cudawizard {

/// A list whose rows have a title, a dimmer second line that wraps, and a badge or a progress bar.
class RichList : public QListWidget {
public:
    enum Role { Detail = Qt::UserRole, Badge, Fraction, Key };
    RichList(const QString &objectName, const QString &accessibleName);

    /// It takes whatever room is left, and asks for no more.
    QSize sizeHint() const override { return minimumSize(); }

    QListWidgetItem *addRow(const QString &title, const QString &detail, const QString &key = {});
    QListWidgetItem *rowWithKey(const QString &key) const;
};

} // namespace cudawizard
