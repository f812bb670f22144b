#pragma once

#include "core/base/ownership.h"
#include "core/model/package.h"
#include "core/store/home.h"

#include <QSet>

namespace cudawizard {

/// Unpacked packages by checksum, and the downloads on their way there. Changes need the home's store lock;
/// threads may add different packages at once.
class PackageStore {
public:
    /// The store from which a toolkit at this prefix can link: the home's, or for another file system, one beside it.
    static PackageStore forPrefix(const Home &home, const QString &prefix);

    /// The home's own.
    static PackageStore of(const Home &home) { return {home.root(), true}; }

    QString root() const { return m_root; }
    QString scratch() const { return m_root + "/cache"; }
    QString filesOf(const Package &package) const { return folderOf(package) + "/files"; }

    /// Only a glance, for plans.
    bool seemsToHave(const Package &package) const;
    /// Whether it is here and whole. A damaged one is dropped, so that the damage reaches no new toolkit.
    bool keepIfIntact(const Package &package, Scrutiny scrutiny, const Job &job) const;
    /// After a flush. Until then, a power cut may leave its files with the right size and wrong contents.
    void markAsOnDisk(const Package &package) const;
    QList<Entry> entries(const Package &package) const;

    /// `unpack` fills the folder that it is given. The package appears whole or not at all.
    void add(const Package &package, const std::function<QList<Entry>(const QString &)> &unpack) const;

    /// Each of these returns the bytes freed.
    qint64 remove(const QString &checksum) const;
    qint64 removeAllBut(const QSet<QString> &checksums) const;
    qint64 clearScratch() const;
    /// Removes the folders that are empty.
    void tidy() const;

    bool operator==(const PackageStore &) const = default;

private:
    PackageStore(QString root, bool isHome) : m_root(std::move(root)), m_isHome(isHome) {}
    QString folderOf(const Package &package) const { return m_root + "/store/" + package.storeKey(); }

    QString m_root;
    bool m_isHome;
};

/// Removes the partial downloads and whatever else we left in a folder, and returns the bytes freed.
qint64 removeLeftovers(const QString &folder);

} // namespace cudawizard
