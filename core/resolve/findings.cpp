#include "core/resolve/findings.h"

#include "core/base/lists.h"
#include "core/resolve/constraints.h"

namespace cudawizard {
namespace {

QString gpuTitle(const Gpu &gpu)
{
    return Tr::tr("%1 (compute capability %2)").arg(gpu.name, gpu.capability.toString());
}

/// "PyTorch 2.1.2 (CUDA 11.8 build)", where the framework has several.
QString buildTitle(const Choice &choice)
{
    return choice.build->cuda.isKnown()
               ? Tr::tr("%1 (built for CUDA %2)").arg(choice.title(), choice.build->cuda.toString())
               : choice.title();
}

class Describer {
public:
    Describer(const Combination &combination, const Request &request, const Catalog &catalog)
        : m_it(combination), m_release(*combination.release), m_request(request), m_catalog(catalog),
          m_gpus(knownGpus(request.machines)), m_cuda("CUDA " + m_release.version.toString())
    {
    }

    QList<Finding> violations()
    {
        for (const Choice &choice : m_it.choices)
            choiceViolations(choice);
        for (const Machine &machine : m_request.machines)
            machineViolations(machine);
        if (m_it.violations & Violation::Gpu) {
            for (const Gpu &gpu : m_gpus)
                gpuViolation(gpu);
        }
        fileViolations();
        return m_findings;
    }

    QList<Finding> cautions()
    {
        for (const Choice &choice : m_it.choices)
            choiceCautions(choice);
        for (const Machine &machine : m_request.machines) {
            const DriverNeed &need = driverNeed(m_release, machine);
            if (driverMeets(machine, need.floor) && !driverMeets(machine, need.full)) {
                warn("minor-version-compatibility",
                     Tr::tr("Driver %1 runs %2 only by minor-version compatibility, so programs that compile PTX at "
                            "run time fail (error 222).")
                         .arg(machine.driver.version.toString(), m_cuda),
                     Tr::tr("Build for your GPU's own architecture, or update the driver to %1 or later.")
                         .arg(need.full.toString()));
            }
        }
        if (!m_release.hasKnownLimits()) {
            warn("limits-unknown",
                 Tr::tr("The catalog does not know which drivers, GPUs and compilers %1 supports.").arg(m_cuda),
                 Tr::tr("Check NVIDIA's release notes, or leave the version out to get one that is known to fit."));
        }
        warnOfDefect("cuda", "CUDA", m_release.version);
        if (m_it.cudnn)
            cudnnCautions(m_it.cudnn->version);
        return m_findings;
    }

    QStringList reasons() const
    {
        QStringList chain;
        for (const Choice &choice : m_it.choices)
            chain << choiceReasons(choice);
        if (m_request.base)
            return chain;
        if (m_request.cudaFile)
            chain << Tr::tr("%1 holds %2.").arg(m_request.cudaFile->package.fileName(), m_cuda);
        else if (const Spec *spec = m_request.product("cuda"); spec && !spec->versions.isAny())
            chain << Tr::tr("You asked for %1, and %2 is the best fit.")
                         .arg(spec->toString(), m_release.version.toString());
        else if (m_it.choices.isEmpty())
            chain << Tr::tr("%1 is the newest release that is known to fit.").arg(m_cuda);
        for (const Machine &machine : m_request.machines) {
            const Version &full = driverNeed(m_release, machine).full;
            if (machine.driver.version.isKnown() && full.isKnown() && driverMeets(machine, full))
                appendOnce(chain, Tr::tr("Driver %1 fully supports it (%2 or later).")
                                      .arg(machine.driver.version.toString(), full.toString()));
        }
        for (const Gpu &gpu : m_gpus) {
            if (!m_release.capabilities.isEmpty() && toolkitFit(m_release, gpu.capability) == GpuFit::Native)
                chain << Tr::tr("It supports the %1.").arg(gpuTitle(gpu));
        }
        return chain;
    }

private:
    void refuse(Violation violation, const QString &message, const Fix &fix = {})
    {
        appendOnce(m_findings, {violationId(violation), Severity::Error, message, fix});
    }

    void warn(const QString &id, const QString &message, const Fix &fix)
    {
        appendOnce(m_findings, {id, Severity::Warning, message, fix});
    }

