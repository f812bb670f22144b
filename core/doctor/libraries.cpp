#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/doctor/patient.h"
#include "core/environment/python_hook.h"
#include "core/machine/loader.h"
#include "core/machine/needed_files.h"
#include "core/machine/nvidia_library.h"
#include "core/resolve/constraints.h"

namespace cudawizard {
namespace {

using Hit = LibrarySearch::Hit;

class LibraryExamination {
public:
    explicit LibraryExamination(Patient &patient)
        : m_patient(patient), m_search(patient.environment, patient.job),
          m_wheelFiles(patient.planner.python().wheelLibraries()), m_packages(patient.planner.python().packages())
    {
    }

    void run()
    {
        examineDriverLibraries();
        if (const std::optional<Finding> runtime = missingRuntime(m_search))
            m_patient.findings << *runtime;
        for (const Choice &framework : std::as_const(m_patient.frameworks))
            examineFramework(framework);
        if (m_patient.frameworks.isEmpty())
            describeWhatIsInReach();
        for (const Library &library : m_patient.catalog().libraries)
            examineNamed(library);
        for (const QString &soname : m_search.sonames(m_anyCudnn))
            examineCudnnParts(soname);
        examineWheels();
    }

private:
    void report(const QString &id, Severity severity, const QString &message, const Fix &fix = {})
    {
        m_patient.findings << Finding{id, severity, message, fix};
    }

    QString exportWithout(const QString &unwanted) const
    {
        return m_patient.exportWithout(libraryVariable, [&](const QString &entry) { return entry == unwanted; });
    }

    std::optional<Hit> describe(const QString &soname)
    {
        const std::optional<Hit> hit = m_search.find(soname);
        if (hit && hit->pathEntry.isEmpty())
            report("library-used", Severity::Info,
                   Tr::tr("%1 is %2, from the system's folders.").arg(soname, hit->file));
        else if (hit)
            report("library-used", Severity::Info,
                   Tr::tr("%1 is %2, because %3 is on %4.").arg(soname, hit->file, hit->pathEntry, libraryVariable));
        return hit;
    }

    void describeWhatIsInReach()
    {
        QStringList sonames =
            mapped(m_patient.catalog().sonames, [](const Soname &row) { return row.nameOn(hostPlatform()); });
        for (const Library &library : m_patient.catalog().libraries)
            sonames << copiesOf(library);
        sonames.removeDuplicates();
        for (const QString &soname : std::as_const(sonames))
            describe(soname);
    }

    void examineDriverLibraries()
    {
        for (const char *soname : {libcudaName, nvmlName}) {
            const std::optional<Hit> hit = m_search.find(soname);
            if (hit && (hit->file.contains("/stubs/") || hit->path.contains("/stubs/"))) {
                report("stub-hides-driver", Severity::Error,
                       Tr::tr("%1 is the stub %2, which is only for linking. It hides the driver, so every program "
                              "fails with error 34.")
                           .arg(soname, hit->file),
                       hit->pathEntry.isEmpty() ? shellCommand({"sudo", "rm", hit->path}) + " && sudo ldconfig"
                                                : exportWithout(hit->pathEntry));
            }
        }
    }

    bool beatsWheels(const std::optional<Hit> &hit) const
    {
        return hit && !hit->pathEntry.isEmpty() && hit->pathEntry != entryBehindWheels(m_patient.environment);
    }

    /// A wheel's own copy, which its RUNPATH finds unless LD_LIBRARY_PATH has one.
    QString wheelCopy(const QString &soname) const
    {
        const QString *file = findIf(m_wheelFiles, [&](const QString &path) { return fileNameOf(path) == soname; });
        return file ? *file : QString();
    }

