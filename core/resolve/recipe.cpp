#include "core/resolve/recipe.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/fetch/download.h"
#include "core/resolve/base.h"
#include "core/resolve/compiling.h"
#include "core/resolve/findings.h"
#include "core/resolve/pip.h"
#include "core/resolve/windows_findings.h"

namespace cudawizard {
namespace {

class Recipe {
public:
    Recipe(Plan &plan, const Combination &combination, const Request &request, const Catalog &catalog)
        : m_plan(plan), m_it(combination),
          m_release(request.base ? *catalog.release(request.base->cuda.series()) : *combination.release),
          m_request(request), m_catalog(catalog),
          m_twin(installedTwin(request, m_release.version, m_it.source, m_it.cudnn ? m_it.cudnn->version : Version())),
          m_planned{m_twin ? *m_twin : Toolkit()}, m_toolkit(m_planned.toolkit)
    {
    }

    void add(const QString &requestKey)
    {
        m_toolkit.platform = m_request.platform();
        m_toolkit.source = m_it.source;
        m_toolkit.cuda = m_request.base ? m_request.base->cuda : m_release.version;
        m_toolkit.base = m_request.base ? m_request.base->prefix : QString();
        m_toolkit.cudnn = m_it.cudnn ? m_it.cudnn->version : Version();
        appendOnce(m_toolkit.requests, requestKey);
        m_planned.reasons = describeReasons(m_it, m_request, m_catalog);
        m_plan.findings << describeCautions(m_it, m_request, m_catalog);
        if (!m_twin)
            placeToolkit(m_toolkit, m_plan, m_request);
        addFrameworks();
        m_request.base ? addToBase() : addPackages();
        if (m_toolkit.has("nvcc"))
            m_plan.findings << prepareForCompiling(m_planned, m_release, m_request, m_catalog);
        if (isWindows(m_toolkit.platform))
            m_plan.findings << windowsFindings(m_toolkit, m_request, m_catalog);
        m_planned.downloads = m_toolkit.packages;
        m_plan.toolkits << m_planned;
    }

private:
    void report(const QString &id, Severity severity, const QString &message, const QString &fix)
    {
        m_plan.findings << Finding{id, severity, message, fix};
    }

    void addFrameworks()
    {
        bool needsLibraryPath = m_it.choices.isEmpty() || (m_twin && m_twin->needsLibraryPath);
        for (const Choice &choice : m_it.choices) {
            for (const Choice &each : QList{choice} + choice.followers)
                appendOnce(m_toolkit.frameworks, each.pinnedSpec());
            m_planned.frameworks << plannedFrameworks(choice, m_catalog, m_request.platform());
            m_toolkit.servesXla |= choice.framework->usesXla;
            needsLibraryPath |= !choice.build->bringsCuda;
        }
        m_toolkit.needsLibraryPath = needsLibraryPath;
        m_toolkit.libraryPath = m_request.options.libraryPath.value_or(m_toolkit.libraryPath);
        if (!needsLibraryPath && m_toolkit.libraryPath == LibraryPath::Auto && !isWindows(m_toolkit.platform)) {
            report("library-path-left-out", Severity::Info,
                   Tr::tr("%1 will not set LD_LIBRARY_PATH, which would override the libraries inside the wheel.")
                       .arg(m_toolkit.name),
                   Tr::tr("If your own programs need it, install with --library-path on."));
        }
    }

    QStringList componentsOf(ComponentChoice::Set set) const
    {
        using Set = ComponentChoice::Set;
        QStringList names;
        if (set == Set::Runtime) {
            for (const Choice &choice : m_it.choices)
                names << (choice.build->bringsCuda ? QStringList{"cudart"} : choice.framework->loads);
            if (m_it.choices.isEmpty())
                names = mapped(m_catalog.sonames, &Soname::component);
            return names;
        }
        const Component::Set largest = set == Set::Compiler   ? Component::Set::Compiler
                                       : set == Set::Standard ? Component::Set::Standard
                                                              : Component::Set::Full;
        return mapped(filtered(m_catalog.components, [&](const Component &each) { return each.set <= largest; }),
                      &Component::name);
    }

    QStringList wantedComponents() const
    {
        QStringList names = m_toolkit.components + m_request.options.components.extras;
        for (const ComponentChoice::Set set : m_request.options.components.sets)
            names << componentsOf(set);
        if (m_it.cudnn)
            names << "cudnn";
        if (m_request.product("nccl") || m_request.ncclFile)
            names << "nccl";
        return withTheirNeeds(names);
    }

    QStringList withTheirNeeds(QStringList names) const
    {
        for (qsizetype i = 0; i < names.size(); ++i) {
            if (const Component *component = m_catalog.component(names[i])) {
                for (const QString &need : component->needs)
                    appendOnce(names, need);
            }
        }
        return names;
    }

    QList<Package> cudnnPackages() const
    {
        if (m_request.cudnnFile)
            return {m_request.cudnnFile->package};
        const Package::Kind kind = m_it.source == Source::Conda ? Package::Kind::Conda : Package::Kind::Archive;
        return mapped(m_it.cudnn->files, [&](const PublishedFile &file) { return Package{kind, "cudnn", file}; });
    }