    void choiceViolations(const Choice &choice)
    {
        if (!runsOnPlatform(*choice.build, m_request.platform())) {
            refuse(Violation::Platform,
                   Tr::tr("The catalog has no GPU build of %1 for %2.")
                       .arg(choice.title(), platformName(m_request.platform())),
                   isWindows(m_request.platform()) ? Tr::tr("Its Linux build runs under WSL2.") : QString());
        }
        if (!acceptsCuda(m_catalog, choice, m_release.version)) {
            refuse(Violation::CudaRange, Tr::tr("%1 needs CUDA %2, not %3.")
                                             .arg(choice.title(), describeCudaRange(m_catalog, choice),
                                                  m_release.version.series().toString()));
        }
        const FrameworkBuild *user = choice.cudnnUser();
        if (!(m_it.violations & Violation::CudnnRange) || !user || acceptsCudnn(*user, m_it.cudnn->version))
            return;
        if (!m_request.product("cudnn") && !m_request.fileOf(cudnnName)) {
            refuse(Violation::CudnnRange,
                   Tr::tr("%1 needs cuDNN %2, and the catalog has none for %3.")
                       .arg(choice.title(), describeCudnnRange(*user), m_cuda),
                   Tr::tr("If you have that archive, pass it with --cudnn-file."));
        } else {
            refuse(Violation::CudnnRange,
                   Tr::tr("%1 needs cuDNN %2, not %3.")
                       .arg(choice.title(), describeCudnnRange(*user), m_it.cudnn->version.toString()));
        }
    }

    /// "TensorFlow 2.13.0 needs CUDA 11.8. ", which is why the toolkit cannot simply be another.
    QString because() const
    {
        const Choice *choice = m_it.choices.isEmpty() ? nullptr : &m_it.choices.first();
        if (choice && !choice->build->cuda.isKnown())
            return Tr::tr("%1 needs cuDNN %2.").arg(choice->title(), describeCudnnRange(*choice->build)) + ' ';
        return choice ? Tr::tr("%1 needs CUDA %2.").arg(choice->title(), describeCudaRange(m_catalog, *choice)) + ' '
                      : QString();
    }

    void machineViolations(const Machine &machine)
    {
        if (const std::optional<Finding> tooOld = driverTooOld(m_cuda, m_release, machine))
            refuse(Violation::Driver, because() + tooOld->message, tooOld->fix);
        if (!glibcMeets(machine, m_release)) {
            refuse(Violation::Glibc,
                   because() + Tr::tr("%1 needs glibc %2 or later, but the system has %3.")
                                   .arg(m_cuda, m_release.glibcMin.toString(), machine.glibc.toString()));
        }
    }

    void gpuViolation(const Gpu &gpu)
    {
        const auto refuseFor = [&](const QString &start, const QString &what, const QString &supported) {
            refuse(Violation::Gpu, start + Tr::tr("%1 supports compute capability %2, but the %3 has %4.")
                                               .arg(what, supported, gpu.name, gpu.capability.toString()));
        };
        const auto range = [](const Version &lowest, const Version &highest) {
            if (!lowest.isKnown())
                return Tr::tr("up to %1").arg(highest.toString());
            return highest.isKnown() ? Tr::tr("%1 to %2").arg(lowest.toString(), highest.toString())
                                     : Tr::tr("%1 or later").arg(lowest.toString());
        };
        for (const Choice &choice : m_it.choices) {
            if (wheelFit(m_catalog, *choice.build, gpu.capability) > GpuFit::ByPtx)
                return refuseFor({}, buildTitle(choice),
                                 mapped(wheelCapabilities(m_catalog, *choice.build), &Version::toString).join(", "));
        }
        if (toolkitFit(m_release, gpu.capability) != GpuFit::Native)
            return refuseFor(
                because(), m_cuda,
                range(m_release.lowestCapability, m_release.capabilities.value(m_release.capabilities.size() - 1)));
        const CapabilityRange cudnn =
            m_it.cudnn ? cudnnCapabilities(m_catalog, m_it.cudnn->version, m_release.version) : CapabilityRange();
        if (cudnn.fit(gpu.capability) != GpuFit::Native) {
            const Choice *user = findIf(m_it.choices, [](const Choice &choice) { return choice.cudnnUser(); });
            refuseFor(user ? Tr::tr("%1 needs cuDNN %2.").arg(user->title(), describeCudnnRange(*user->cudnnUser())) +
                                 ' '
                           : QString(),
                      "cuDNN " + m_it.cudnn->version.toString(), range(cudnn.lowest, cudnn.highest));
        }
    }

