#pragma once

#include "core/store/home.h"

#include <optional>

namespace cudawizard {

/// How a home came to be where it is, if its records were written somewhere else.
class Relocation {
public:
    /// Nothing for a home that has stayed in its place.
    static std::optional<Relocation> of(const Home &home);

    const Home &former() const { return m_former; }
    /// The original is still in use, so nothing that lies outside this home is ours.
    bool isCopy() const { return m_isCopy; }
    /// The former path still leads here.
    bool isLinked() const { return m_isLinked; }
    /// Where a recorded path is now: it may have come along, as with a whole user's folder. Nothing for what stays with
    /// the original.
    std::optional<QString> follow(const QString &path) const;

private:
    Relocation(const Home &former, const Home &present);

    Home m_former, m_present;
    /// The two roots, less the names with which both end.
    QString m_from, m_to;
    bool m_isLinked, m_isCopy;
};

bool hasAddress(const Home &home);
/// From now on, the records are taken as they stand.
void writeAddress(const Home &home);
void removeAddress(const Home &home);

} // namespace cudawizard
