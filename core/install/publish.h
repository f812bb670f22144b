#pragma once

// Puts a toolkit at its prefix. All of it needs the store lock. Files that the user put or edited there survive.

#include "core/install/blueprint.h"

namespace cudawizard {

/// A folder of ours beside the prefix, from where a rename can move things there.
Owned claimStaging(const QString &prefix);
/// Where a whole tree lies for a moment.
QString besidePrefix(const QString &prefix, const char *purpose);

struct Publication {
    const Blueprint &blueprint;
    /// The contents of the records other than the list of files, by path.
    QMap<QString, QByteArray> records;
    /// What the toolkit that is there now lists.
    QList<Entry> present;
    bool hasSoundList;
    Scrutiny scrutiny;
    bool isForAllUsers;
};

/// Builds the tree beside the prefix, flushes it and swaps it in, so that the prefix always holds a whole toolkit or
/// none. A repair changes only the damaged files, and so does any change to a folder that cannot be renamed.
/// Returns the new names of those files of the user's that had to make way.
QStringList publish(const QString &prefix, const Publication &publication, const Job &job);

/// Finishes or undoes whatever a killed process left at this prefix.
void recoverPrefix(const QString &prefix);

} // namespace cudawizard
