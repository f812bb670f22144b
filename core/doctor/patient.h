#pragma once

#include "core/install/planner.h"
#include "core/resolve/demand.h"
#include "core/store/inventory.h"

#include <QProcessEnvironment>

namespace cudawizard {

/// What the doctor's examinations share.
struct Patient {
    const Planner &planner;
    const Job &job;
    QProcessEnvironment environment;
    Inventory inventory;
    /// The build of each framework that is named or installed.
    QList<Choice> frameworks;
    /// The release of the nvcc on PATH, once that was examined.
    Version nvcc;
    QList<Finding> findings;

    const Catalog &catalog() const { return planner.catalog(); }
    const Machine &machine() const { return planner.request().machines.first(); }

    /// The command that gives this framework its CUDA: activating a toolkit that has it, or installing one.
    Fix remedyFor(const Choice &framework) const;
    /// The command that leaves a path variable with only the entries that pass the test.
    QString exportWithout(const QString &variable, const std::function<bool(const QString &)> &isUnwanted) const;
};

/// nvcc, CUDA_HOME, the host compiler, libdevice and the path variables.
void examineTools(Patient &patient);
/// The driver's library, and each library that a framework would load.
void examineLibraries(Patient &patient);

} // namespace cudawizard
