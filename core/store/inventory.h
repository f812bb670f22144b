#pragma once

#include "core/base/finding.h"
#include "core/model/toolkit.h"
#include "core/store/home.h"
#include "core/store/places.h"

namespace cudawizard {

/// The toolkits that are installed. Reading takes no lock and writes nothing.
struct Inventory {
    struct Unreadable {
        QString prefix;
        Finding why;
    };

    /// Sorted by owner and version.
    QList<Toolkit> toolkits;
    QList<Unreadable> unreadable;
    /// Where toolkits were and are not now. Their disks may come back.
    QList<Place> away;
    /// About the home itself.
    QList<Finding> problems;

    /// The home's own, which it may change.
    static Inventory read(const Home &home);
    /// All that can be used: the home's own, then those of all users, then those that others installed.
    static Inventory visibleFrom(const Home &home);

    /// By name, prefix, unambiguous version or framework. Throws a usage error that lists the choices.
    /// Where a name fits the toolkits of several owners, the earlier owner's count.
    const Toolkit &find(const Home &home, const QString &name) const;
    const Toolkit *named(const QString &name) const;
    const Toolkit *at(const QString &prefix) const;
    QList<Finding> findings() const;
};

/// Inventory::find() among all that can be used, or any folder that holds a toolkit.
Toolkit findUsableToolkit(const Home &home, const QString &name);
/// The same among the home's own. The error for another's says whose it is.
Toolkit findOwnToolkit(const Home &home, const QString &name);

} // namespace cudawizard