    void examineFramework(const Choice &framework)
    {
        const FrameworkBuild &build = *framework.build;
        if (build.bringsCuda) {
            report(
                "wheel-brings-cuda", Severity::Info,
                Tr::tr("%1 brings its own CUDA libraries, and needs only the driver to run.").arg(framework.title()));
            return;
        }
        QStringList needed =
            m_patient.catalog().sonamesOf(framework.framework->loads, cudaOf(framework), hostPlatform());
        const bool needsCudnn = build.statesCudnn() && !framework.framework->cudnnOptional;
        if (needsCudnn)
            needed << cudnnLibrary((build.cudnn.isKnown() ? build.cudnn : build.cudnnMax).first(1).toString(),
                                   hostPlatform());

        QStringList missing;
        for (const QString &soname : std::as_const(needed)) {
            const std::optional<Hit> outside = m_search.find(soname);
            const QString inWheel = build.pipSelfContained.isEmpty() ? QString() : wheelCopy(soname);
            const bool usesWheel = !inWheel.isEmpty() && !beatsWheels(outside);
            if (usesWheel)
                report("library-used", Severity::Info, Tr::tr("%1 is %2, which pip installed.").arg(soname, inWheel));
            else if (!describe(soname))
                missing << soname;
            if (soname.contains("cudnn") && (usesWheel || outside))
                examineCudnnVersion(usesWheel ? inWheel : outside->file,
                                    usesWheel ? wheelVersion(soname) : outside->version(), framework);
        }
        if (!missing.isEmpty()) {
            report("library-missing", Severity::Error,
                   Tr::tr("%1 cannot use the GPU, because the loader does not find: %2.")
                       .arg(framework.title(), missing.join(", ")),
                   m_patient.remedyFor(framework));
        }
    }

    /// The release whose sonames the build loads. For one that names no minor, the newest that it accepts.
    Version cudaOf(const Choice &framework) const
    {
        if (framework.build->cuda.size() > 1)
            return framework.build->cuda;
        Version cuda = framework.build->cuda.isKnown() ? Version() : m_patient.nvcc;
        for (const CudaRelease &release : m_patient.catalog().releases) {
            if (framework.build->cuda.isKnown() && acceptsCuda(m_patient.catalog(), framework, release.version))
                cuda = release.version;
        }
        return cuda;
    }

    void examineCudnnVersion(const QString &file, const Version &version, const Choice &framework)
    {
        if (version.size() > 1 && !acceptsCudnn(*framework.build, version)) {
            report(version < framework.build->cudnn || version < framework.build->cudnnMin ? "cudnn-too-old"
                                                                                           : "cudnn-out-of-range",
                   Severity::Error,
                   Tr::tr("%1 needs cuDNN %2, but the copy that would load is %3: %4")
                       .arg(framework.title(), describeCudnnRange(*framework.build), version.toString(), file),
                   m_patient.remedyFor(framework));
        }
        const CapabilityRange range = cudnnCapabilities(m_patient.catalog(), version, cudaOf(framework));
        for (const Gpu &gpu : knownGpus({m_patient.machine()})) {
            if (version.size() > 1 && range.fit(gpu.capability) == GpuFit::TooOld) {
                report("gpu-unsupported", Severity::Error,
                       Tr::tr("%1 supports compute capability %2, but the %3 has %4.")
                           .arg("cuDNN " + version.toString(), Tr::tr("%1 or later").arg(range.lowest.toString()),
                                gpu.name, gpu.capability.toString()),
                       Fix::running({"cudawizard", "install", framework.pinnedSpec()}));
            }
        }
    }

    /// The names that its main library has in the loader's reach.
    QStringList copiesOf(const Library &library) const
    {
        QStringList names;
        for (const char *major : {"?", "??"})
            names << m_search.sonames(library.sonamesOn(hostPlatform(), major).value(0));
        return names;
    }

    void examineNamed(const Library &library)
    {
        const Spec *spec = m_patient.planner.request().product(library.name);
        const auto fits = [&](const QString &soname) {
            const std::optional<Hit> hit = describe(soname);
            // A file's name has fewer parts than a release's.
            return hit && (spec->versions.contains(hit->version()) ||
                           (hit->version().size() > 2 && spec->versions.pinned().startsWith(hit->version())));
        };
        if (spec && std::ranges::none_of(copiesOf(library), fits))
            report("library-missing", Severity::Error, Tr::tr("The loader finds no %1.").arg(spec->toString()),
                   Fix::running({"cudawizard", "install", spec->toString()}));
    }

