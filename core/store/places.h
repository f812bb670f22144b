#pragma once

// Where a home has put toolkits. Changes need the store lock.

#include "core/base/finding.h"
#include "core/store/home.h"

namespace cudawizard {

struct Place {
    QString prefix;
    /// The toolkit's, to go by while its disk is away. Release 0.1.0 did not record it.
    QString name;
    /// A toolkit is on its way in or out, so it is no loss if none is there.
    bool isPending = false;
    /// The small file that records it.
    QString pointer = {};

    /// As they stand in the home's files.
    static QList<Place> recordedIn(const Home &home);
    /// As they are now: with links resolved, and after any move of the home. A copy of a home has only its own.
    static QList<Place> of(const Home &home);
};

/// The other home that the toolkit at this prefix belongs to, if there is one.
std::optional<Home> otherHomeOf(const Home &home, const QString &prefix);
QList<Finding> damagedPointers(const Home &home);

/// Comes before building, so that no toolkit is ever unknown to its home.
void expectPlace(const Home &home, const QString &prefix, const QString &name);
void rememberPlace(const Home &home, const QString &prefix, const QString &name);
/// Comes before removing.
void markPlaceAsPending(const Home &home, const QString &prefix);
void forgetPlace(const Home &home, const QString &prefix);
/// Makes the files of a moved or copied home say what Place::of() does.
void settlePlaces(const Home &home);

} // namespace cudawizard