    void fileViolations()
    {
        const auto lacks = [&](const QString &what) {
            return Tr::tr("The source \"%1\" has no file of %2 with a checksum for %3.")
                .arg(sourceName(m_it.source), what, platformName(m_request.platform()));
        };
        if (!hasToolkitFile(m_request, m_catalog, m_it.source, m_release.version))
            refuse(Violation::NoFile, because() + lacks(m_cuda),
                   Tr::tr("If you have its installer, pass it with --cuda-file."));
        else if (m_it.cudnn && m_it.cudnn->files.isEmpty())
            refuse(Violation::NoFile, lacks("cuDNN " + m_it.cudnn->version.toString()),
                   Tr::tr("If you have that archive, pass it with --cudnn-file."));
    }

    void choiceCautions(const Choice &choice)
    {
        const FrameworkBuild &build = *choice.build;
        if (!suitsPython(build, m_request.python)) {
            warn("python-unsupported",
                 Tr::tr("The catalog lists no wheel of %1 for Python %2.")
                     .arg(choice.title(), m_request.python.series().toString()),
                 Tr::tr("Use one of the Python versions in this plan."));
        }
        if (build.isPartial) {
            warn("limits-unknown", Tr::tr("The catalog knows only part of what %1 needs.").arg(buildTitle(choice)),
                 Tr::tr("Check its release notes."));
        }
        if (isWindows(m_request.platform()) && !build.worksOnWindows) {
            warn("limits-unknown",
                 Tr::tr("The catalog does not know whether %1 has a GPU build for Windows.").arg(choice.title()),
                 Tr::tr("Check its release notes."));
        }
        if (build.cuda.isKnown() && !isTestedWith(build, m_release.version) &&
            acceptsCuda(m_catalog, choice, m_release.version)) {
            warn("untested-cuda",
                 Tr::tr("%1 was tested with CUDA %2, not %3.")
                     .arg(choice.title(), build.cuda.toString(), m_release.version.series().toString()),
                 Tr::tr("It is within the range that should work. For the tested one, add cuda==%1 and leave the "
                        "source at auto.")
                     .arg(build.cuda.series().toString()));
        }
        for (const Gpu &gpu : m_gpus) {
            const bool toolkitIsOlder = toolkitFit(m_release, gpu.capability) == GpuFit::TooNew;
            if (wheelFit(m_catalog, build, gpu.capability) == GpuFit::ByPtx ||
                (toolkitIsOlder && build.ptx.isKnown())) {
                warn("gpu-needs-ptx",
                     build.ptx.isKnown() ? Tr::tr("%1 has no kernels for the %2. The driver compiles them from PTX, "
                                                  "which makes the first run slow.")
                                               .arg(choice.title(), gpuTitle(gpu))
                                         : Tr::tr("%1 is older than the %2, and runs only if it carries PTX, which the "
                                                  "catalog does not know.")
                                               .arg(buildTitle(choice), gpuTitle(gpu)),
                     Tr::tr("A newer release may support this GPU directly."));
            }
        }
    }

    void warnOfDefect(const QString &product, const QString &title, const Version &version)
    {
        if (const Defect *defect = m_catalog.defect(product, version))
            appendOnce(m_findings, defectFinding(*defect, title + ' ' + version.toString()));
    }

    void cudnnCautions(const Version &cudnn)
    {
        warnOfDefect("cudnn", "cuDNN", cudnn);
        const bool setsLibraryPath =
            findIf(m_it.choices, [](const Choice &choice) { return !choice.build->bringsCuda; });
        for (const Choice &choice : m_it.choices) {
            const Version &own = choice.build->cudnn;
            if (setsLibraryPath && choice.build->bringsCuda && own[0] == cudnn[0] && cudnn.series() < own.series()) {
                warn("wheel-shadowed",
                     Tr::tr("Through LD_LIBRARY_PATH, cuDNN %1 would replace the newer %2 inside %3.")
                         .arg(cudnn.toString(), own.toString(), choice.title()),
                     Tr::tr("Run it without that variable: %1").arg("cudawizard exec --library-path off -- COMMAND"));
            }
        }
        for (const MissingFile &missing : m_catalog.missingFiles) {
            if (missing.product == "cudnn" && missing.platform == m_request.platform() &&
                missing.versions.contains(cudnn)) {
                warn("cudnn-needs-file",
                     Tr::tr("cuDNN %1 needs %2, which its archive lacks.").arg(cudnn.toString(), missing.file),
                     Tr::tr("Put a 64-bit %1 into the toolkit's bin folder.").arg(missing.file));
            }
        }
    }