    void examineCudnnParts(const QString &soname)
    {
        const std::optional<Hit> main = m_search.find(soname);
        if (!main)
            return;
        if (const std::optional<Finding> file =
                missingCudnnFile(parentOf(main->file), main->version(), m_patient.catalog(), m_search))
            m_patient.findings << *file;
        for (const QString &partName :
             m_search.sonames(cudnnLibrary(main->version().first(1).toString(), hostPlatform(), "_*"))) {
            const std::optional<Hit> part = m_search.find(partName);
            // A part that only a later release has is never asked for.
            const bool isBesideMain = pathExists(parentOf(main->file) + '/' + partName);
            const bool isCore = partName.contains(QRegularExpression("_(ops|cnn|adv|graph)"));
            if (part && (isBesideMain || isCore) && part->version().size() > 1 && main->version().size() > 1 &&
                part->version() != main->version()) {
                return report(
                    "cudnn-mixed", Severity::Error,
                    Tr::tr("Two versions of cuDNN would be loaded together: %1 and %2").arg(main->file, part->file),
                    !part->pathEntry.isEmpty() && part->pathEntry != main->pathEntry
                        ? exportWithout(part->pathEntry)
                        : Fix::running({"cudawizard", "install", "cudnn==" + main->version().series().toString()}));
            }
        }
    }

    /// From the wheel's metadata, because its files carry only the soname.
    Version wheelVersion(const QString &soname) const
    {
        const QString library = soname.section(QRegularExpression("[._]"), 0, 0)
                                    .mid(3)
                                    .toLower()
                                    .remove(QRegularExpression("lt$"))
                                    .replace("cudart", "runtime");
        const QString package =
            m_packages.keys()
                .filter(QRegularExpression("^nvidia-(cuda-)?" + QRegularExpression::escape(library) + R"((-cu\d+)?$)"))
                .value(0);
        return Version::leading(m_packages.value(package));
    }

    /// LD_LIBRARY_PATH beats a wheel's RUNPATH. An older copy lacks symbols that the wheel's other libraries need.
    void examineWheels()
    {
        QMap<QString, QStringList> shadowed;
        QSet<QString> breaking;
        for (const QString &file : m_wheelFiles) {
            const QString soname = fileNameOf(file);
            const std::optional<Hit> hit = m_search.find(soname);
            if (!beatsWheels(hit) || hit->file == resolvedPath(file))
                continue;
            appendOnce(shadowed[hit->pathEntry], soname);
            const Version own = wheelVersion(soname);
            const bool isKnownNoOlder = own.isKnown() && hit->version().series() >= own.series();
            const bool isMainLibrary =
                findIf(m_patient.catalog().sonames, [&](const Soname &row) { return row.soname == soname; }) ||
                findIf(m_patient.catalog().libraries,
                       [&](const Library &library) { return soname.contains(library.fileWords.first()); });
            if (isMainLibrary && !isKnownNoOlder)
                breaking << hit->pathEntry;
        }
        for (auto entry = shadowed.cbegin(); entry != shadowed.cend(); ++entry) {
            report("wheel-shadowed", breaking.contains(entry.key()) ? Severity::Error : Severity::Warning,
                   Tr::tr("The entry %1 of LD_LIBRARY_PATH replaces libraries that pip's wheels brought, which can "
                          "break the import: %2.")
                       .arg(entry.key(), entry.value().join(", ")),
                   exportWithout(entry.key()));
        }
    }

    Patient &m_patient;
    const LibrarySearch m_search;
    const QStringList m_wheelFiles;
    const QMap<QString, QString> m_packages;
    const QString m_anyCudnn = cudnnLibrary("?", hostPlatform());
};

} // namespace

void examineLibraries(Patient &patient)
{
    LibraryExamination(patient).run();
}

} // namespace cudawizard
