#pragma once

#include "core/install/publish.h"

namespace cudawizard {

/// Makes the pieces of a publication on disk. No two toolkits ever share a file, since an edit to one would then change
/// the other: only the first to need a file of the store gets a hard link to it, and the rest get clones or copies.
class Staging {
public:
    Staging(const QString &prefix, const Publication &publication, const Job &job);

    /// What the toolkit will list.
    QList<Entry> entries() const { return m_entries.values(); }
    /// The paths that the prefix does not have as they should be.
    const QStringList &changed() const { return m_changed; }
    bool keepsList() const { return entries() == m_publication.present; }

    /// Puts back, at the prefix itself, each missing piece that needs no room.
    void restoreLinks();
    void makePieces(const QStringList &paths, const QString &folder);
    void makeRecords(const QString &folder) const;

private:
    void makeFile(const Piece &piece, const QString &target);

    const QString &m_prefix;
    const Publication &m_publication;
    const Job &m_job;
    QMap<QString, Entry> m_entries;
    QStringList m_changed;
    QSet<QString> m_intact;
    bool m_mayClone = true;
};

/// Returns once all that was written below this folder is on disk, or the job is cancelled.
void flushCancellably(const QString &path, const Job &job);

} // namespace cudawizard
