#pragma once

// Each rule of compatibility, stated once. The search ranks by them, and the plan's findings quote them.

#include "core/resolve/demand.h"

namespace cudawizard {

/// From best to worst.
enum class GpuFit {
    Native,
    /// The driver must compile the kernels from PTX at first use.
    ByPtx,
    /// A later major than the code was built for.
    TooNew,
    TooOld,
};

/// Code for capability X.y runs on X.z when z >= y. An empty list is unknown, and fits.
GpuFit gpuFit(const QList<Version> &builtFor, const Version &gpu);

GpuFit toolkitFit(const CudaRelease &release, const Version &gpu);

struct CapabilityRange {
    Version lowest, highest;
    /// A support matrix covers this very release.
    bool isStated = false;

    GpuFit fit(const Version &gpu) const;
};

/// The matrices are only samples, but support moves one way, so neighbouring releases bound the gaps.
CapabilityRange cudnnCapabilities(const Catalog &catalog, const Version &cudnn, const Version &cuda);

/// What the wheel has kernels for: as stated, or else what its CUDA could build.
QList<Version> wheelCapabilities(const Catalog &catalog, const FrameworkBuild &build);
GpuFit wheelFit(const Catalog &catalog, const FrameworkBuild &build, const Version &gpu);

/// An unknown Python suits every build.
bool suitsPython(const FrameworkBuild &build, const Version &python);
bool runsOnPlatform(const FrameworkBuild &build, Platform platform);

const DriverNeed &driverNeed(const CudaRelease &release, const Machine &machine);
/// An unknown driver meets every need.
bool driverMeets(const Machine &machine, const Version &need);
inline bool driverRuns(const Machine &machine, const CudaRelease &release)
{
    return driverMeets(machine, driverNeed(release, machine).floor);
}
bool glibcMeets(const Machine &machine, const CudaRelease &release);

/// Lowest and highest, both included.
std::pair<Version, Version> compilerLimits(Compiler::Kind kind, const CudaRelease &release);
/// In the terms of those limits, where MSVC 19.39 is 1939.
Version comparableVersion(const Compiler &compiler);
bool compilerFits(const Compiler &compiler, const CudaRelease &release);

/// Within its stated range, no older than what it was built with, and with the sonames that it loads.
bool acceptsCuda(const Catalog &catalog, const Choice &choice, const Version &cuda);
bool isTestedWith(const FrameworkBuild &build, const Version &cuda);
/// The major that it was built with and no lower minor, unless it states a range.
bool acceptsCudnn(const FrameworkBuild &build, const Version &cudnn);

QString describeCudaRange(const Catalog &catalog, const Choice &choice);
QString describeCudnnRange(const FrameworkBuild &build);

/// The distinct GPUs of known capability on all the machines.
QList<Gpu> knownGpus(const QList<Machine> &machines);

} // namespace cudawizard
