#pragma once

// The core's values as text for people.

#include "core/install/conclusion.h"
#include "core/model/machine.h"

namespace cudawizard {

QString findingsText(const QList<Finding> &findings, FILE *stream);
/// Rows of cells, in aligned columns.
QString tableText(const QList<QStringList> &rows, const QString &indent = {});

/// "cuTENSOR 2.6.0.4, TensorRT 10.9.0.34"
QString otherLibrariesText(const Toolkit &toolkit);
QString planText(const Plan &plan);
QString stepsText(const QList<NextStep> &steps);
/// Says that we changed a profile, or the registry.
QString editedText(QStringList places);
QString checksText(const Plan &plan);
enum class MachineDetail { DriverAndGpus, All };
QString machineText(const Machine &machine, MachineDetail detail = MachineDetail::All);

} // namespace cudawizard
