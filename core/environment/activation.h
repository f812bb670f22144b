#pragma once

#include "core/model/toolkit.h"

#include <QProcessEnvironment>

namespace cudawizard {

/// A variable that activation may touch. What was done to it is noted in exported variables beside it,
/// so that any shell or child process can undo it.
struct ManagedVariable {
    QString name;
    /// For a list, to which activation prepends. Null for a single value, which it replaces.
    QChar separator;

    /// Holds what we added or set.
    QString note() const { return "_CUDAWIZARD_SET_" + name; }
    /// Holds the value that we replaced.
    QString backup() const { return "_CUDAWIZARD_OLD_" + name; }

    static const QList<ManagedVariable> &all();
};

/// What activating a toolkit sets, by variable. It first undoes the previous one, so an empty one steps aside.
using Activation = QMap<QString, QString>;

inline constexpr auto activeVariable = "CUDAWIZARD_ACTIVE";
/// Set when the user chose this shell's toolkit, so that a shell started from it keeps the choice.
inline constexpr auto chosenVariable = "CUDAWIZARD_CHOSEN";

/// For a toolkit that the user names; with null, for `system`.
Activation activationOf(const Toolkit *toolkit);

/// Tells XLA where nvvm/libdevice is.
QString xlaDataFlag(const QString &folder);

/// Does to an environment what the shell code does.
QProcessEnvironment activated(QProcessEnvironment environment, const Activation &activation);

} // namespace cudawizard
