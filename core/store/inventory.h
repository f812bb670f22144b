#pragma once

#include "core/base/finding.h"
#include "core/store/home.h"
#include "core/store/toolkit.h"

namespace cudawizard {

/// The toolkits that are installed. Reading takes no lock and writes nothing.
struct Inventory {
    struct Unreadable {
        QString prefix;
        Finding why;
    };

    /// Sorted by version.
    QList<Toolkit> toolkits;
    QList<Unreadable> unreadable;

    static Inventory read(const Home &home);

    /// By name, prefix, unambiguous version or framework. Throws a usage error that lists the choices.
    const Toolkit &find(const QString &name) const;
    const Toolkit *named(const QString &name) const;
    QList<Finding> findings() const;
};

/// Every place where this home has, or was about to have, a toolkit.
QStringList knownPrefixes(const Home &home);
/// Comes before publishing, so that no toolkit is ever unknown to its home.
void rememberPrefix(const Home &home, const QString &prefix);
void forgetPrefix(const Home &home, const QString &prefix);

} // namespace cudawizard
