#pragma once

// The one place that decides whether a path is ours. It goes by what we recorded, and never by what a path is called:
// a claim beside it, a mark inside it, or a list of files with their fingerprints. Whatever deletes or overwrites does
// so through these classes. Each method throws an Error that names the file.

#include "core/base/entry.h"
#include "core/base/finding.h"

#include <QSet>

namespace cudawizard {

/// A path that is ours, or that is free for us. For a folder, that goes for all that is in it.
class Owned {
public:
    /// Records a path as ours before anything is put there. The claim is an empty file in a hidden folder beside it,
    /// so it needs no lock and no room, and moves with the folder. If the name is taken, a number is added.
    static Owned claim(const QString &path);
    /// The same, after deleting what an earlier run left there.
    static Owned claimEmpty(const QString &path);
    /// Those that are claimed in a folder, whether or not anything was put there.
    static QList<Owned> claimedIn(const QString &folder);
    static std::optional<Owned> ifClaimed(const QString &path);

    /// A file that holds a text which only we write. Also one that is absent or empty, and so has nothing to lose.
    static std::optional<Owned> ifMarked(const QString &path, const QString &mark);
    /// The same, but it throws if the path is another's.
    static Owned marked(const QString &path, const QString &mark);
    /// A link that leads into a folder of ours.
    static std::optional<Owned> ifLinkInto(const QString &path, const QString &folder);
    /// The place of a package's download or contents, which its checksum in a plan, a record or the catalog gives.
    static Owned ofPackage(const QString &folder, const QString &checksum, const QString &ending);
    /// A file that the user told us to write or delete.
    static Owned onRequest(const QString &path);

    /// The same with a claim, by which `clean` finds it without knowing the checksum.
    Owned claimed() const;

    const QString &path() const { return m_path; }
    Owned below(const QString &name) const { return {m_path + '/' + name, false}; }

    enum class Flush { Yes, No };
    /// Readers see the old contents or the new. An existing file keeps its owner, mode and symbolic links. Only one
    /// that the user named keeps its hard links too: those of a record lead into a backup. Returns whether the contents
    /// changed.
    bool write(const QByteArray &contents, Flush flush = Flush::Yes) const;
    /// Deletes it with its claim, and returns the size of the files that it held.
    qint64 remove() const;
    /// For clean-ups that must not throw. What stays is still claimed, for `clean` to find.
    void removeQuietly() const noexcept;
    /// Gives up the claim.
    void moveOver(const Owned &target) const;
    /// Takes the place of a file of the same size and time, which loses nothing. Throws for any other.
    void replaceTwin(const QString &twin) const;
    /// Throws if something is there.
    void moveTo(const QString &free) const;

private:
    friend class ListedTree;
    Owned(QString path, bool isClaimed) : m_path(std::move(path)), m_isClaimed(isClaimed) {}
    void release() const;

    QString m_path;
    bool m_isClaimed;
    bool m_isRequested = false;
};

/// Changes a text file of the user's where it lies, so that its owner, mode and links stay, and a full disk does no
/// harm. `contents` is what it holds, with or without a line of ours.
void editInPlace(const QString &path, const QByteArray &contents);

/// A folder in which only what its list names is ours, and only for as long as the user has not edited it.
class ListedTree {
public:
    /// `records` are the paths of the list itself and of its like, the list last.
    ListedTree(const QString &root, const QList<Entry> &entries, QStringList records);

    enum class Standing {
        Absent,
        Ours,
        /// A binary with other contents, which cannot be told from a damaged one.
        Altered,
        /// Never listed, edited as text, or replaced by something of another kind.
        Users,
    };
    Standing standingOf(const QString &path) const;
    /// The listed paths that stand so.
    QStringList listed(Standing standing) const;

    enum class Edits { Keep, Delete };
    /// Deletes those of the listed paths that are ours or altered, and each listed folder that is then empty.
    void removeListed(const std::function<bool(const QString &)> &test = {}, Edits edits = Edits::Keep) const;
    /// Deletes the records, and then the folder if nothing is left in it.
    void removeRecords() const;
    /// Frees a path for something new. What is the user's gets a suffix, and its new path is returned.
    QString vacate(const QString &path) const;
    /// Nothing for what is the user's.
    std::optional<Owned> part(const QString &path) const;

    /// Moves all that is the user's into the tree that took this one's place. Nothing is opened or copied. What is in
    /// the way there, or what `mustStandAside`, gets a suffix; returns the new paths of those.
    QStringList moveUsersFilesTo(const QString &fresh,
                                 const std::function<bool(const QString &)> &mustStandAside) const;

private:
    bool isBehindLink(const QString &path) const;

    QString m_root;
    QMap<QString, Entry> m_entries;
    QStringList m_records;
};

/// Gives a whole folder another name, which must be free. Nothing in it is lost, whoever's it is.
void moveFolder(const QString &from, const QString &free);
/// Lets two folders change places in one step. False where the file system cannot.
bool swapFolders(const QString &first, const QString &second);

Error inTheWay(const QString &path);

} // namespace cudawizard
