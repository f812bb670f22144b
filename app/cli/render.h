#pragma once

// The core's values as text for people, and as JSON for programs.

#include "core/machine/machine.h"
#include "core/resolve/plan.h"

namespace cudawizard {

QString findingsText(const QList<Finding> &findings, FILE *stream);
/// Rows of cells, in aligned columns.
QString tableText(const QList<QStringList> &rows, const QString &indent = {});

QString planText(const Plan &plan);
/// The Python versions and the pip line of each framework.
QString pipText(const Plan &plan);
/// Says that we changed a profile, or the registry.
QString editedText(QStringList places);
QString checksText(const Plan &plan);
QString machineText(const Machine &machine);

QJsonObject planJson(const Plan &plan, const QUrl &mirror);

} // namespace cudawizard