    QList<Package> ncclPackages(const QList<Package> &pinned)
    {
        const Spec *spec = m_request.product("nccl");
        QList<Package> packages =
            m_twin && m_twin->has("nccl")
                ? filtered(m_twin->packages, [](const Package &each) { return each.component == "nccl"; })
                : pinned;
        if (const std::optional<LocalArchive> &file = m_request.ncclFile) {
            packages = {file->package};
            if (!m_toolkit.cuda.startsWith(file->serves) ||
                (spec && !spec->versions.contains(file->package.file.version))) {
                report("nccl-mismatch", Severity::Error,
                       Tr::tr("%1 holds NCCL %2 for CUDA %3, which does not match this request for CUDA %4.")
                           .arg(file->package.fileName(), file->package.file.version.toString(),
                                file->serves.toString(), m_toolkit.cuda.toString()),
                       Tr::tr("Get NCCL from %1 and pass it with --nccl-file.").arg(ncclAddress(spec)));
            }
        } else if (spec && (packages.isEmpty() || !spec->versions.contains(packages.first().file.version))) {
            report("nccl-unavailable", Severity::Warning,
                   Tr::tr("%1 is left out: the source \"%2\" has no file of it with a checksum.")
                       .arg(spec->toString(), sourceName(m_it.source)),
                   Tr::tr("Get NCCL from %1 and pass it with --nccl-file.").arg(ncclAddress(spec)) +
                       (m_it.source != Source::Conda &&
                                offersRelease(m_catalog, Source::Conda, m_toolkit.cuda, m_toolkit.platform)
                            ? ' ' + Tr::tr("Or use --source conda, which has it.")
                            : QString()));
            if (!m_twin || !m_twin->has("nccl"))
                return {};
        }
        m_toolkit.nccl = packages.isEmpty() ? Version() : packages.first().file.version;
        if (const Defect *defect = m_catalog.defect("nccl", m_toolkit.nccl); defect && !m_request.ncclFile)
            m_plan.findings << defectFinding(*defect, "NCCL " + m_toolkit.nccl.toString());
        return packages;
    }

    QString ncclAddress(const Spec *spec) const
    {
        QList<NcclArchive> fitting = filtered(m_catalog.ncclArchives, [&](const NcclArchive &each) {
            return m_toolkit.platform == Platform::Linux && each.cuda[0] == m_toolkit.cuda[0] &&
                   each.cuda <= m_toolkit.cuda && (!spec || spec->versions.contains(each.version));
        });
        std::ranges::sort(fitting, {}, [](const NcclArchive &each) { return std::pair(each.cuda, each.version); });
        return fitting.isEmpty() ? "https://developer.nvidia.com/nccl" : fitting.last().url;
    }

    /// The runfile or exe, if that is the source.
    QList<Package> installer()
    {
        const QList<Package> packages =
            m_request.cudaFile ? QList{m_request.cudaFile->package}
            : m_twin && m_twin->packages.first().kind == Package::Kind::Installer
                ? m_twin->packages.first(1)
                : installerPackages(m_catalog, m_it.source, m_toolkit.cuda, m_toolkit.platform);
        for (const Installer &patch : m_catalog.installers) {
            if (packages.isEmpty() || patch.patch == 0 || patch.release != m_toolkit.cuda ||
                patch.file.platform != m_toolkit.platform ||
                findIf(packages.first().patches,
                       [&](const PublishedFile &file) { return file.path == patch.file.path; }))
                continue;
            const QString name = fileNameOf(patch.file.path);
            report("patch-left-out", Severity::Warning,
                   patch.file.checksum.isKnown()
                       ? Tr::tr("The patch %1 is left out, because the toolkit comes from your own file.").arg(name)
                       : Tr::tr("The patch %1 is left out, because no checksum is known for it.").arg(name),
                   Tr::tr("The toolkit works without it. NVIDIA's release notes say what it mends."));
        }
        return packages;
    }

    void addToBase()
    {
        QStringList needed = m_request.options.components.extras + mapped(m_toolkit.packages, &Package::component);
        for (const Choice &choice : m_it.choices)
            needed << choice.framework->loads;
        if (m_it.cudnn)
            needed << "cudnn";
        // cuDNN takes any NVRTC of its CUDA major.
        const bool keepsNvrtc = !needed.contains("nvrtc") && m_request.base->has("nvrtc");
        needed = withTheirNeeds(needed);
        if (keepsNvrtc)
            needed.removeAll("nvrtc");
        Supplement supplement = supplementBase(needed, m_it, m_request, m_catalog);
        m_plan.findings << supplement.findings;
        m_toolkit.source = supplement.source;
        if (m_it.cudnn) {
            supplement.components << "cudnn";
            if (m_request.cudnnFile || m_it.cudnn->version != m_request.base->cudnn)
                supplement.packages << cudnnPackages();
        }
        if (m_request.product("nccl") || m_request.ncclFile || m_toolkit.has("nccl")) {
            supplement.packages << ncclPackages(componentPackages(m_catalog, m_toolkit.source, m_it.release->version,
                                                                  m_toolkit.platform, *m_catalog.component("nccl")));
            if (m_toolkit.nccl.isKnown())
                supplement.components << "nccl";
        }
        setContents(supplement.packages, supplement.components, supplement.sonames);
    }

