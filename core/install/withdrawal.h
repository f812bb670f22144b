#pragma once

// Takes a toolkit away from its prefix. It needs the store lock, and no room on the disk.

#include "core/base/finding.h"

namespace cudawizard {

/// Throws whatever would otherwise stop the withdrawal halfway.
void requireWithdrawable(const QString &prefix);

/// Says which files of the user's were kept, and which changed ones were not. `keepsFolder` is for a prefix that a link
/// of the user's leads to.
QList<Finding> withdrawToolkit(const QString &prefix, bool keepsFolder);

/// After a kill.
void finishWithdrawal(const QString &prefix);

} // namespace cudawizard