    QStringList choiceReasons(const Choice &choice) const
    {
        QStringList chain;
        for (const Choice &follower : choice.followers)
            chain << Tr::tr("%1 runs on %2.").arg(follower.title(), choice.title());
        const FrameworkBuild &build = *choice.build;
        const auto text = [](const Version &version) { return version.toString() + (version.size() == 1 ? ".x" : ""); };
        if (build.bringsCuda)
            chain << Tr::tr("%1 brings its own CUDA %2 and needs only the driver to run. The toolkit is for building "
                            "extensions.")
                         .arg(choice.title(), text(build.cuda));
        else if (build.cuda.isKnown() && build.cudnn.isKnown())
            chain << Tr::tr("%1 was built with CUDA %2 and cuDNN %3.")
                         .arg(choice.title(), text(build.cuda), text(build.cudnn));
        else if (build.cuda.isKnown())
            chain << Tr::tr("%1 needs CUDA %2.").arg(choice.title(), describeCudaRange(m_catalog, choice));
        else
            chain << Tr::tr("%1 needs cuDNN %2.").arg(choice.title(), describeCudnnRange(build));
        if (choice.stepsDown > 0)
            chain << Tr::tr("It is the newest %1 that fits everything else.").arg(choice.framework->title);
        return chain;
    }

    const Combination &m_it;
    const CudaRelease &m_release;
    const Request &m_request;
    const Catalog &m_catalog;
    const QList<Gpu> m_gpus;
    const QString m_cuda;
    QList<Finding> m_findings;
};

} // namespace

Finding compilerFinding(const Compiler *unfit, const CudaRelease &release, Severity severity, const Fix &fix)
{
    if (!unfit)
        return {"host-compiler-missing", severity,
                Tr::tr("No C++ compiler was found. The toolkit runs, but cannot compile."), fix};
    const auto [lowest, highest] = compilerLimits(unfit->kind, release);
    const bool isTooOld = comparableVersion(*unfit) < lowest;
    const QString message =
        isTooOld ? Tr::tr("CUDA %1 needs %2 %3 or later, but %4 is %5. The toolkit runs, but cannot compile.")
                 : Tr::tr("CUDA %1 takes %2 up to %3, but %4 is %5. The toolkit runs, but cannot compile.");
    return {isTooOld ? "host-compiler-too-old" : "host-compiler-too-new", severity,
            message.arg(release.version.series().toString(), compilerKindName(unfit->kind),
                        (isTooOld ? lowest : highest).toString(), unfit->path, unfit->version.toString()),
            fix};
}

Finding defectFinding(const Defect &defect, const QString &title)
{
    return {"known-defect", Severity::Warning, Tr::tr("%1 has a known defect: %2.").arg(title, defect.symptom),
            defect.fixedIn.isKnown() ? Tr::tr("It is fixed in %1.").arg(defect.fixedIn.toString())
                                     : Tr::tr("Choose another version if that affects you.")};
}

QList<Finding> describeViolations(const Combination &combination, const Request &request, const Catalog &catalog)
{
    return Describer(combination, request, catalog).violations();
}

QList<Finding> describeCautions(const Combination &combination, const Request &request, const Catalog &catalog)
{
    return Describer(combination, request, catalog).cautions();
}

QStringList describeReasons(const Combination &combination, const Request &request, const Catalog &catalog)
{
    return Describer(combination, request, catalog).reasons();
}

std::optional<Finding> driverTooOld(const QString &subject, const CudaRelease &release, const Machine &machine)
{
    if (driverRuns(machine, release))
        return std::nullopt;
    return Finding{violationId(Violation::Driver), Severity::Error,
                   Tr::tr("%1 needs driver %2 or later, but the driver is %3.")
                       .arg(subject, driverNeed(release, machine).floor.toString(), machine.driver.version.toString()),
                   Fix::running({"cudawizard", "driver", "cuda==" + release.version.series().toString()},
                                Tr::tr("To update the driver, see: %1"))};
}

} // namespace cudawizard
