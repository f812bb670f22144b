#pragma once

// The [lock] section of a profile: each toolkit's record on a "toolkit" line, and then a "file" line for each package.

#include "core/model/toolkit.h"

namespace cudawizard {

QString lockLines(const QList<Toolkit> &toolkits);

/// Throws a usage error for a line that it cannot use.
class LockReader {
public:
    static bool isKey(const QString &key) { return key == "toolkit" || key == "file"; }

    void add(const QString &key, const QString &value);
    /// Throws if a line was lost or changed.
    QList<Toolkit> toolkits() const;

private:
    QList<Toolkit> m_toolkits;
    QStringList m_digests;
};

} // namespace cudawizard