    void addPackages()
    {
        const QStringList wanted = wantedComponents();
        QList<Package> packages = installer();
        const bool isOneInstaller = !packages.isEmpty();
        const bool isExe = isOneInstaller && isWindows(m_toolkit.platform);
        if (isExe)
            packages.first().subpackages = exeSubpackages(m_catalog, wanted, m_toolkit.cuda);
        QStringList present;
        for (const Component &component : m_catalog.components) {
            if (!wanted.contains(component.name))
                continue;
            QList<Package> files =
                componentPackages(m_catalog, m_it.source, m_toolkit.cuda, m_toolkit.platform, component);
            if (component.name == "cudnn")
                files = cudnnPackages();
            else if (component.name == "nccl")
                files = ncclPackages(files);
            packages << files;
            const bool cameLater =
                m_catalog.sonamesOf({component.name}, m_toolkit.cuda, m_toolkit.platform).isEmpty() &&
                findIf(m_catalog.sonames, [&](const Soname &row) { return row.component == component.name; });
            const bool isInInstaller = isExe
                                           ? !exeSubpackages(m_catalog, {component.name}, m_toolkit.cuda).isEmpty()
                                           : isOneInstaller && component.set != Component::Set::Separate && !cameLater;
            if (!files.isEmpty() || isInInstaller) {
                present << component.name;
            } else if (m_request.options.components.extras.contains(component.name)) {
                report("component-unavailable", Severity::Warning,
                       Tr::tr("%1 is left out: the source \"%2\" does not have it for CUDA %3.")
                           .arg(component.name, sourceName(m_it.source), m_toolkit.cuda.toString()),
                       Tr::tr("Try another --source or release."));
            }
        }
        setContents(packages, present, m_catalog.sonamesOf(present, m_toolkit.cuda, m_toolkit.platform));
    }

    void setContents(const QList<Package> &packages, const QStringList &components, const QStringList &sonames)
    {
        // The same files from another place are the same toolkit.
        if (mapped(packages, &Package::storeKey) != mapped(m_toolkit.packages, &Package::storeKey)) {
            m_toolkit.packages = packages;
            m_toolkit.mirror = displayUrl(m_request.options.mirror);
        }
        m_toolkit.components = components;
        m_toolkit.sonames = sonames;
        if (m_it.cudnn)
            m_toolkit.sonames << cudnnLibrary(m_toolkit.cudnn.first(1).toString(), m_toolkit.platform);
        if (m_toolkit.nccl.isKnown())
            m_toolkit.sonames << "libnccl.so." + m_toolkit.nccl.first(1).toString();
    }

    Plan &m_plan;
    const Combination &m_it;
    const CudaRelease &m_release;
    const Request &m_request;
    const Catalog &m_catalog;
    const Toolkit *const m_twin;
    PlannedToolkit m_planned;
    Toolkit &m_toolkit;
};

} // namespace

void placeToolkit(Toolkit &toolkit, const Plan &plan, const Request &request)
{
    const QString &prefix = request.options.prefix;
    const auto nameWith = [&](int cudaParts, int cudnnParts) {
        const QString cuda = "cuda-" + toolkit.cuda.first(cudaParts).toString();
        return toolkit.cudnn.isKnown() ? cuda + "-cudnn-" + toolkit.cudnn.first(cudnnParts).toString() : cuda;
    };
    const auto isTaken = [&](const QString &name) {
        const QString usual = request.toolkitsFolder + '/' + name;
        return request.placesOfNames.value(name, prefix) != prefix ||
               findIf(request.installed,
                      [&](const Toolkit &other) {
                          return (other.name == name && other.prefix != prefix) ||
                                 (prefix.isEmpty() && other.prefix == usual);
                      }) ||
               findIf(plan.toolkits, [&](const PlannedToolkit &other) { return other.toolkit.name == name; });
    };
    const QString longest = nameWith(3, 3) + '-' + sourceName(toolkit.source);
    QStringList names{nameWith(2, 2), nameWith(3, 3), longest};
    for (int number = 2; std::ranges::all_of(names, isTaken); ++number)
        names << longest + '-' + QString::number(number);
    toolkit.name = *std::ranges::find_if_not(names, isTaken);
    toolkit.prefix = prefix.isEmpty() ? request.toolkitsFolder + '/' + toolkit.name : prefix;
}

void addToolkit(Plan &plan, const Combination &combination, const QString &requestKey, const Request &request,
                const Catalog &catalog)
{
    Recipe(plan, combination, request, catalog).add(requestKey);
}

} // namespace cudawizard
