#pragma once

#include <QList>
#include <QMap>
#include <QMutex>

#include <functional>
#include <memory>

namespace cudawizard {

/// A large table's rows by key. A plan needs few of the groups, so each is read when it is first asked for.
/// Threads may share it for reading.
template <typename Key, typename T>
class RowGroups {
public:
    void addUnread(const Key &key, std::function<QList<T>()> read)
    {
        const auto group = std::make_shared<Group>();
        group->read = std::move(read);
        m_groups[key] = group;
    }

    /// Empty for an unknown key.
    const QList<T> &operator[](const Key &key) const
    {
        static const QList<T> none;
        const std::shared_ptr<Group> group = m_groups.value(key);
        if (!group)
            return none;
        const QMutexLocker locker(&group->mutex);
        if (group->read) {
            group->rows = group->read();
            group->read = {};
        }
        return group->rows;
    }

    /// Adds the key if it is new. Copies of the whole keep the rows that they had.
    QList<T> &edit(const Key &key)
    {
        const auto own = std::make_shared<Group>();
        own->rows = (*this)[key];
        m_groups[key] = own;
        return own->rows;
    }

    void remove(const Key &key) { m_groups.remove(key); }
    /// Ascending.
    QList<Key> keys() const { return m_groups.keys(); }

private:
    struct Group {
        QMutex mutex;
        std::function<QList<T>()> read;
        QList<T> rows;
    };
    QMap<Key, std::shared_ptr<Group>> m_groups;
};

} // namespace cudawizard
