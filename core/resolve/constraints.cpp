#include "core/resolve/constraints.h"

#include "core/base/lists.h"

namespace cudawizard {
namespace {

Version lowestCudnn(const FrameworkBuild &build)
{
    return build.cudnnMin.isKnown() ? build.cudnnMin : build.cudnn.series();
}

Version highestCudnn(const FrameworkBuild &build)
{
    return build.cudnnMax.isKnown() ? build.cudnnMax : lowestCudnn(build).first(1);
}

QString describeRange(const Version &lowest, const Version &highest)
{
    return lowest == highest ? lowest.toString() : Tr::tr("%1 to %2").arg(lowest.toString(), highest.toString());
}

} // namespace

GpuFit gpuFit(const QList<Version> &builtFor, const Version &gpu)
{
    const auto serves = [&](const Version &code) { return code[0] == gpu[0] && code <= gpu; };
    if (builtFor.isEmpty() || std::ranges::any_of(builtFor, serves))
        return GpuFit::Native;
    return gpu > builtFor.last() ? GpuFit::TooNew : GpuFit::TooOld;
}

GpuFit toolkitFit(const CudaRelease &release, const Version &gpu)
{
    return gpu < release.lowestCapability ? GpuFit::TooOld : gpuFit(release.capabilities, gpu);
}

GpuFit CapabilityRange::fit(const Version &gpu) const
{
    if (gpu < lowest)
        return GpuFit::TooOld;
    return gpu.isAtMost(highest.first(1)) ? GpuFit::Native : GpuFit::TooNew;
}

CapabilityRange cudnnCapabilities(const Catalog &catalog, const Version &cudnn, const Version &cuda)
{
    CapabilityRange range;
    for (const CudnnSupport &row : catalog.cudnnSupport) {
        if (row.cuda[0] != cuda[0])
            continue;
        if (cudnn >= row.from)
            range.lowest = std::max(range.lowest, row.lowestCapability);
        if (cudnn.isAtMost(row.to) && row.highestCapability.isKnown() && row.highestCapability.isAtMost(range.highest))
            range.highest = row.highestCapability;
        range.isStated |= cudnn >= row.from && cudnn.isAtMost(row.to);
    }
    return range;
}

QList<Version> wheelCapabilities(const Catalog &catalog, const FrameworkBuild &build)
{
    const CudaRelease *builtWith =
        build.capabilities.isEmpty() && build.cuda.size() > 1 ? catalog.release(build.cuda) : nullptr;
    return builtWith ? builtWith->capabilities : build.capabilities;
}

GpuFit wheelFit(const Catalog &catalog, const FrameworkBuild &build, const Version &gpu)
{
    const GpuFit fit = gpuFit(wheelCapabilities(catalog, build), gpu);
    if (fit == GpuFit::Native)
        return fit;
    // A wheel that runs on our libraries and lists no architectures gets the benefit of the doubt:
    // the toolkit must still support the GPU by itself.
    const bool mayHavePtx = build.ptx.isKnown() ? build.ptx <= gpu : build.capabilities.isEmpty() && !build.bringsCuda;
    return mayHavePtx && fit == GpuFit::TooNew ? GpuFit::ByPtx : fit;
}

bool suitsPython(const FrameworkBuild &build, const Version &python)
{
    return !python.isKnown() || (python >= build.pythonMin && python.isAtMost(build.pythonMax));
}

bool runsOnPlatform(const FrameworkBuild &build, Platform platform)
{
    return platform == build.platform || (platform == Platform::Windows && build.worksOnWindows != false);
}

const DriverNeed &driverNeed(const CudaRelease &release, const Machine &machine)
{
    return machine.hasWindowsDriver() ? release.windowsDriver : release.linuxDriver;
}

bool driverMeets(const Machine &machine, const Version &need)
{
    return !machine.driver.version.isKnown() || machine.driver.version >= need;
}

bool glibcMeets(const Machine &machine, const CudaRelease &release)
{
    return !machine.glibc.isKnown() || machine.glibc >= release.glibcMin;
}

std::pair<Version, Version> compilerLimits(Compiler::Kind kind, const CudaRelease &release)
{
    if (kind == Compiler::Kind::Gcc)
        return {release.gccMin, release.gccMax};
    return kind == Compiler::Kind::Clang ? std::pair(release.clangMin, release.clangMax)
                                         : std::pair(release.msvcMin, release.msvcMax);
}

Version comparableVersion(const Compiler &compiler)
{
    const Version &version = compiler.version;
    return compiler.kind == Compiler::Kind::Msvc && version.size() > 1 ? Version{version[0] * 100 + version[1]}
                                                                       : version;
}

bool compilerFits(const Compiler &compiler, const CudaRelease &release)
{
    const auto [lowest, highest] = compilerLimits(compiler.kind, release);
    return comparableVersion(compiler) >= lowest && comparableVersion(compiler).isAtMost(highest);
}

bool acceptsCuda(const Catalog &catalog, const Choice &choice, const Version &cuda)
{
    const FrameworkBuild &build = *choice.build;
    const Version lowest = build.cudaMin.isKnown() ? build.cudaMin : build.cuda.series();
    if (cuda < lowest || !cuda.isAtMost(build.cudaMax) || !cuda.startsWith(build.cuda.first(1)))
        return false;
    if (build.cudaMax.isKnown() || build.cuda.size() < 2 || isTestedWith(build, cuda))
        return true;
    return std::ranges::none_of(catalog.sonames, [&](const Soname &row) {
        return row.cuda.contains(build.cuda) != row.cuda.contains(cuda) &&
               choice.framework->loads.contains(row.component);
    });
}

bool isTestedWith(const FrameworkBuild &build, const Version &cuda)
{
    return build.cuda.isKnown() && cuda.startsWith(build.cuda.series());
}

bool acceptsCudnn(const FrameworkBuild &build, const Version &cudnn)
{
    return cudnn >= lowestCudnn(build) && cudnn.isAtMost(highestCudnn(build));
}

QString describeCudaRange(const Catalog &catalog, const Choice &choice)
{
    const QList<CudaRelease> accepted = filtered(
        catalog.releases, [&](const CudaRelease &release) { return acceptsCuda(catalog, choice, release.version); });
    return accepted.isEmpty() ? choice.build->cuda.toString()
                              : describeRange(accepted.first().version.series(), accepted.last().version.series());
}

QString describeCudnnRange(const FrameworkBuild &build)
{
    const Version lowest = lowestCudnn(build);
    if (build.cudnnMax.isKnown())
        return describeRange(lowest, build.cudnnMax);
    return lowest.size() == 1 ? lowest.toString() + ".x"
                              : Tr::tr("%1 or a later %2.x").arg(lowest.toString()).arg(lowest[0]);
}

QList<Gpu> knownGpus(const QList<Machine> &machines)
{
    QList<Gpu> gpus;
    for (const Machine &machine : machines) {
        for (Gpu gpu : machine.gpus.value_or(QList<Gpu>())) {
            if (gpu.name.isEmpty())
                gpu.name = "GPU";
            if (gpu.capability.isKnown() &&
                !findIf(gpus, [&](const Gpu &seen) { return seen.capability == gpu.capability; }))
                gpus << gpu;
        }
    }
    return gpus;
}

} // namespace cudawizard
