#pragma once

// Plans as --json prints them.

#include "core/model/plan.h"

namespace cudawizard {

QJsonObject toolkitJson(const Plan &plan, const PlannedToolkit &planned, const QUrl &mirror);
QJsonObject planJson(const Plan &plan, const QUrl &mirror);

} // namespace cudawizard
