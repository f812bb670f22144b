#pragma once

#include "core/machine/driver_probe.h"

namespace cudawizard {

/// The one that nvcc looks for on PATH.
inline constexpr auto usualCompiler = onWindows ? "cl" : "g++";

/// All that a plan needs. Changes nothing. `ownCompilers` is the folder where the user was told to put compilers.
Machine detectMachine(const QString &ownCompilers, const Job &job);

/// The system, the driver's state and the GPUs, from the files below `root` ("" for this machine) and the report.
Machine describeSystem(const QString &root, const DriverReport &report);

QList<Gpu> usableGpus(const DriverReport &report, const QList<Gpu> &onBus);
/// Each C++ compiler on PATH, in its order, then those in the usual places beside it.
QList<Compiler> findCompilers(const QString &ownCompilers, const Job &job);
std::optional<Compiler> identifyCompiler(const QString &path, const Job &job);

/// Adds the toolkits and cuDNN copies that others installed below `root`, or that the environment names.
void findForeignCopies(Machine &machine, const QString &root = {});

/// Where NVIDIA's exe puts each release, as vX.Y.
QString exeInstallFolder();
/// By version.json, version.txt, the headers or the runtime's file name: any of them may be missing.
Version toolkitVersion(const QString &folder);
/// From the name of the real file; for a cuDNN whose name has only the major, as on Windows, from its header.
Version libraryVersion(const QString &file);

/// The folders of libraries in a toolkit of any layout, the most particular to CUDA first.
QStringList libraryFoldersIn(const QString &prefix);

} // namespace cudawizard
