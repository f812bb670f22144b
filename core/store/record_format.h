#pragma once

// Toolkits and packages as records and locks hold them.

#include "core/model/toolkit.h"

#include <QJsonObject>

namespace cudawizard {

inline constexpr int recordFormat = 1;

QJsonObject packageRecord(const Package &package);
QJsonObject toolkitRecord(const Toolkit &toolkit);
/// What is missing or wrong is left unknown, for Toolkit::isComplete() to notice.
Package packageFromRecord(const QJsonObject &json);
Toolkit toolkitFromRecord(const QJsonObject &json);

} // namespace cudawizard
