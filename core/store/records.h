#pragma once

// What a toolkit's own folder says about it.

#include "core/base/ownership.h"
#include "core/model/toolkit.h"

namespace cudawizard {

/// Whole or damaged, but not on its way out.
bool holdsToolkit(const QString &prefix);
/// Throws if the record is damaged, or of a newer format.
Toolkit readToolkit(const QString &prefix);
/// Throws if the list is damaged, or of a newer format.
QList<Entry> readFileList(const QString &prefix);
ListedTree toolkitTree(const QString &prefix, const QList<Entry> &entries);
/// The prefix that its activation script names. Empty if that cannot be told.
QString builtFor(const QString &prefix);

inline constexpr auto damagedRecordId = "damaged-record";

/// Set when the toolkit that this one links to is no longer there.
std::optional<Finding> missingBaseOf(const Toolkit &toolkit);
/// That, or that this one was moved.
std::optional<Finding> displacementOf(const Toolkit &toolkit);

/// By its list of files; 0 if that is damaged.
qint64 bytesUsedBy(const Toolkit &toolkit);

} // namespace cudawizard
