#include "core/resolve/advice.h"

#include "core/base/lists.h"

namespace cudawizard {
namespace {

using State = Driver::State;
using OpenModules = GpuDriverNeed::OpenModules;

/// What all of a machine's GPUs together ask of the driver.
struct BranchLimits {
    Version first, last;
    bool openIsRequired = false;
    bool openIsPossible = true;
};

BranchLimits branchLimits(const QList<Gpu> &gpus, const Catalog &catalog)
{
    BranchLimits limits;
    for (const Gpu &gpu : gpus) {
        const QList<GpuDriverNeed> needs = filtered(
            catalog.gpuDriverNeeds, [&](const GpuDriverNeed &need) { return need.capability <= gpu.capability; });
        if (needs.isEmpty())
            continue;
        const GpuDriverNeed &need = needs.last();
        limits.first = std::max(limits.first, need.firstBranch);
        if (need.lastBranch.isKnown() && need.lastBranch.isAtMost(limits.last))
            limits.last = need.lastBranch;
        limits.openIsRequired |= need.openModules == OpenModules::Required;
        limits.openIsPossible &= need.openModules != OpenModules::Unsupported;
    }
    return limits;
}

/// Distributions keep only the long-lived branches, so one of those is the first choice.
Version chooseBranch(const Catalog &catalog, const BranchLimits &limits, const DriverNeed &need)
{
    const QList<Version> usable = filtered(catalog.driverBranches, [&](const Version &branch) {
        return branch >= limits.first && branch.isAtMost(limits.last) && branch >= need.floor.first(1);
    });
    const Version wanted = std::max(need.full.first(1), limits.first);
    if (!usable.isEmpty() && usable.last() >= wanted)
        return usable.last();
    if (wanted.isAtMost(limits.last))
        return wanted;
    return usable.isEmpty() ? Version() : usable.last();
}

QString driverOwnerNote(const Machine &machine)
{
    if (machine.isWsl)
        return Tr::tr("WSL uses the Windows driver: update it in Windows, and never install a Linux driver here.");
    if (machine.isContainer)
        return Tr::tr("A container uses its host's driver: install it there, and start the container with the GPU "
                      "(docker run --gpus all).");
    if (machine.platform == Platform::Jetson)
        return Tr::tr("On a Jetson, the driver comes with JetPack.");
    if (isWindows(machine.platform))
        return Tr::tr("Get the driver from https://www.nvidia.com/drivers.");
    return {};
}

void addCommands(DriverAdvice &advice, const Machine &machine, const Catalog &catalog, const BranchLimits &limits)
{
    const Distribution *system = catalog.distribution(machine.os);
    if (!system) {
        advice.notes << Tr::tr("Install branch %1 or later with your distribution's package manager.")
                            .arg(advice.branch.toString());
        return;
    }
    const bool open =
        limits.openIsPossible && !system->openDriver.isEmpty() && (limits.openIsRequired || system->prefersOpenDriver);
    const QString command =
        QString(open ? system->openDriver : system->driver).replace("BRANCH", advice.branch.toString());
    const QString branch = advice.branch.toString();
    const bool namesBranch = command.contains(branch);
    if (!namesBranch && limits.last.isKnown() && limits.last < catalog.driverBranches.last()) {
        advice.notes
            << Tr::tr(
                   "This GPU needs the legacy branch %1, and no later one. Look for your distribution's package of it.")
                   .arg(branch);
        return;
    }
    advice.commands << command;
    if (!system->driverRepositories.isEmpty())
        advice.notes << Tr::tr("It needs these repositories enabled: %1.").arg(system->driverRepositories);
    if (!namesBranch) {
        advice.notes << (limits.last.isKnown()
                             ? Tr::tr("That installs the distribution's current driver: check that it is %1, the last "
                                      "for this GPU, or earlier.")
                             : Tr::tr("That installs the distribution's current driver: check that it is %1 or later."))
                            .arg(branch);
    }
    if (machine.os.startsWith("ubuntu"))
        advice.installer = command.split(' ').mid(1);
    advice.notes << Tr::tr("Reboot afterwards.");
}

Finding stateFinding(const Machine &machine, Severity severity)
{
    const Driver &driver = machine.driver;
    const auto versionText = [](const Version &version) { return version.isKnown() ? version.toString() : "?"; };
    const QString owner = driverOwnerNote(machine);
    const QString install = owner.isEmpty() ? Tr::tr("Run \"cudawizard driver\" for this system's commands.") : owner;
    switch (driver.state) {
    case State::Mismatch:
        return {"driver-mismatch", severity,
                Tr::tr("The driver was updated, and a reboot is needed: the loaded module is %1, the libraries are %2.")
                    .arg(versionText(driver.loadedVersion), versionText(driver.version)),
                Tr::tr("Reboot. Nothing needs reinstalling.")};
    case State::NotLoaded:
        if (machine.secureBoot == true) {
            return {
                "driver-not-loaded", severity,
                Tr::tr("The driver is installed but not loaded. Secure Boot is on, and refuses modules whose key is "
                       "not enrolled."),
                Tr::tr("Use the distribution's signed modules (on Ubuntu: sudo ubuntu-drivers install), then reboot.")};
        }
        return {"driver-not-loaded", severity, Tr::tr("The driver is installed but not loaded."),
                !owner.isEmpty() ? owner
                                 : Tr::tr("Reboot, or run: sudo modprobe nvidia. If Secure Boot rejects its key, use "
                                          "the distribution's signed modules.")};
    case State::Nouveau:
        return {"driver-nouveau", severity, Tr::tr("The GPU is held by nouveau, which cannot run CUDA."), install};
    case State::NotResponding:
        return {
            "driver-not-responding", severity, Tr::tr("The driver is installed but does not answer."),
            isWindows(machine.platform)
                ? Tr::tr("Restart Windows, and look for an error on the GPU in Device Manager.")
                : Tr::tr("Check that you may open /dev/nvidiactl, look for Xid errors in \"sudo dmesg\", and reboot.")};
    default:
        return {"no-driver", severity, Tr::tr("No NVIDIA driver was found, so nothing can run on a GPU here yet."),
                install};
    }
}

} // namespace

DriverAdvice adviseOnDriver(const Machine &machine, const Catalog &catalog, const CudaRelease *release)
{
    const BranchLimits limits = branchLimits(machine.gpus.value_or(QList<Gpu>()), catalog);
    const DriverNeed need = !release                     ? DriverNeed()
                            : machine.hasWindowsDriver() ? release->windowsDriver
                                                         : release->linuxDriver;
    const Driver &driver = machine.driver;

    DriverAdvice advice;
    advice.branch = chooseBranch(catalog, limits, need);
    const bool isRecentEnough =
        driver.version >= limits.first && driver.version.isAtMost(limits.last) &&
        (driver.version >= need.full ||
         (driver.version >= need.floor && driver.version.startsWith(limits.last) && limits.last.isKnown()));
    advice.isMet = driver.state == State::Ready && isRecentEnough;
    if (advice.isMet || (isRecentEnough && (driver.state == State::Mismatch || driver.state == State::NotResponding)))
        return advice;

    if (const QString owner = driverOwnerNote(machine); !owner.isEmpty())
        advice.notes << owner;
    else if (machine.gpus && machine.gpus->isEmpty())
        advice.notes << Tr::tr("With no NVIDIA GPU, no driver is needed.");
    else if (!advice.branch.isKnown())
        advice.notes << Tr::tr("No driver serves all of this: support for the oldest GPU ended with branch %1.")
                            .arg(limits.last.toString());
    else
        addCommands(advice, machine, catalog, limits);
    return advice;
}

QList<Finding> driverFindings(const Machine &machine, Severity severity)
{
    const State state = machine.driver.state;
    QList<Finding> findings;
    if (machine.gpus && machine.gpus->isEmpty()) {
        const QString owner = driverOwnerNote(machine);
        findings << Finding{"no-gpu", Severity::Warning,
                            Tr::tr("No NVIDIA GPU was found. A toolkit can compile here, but cannot run kernels."),
                            !owner.isEmpty() ? owner
                                             : Tr::tr("That is fine on a login node or in an image. To plan for the "
                                                      "machine with the GPU, use --machine.")};
        if (state == State::Absent)
            return findings;
    }
    if (state != State::Ready && state != State::Unknown)
        findings << stateFinding(machine, severity);
    return findings;
}

QString compilerAdvice(const Machine &machine, const Catalog &catalog, const CudaRelease &release,
                       const QString &compilersFolder)
{
    if (isWindows(machine.platform))
        return Tr::tr("Install Visual Studio's Build Tools with the C++ workload.") +
               (release.msvcMax.isKnown() ? ' ' + Tr::tr("Choose the MSVC toolset 14.%1 or an earlier one.")
                                                      .arg(release.msvcMax[0] % 100, 2, 10, QChar('0'))
                                          : QString());
    const QString major = release.gccMax.isKnown() ? release.gccMax.first(1).toString() : "14";
    const QString subdir = machine.platform == Platform::Linux ? "linux-64" : "linux-aarch64";
    const QString rootless = shellCommand({"micromamba", "create", "-y", "-p", compilersFolder + "/gcc-" + major, "-c",
                                           "conda-forge", "gxx_" + subdir + '=' + major,
                                           "sysroot_" + subdir + (release.glibcMin.isKnown() ? "=2.28" : "=2.17")});
    const Distribution *system = catalog.distribution(machine.os);
    const QList<Version> packaged =
        catalog.packagedGcc.value(machine.os, catalog.packagedGcc.value(machine.os.section('.', 0, 0)));
    const Version *fitting =
        findIf(packaged, [&](const Version &gcc) { return gcc >= release.gccMin && gcc.isAtMost(release.gccMax); });
    QString own = "g++-" + major;
    if (!packaged.isEmpty() && !fitting)
        own = Tr::tr("%1 has no package of %2").arg(machine.os, own);
    else if (system && fitting && *fitting == packaged.first())
        own = system->compiler;
    else if (system)
        own = QString(system->versionedCompiler).replace("VERSION", fitting ? fitting->toString() : major);
    return Tr::tr("Get a compiler that fits, then run the install again.\n  From the system: %1\n  Without root:    %2")
        .arg(own, rootless);
}

} // namespace cudawizard
