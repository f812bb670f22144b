#pragma once

// A machine as `detect --json` prints it, and --machine reads it.

#include "core/model/machine.h"

#include <QJsonObject>

namespace cudawizard {

QJsonObject gpuJson(const Gpu &gpu);
Gpu gpuFromJson(const QJsonObject &json);
QJsonObject machineJson(const Machine &machine);
/// Throws an Error that names any key with a wrong value.
Machine readMachine(const QString &path);

} // namespace cudawizard
