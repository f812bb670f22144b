#include "core/doctor/doctor.h"

#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/doctor/patient.h"
#include "core/environment/defaults.h"
#include "core/environment/new_shells.h"
#include "core/profile/requirements.h"
#include "core/resolve/advice.h"
#include "core/resolve/constraints.h"
#include "core/resolve/findings.h"
#include "core/resolve/resolve.h"
#include "core/resolve/search.h"

#include <QDir>

namespace cudawizard {
namespace {

/// What to examine for a framework: with --python, a bare name means the release that is installed there.
std::optional<Spec> subjectOf(const Spec &spec, Patient &patient)
{
    const Python &python = patient.planner.python();
    if (patient.planner.options().python.isEmpty())
        return spec;
    const QList<Spec> installed = frameworksAmong(python.packages(), patient.catalog()).specs;
    const Spec *found = findIf(installed, [&](const Spec &each) { return each.name == spec.name; });
    const Framework &framework = *patient.catalog().framework(spec.name);
    // JAX's GPU support is a package of its own.
    if (!found || (found->name == "jax" && !found->build.isKnown())) {
        patient.findings << Finding{
            "framework-missing", Severity::Warning,
            Tr::tr("%1 has no GPU build of %2 installed.").arg(python.program, framework.title),
            Fix::running({"cudawizard", "plan", framework.pipName + (found ? *found : spec).versions.toString()})};
        return spec.versions.isAny() || found ? std::nullopt : std::optional(spec);
    }
    return spec.versions.contains(found->versions.pinned()) && found->build.startsWith(spec.build) ? *found : spec;
}

/// Takes the build that a plan would; where none fits the machine, says why and takes the newest.
void chooseBuilds(Patient &patient)
{
    const QList<Spec> named = filtered(patient.planner.request().specs,
                                       [&](const Spec &each) { return patient.catalog().isFramework(each.name); });
    Request request = patient.planner.request();
    request.options.source = Source::Auto;
    for (const Spec &spec : named) {
        const std::optional<Spec> subject = subjectOf(spec, patient);
        if (!subject)
            continue;
        request.specs = {*subject};
        const Demands demands = gatherDemands(request, patient.catalog());
        if (demands.list.isEmpty()) {
            // That the catalog does not know a release is no fault of the environment.
            for (const Finding &unknown : demands.findings)
                patient.findings << Finding{
                    unknown.id, Severity::Warning, unknown.message,
                    Tr::tr("Its libraries were not checked. Try \"cudawizard verify --python\".")};
            continue;
        }
        const auto isNamed = [&](const FrameworkBuild::Backend &backend) {
            return findIf(named, [&](const Spec &other) { return other.name == backend.framework; });
        };
        if (findIf(patient.catalog().builds[spec.name].last().backends, isNamed))
            continue;
        const std::optional<Combination> fitting = search(demands.list, request, patient.catalog(), Violation::NoFile);
        if (!fitting)
            patient.findings << errorsAmong(resolve(request, patient.catalog()).findings);
        patient.frameworks << (fitting ? fitting->choices : demands.list.first().choices).first();
    }
}

void examinePackages(Patient &patient)
{
    const Python &python = patient.planner.python();
    const QMap<QString, QString> packages = python.packages();
    if (!packages.contains("onnxruntime") || !packages.contains("onnxruntime-gpu"))
        return;
    const QString pip = shellCommand({python.program, "-m", "pip"});
    patient.findings << Finding{"cpu-onnxruntime", Severity::Error,
                                Tr::tr("Both onnxruntime and onnxruntime-gpu are installed. They share one folder, so "
                                       "the CPU one hides the GPU one."),
                                pip + " uninstall -y onnxruntime onnxruntime-gpu && " + pip + " install " +
                                    shellQuote("onnxruntime-gpu==" + packages["onnxruntime-gpu"])};
}

void examineNvccAgainstMachine(Patient &patient)
{
    const Driver &driver = patient.machine().driver;
    const CudaRelease *release = patient.nvcc.isKnown() ? patient.catalog().release(patient.nvcc.series()) : nullptr;
    if (std::optional<Finding> tooOld =
            release ? driverTooOld("CUDA " + patient.nvcc.series().toString(), *release, patient.machine())
                    : std::nullopt) {
        tooOld->fix = Fix::running({"cudawizard", "install", "cuda"});
        patient.findings << *tooOld;
    }
    for (const Gpu &gpu : knownGpus({patient.machine()})) {
        if (release && toolkitFit(*release, gpu.capability) == GpuFit::TooOld) {
            patient.findings << Finding{"gpu-unsupported", Severity::Error,
                                        Tr::tr("%1 supports compute capability %2, but the %3 has %4.")
                                            .arg("CUDA " + patient.nvcc.toString(),
                                                 Tr::tr("%1 or later").arg(release->lowestCapability.toString()),
                                                 gpu.name, gpu.capability.toString()),
                                        Fix::running({"cudawizard", "install", "cuda"})};
        }
    }
    if (driver.cuda.isKnown() && patient.nvcc.isKnown() && driver.cuda != patient.nvcc.series()) {
        patient.findings << Finding{
            "smi-version-differs",
            Severity::Info,
            Tr::tr("nvidia-smi shows CUDA %1 and nvcc shows %2. The first is only the newest that the driver fully "
                   "supports; the second is the toolkit that is installed.")
                .arg(driver.cuda.toString(), patient.nvcc.series().toString()),
            {}};
    }
}

} // namespace

Fix Patient::remedyFor(const Choice &framework) const
{
    const FrameworkBuild *user = framework.framework->cudnnOptional ? nullptr : framework.cudnnUser();
    const Toolkit *fitting = findIf(inventory.toolkits, [&](const Toolkit &toolkit) {
        const bool hasAll =
            std::ranges::all_of(catalog().sonamesOf(framework.framework->loads, toolkit.cuda, toolkit.platform),
                                [&](const QString &soname) { return toolkit.sonames.contains(soname); });
        return hasAll && acceptsCuda(catalog(), framework, toolkit.cuda) &&
               (!user || acceptsCudnn(*user, toolkit.cudnn)) &&
               (framework.build->bringsCuda || toolkit.setsLibraryPath()) &&
               (toolkit.servesXla || !framework.framework->usesXla);
    });
    if (fitting)
        return activationCommand(*fitting);
    const bool hasOtherBuilds = findIf(catalog().builds[framework.framework->name], [&](const FrameworkBuild &other) {
        return other.version == framework.build->version && other.cuda != framework.build->cuda;
    });
    const Spec spec{framework.framework->pipName, VersionRange::startingWith(Version::leading(framework.version)),
                    hasOtherBuilds ? framework.build->cuda.series() : Version()};
    return Fix::running({"cudawizard", "install", spec.toString()});
}

QString Patient::exportWithout(const QString &variable, const std::function<bool(const QString &)> &isUnwanted) const
{
    QStringList entries = pathEntries(environment, variable);
    entries.removeIf([&](const QString &entry) { return entry.isEmpty() || isUnwanted(entry); });
    return assignmentCommand(variable, entries.join(QDir::listSeparator()));
}

QList<Finding> driverProblems(const QList<Toolkit> &toolkits, const Machine &machine, const Catalog &catalog)
{
    QList<Finding> problems = errorsAmong(driverFindings(machine, Severity::Error));
    for (const Toolkit &toolkit : toolkits) {
        const CudaRelease *release = catalog.release(toolkit.cuda);
        if (const std::optional<Finding> tooOld =
                release ? driverTooOld(toolkit.name, *release, machine) : std::nullopt)
            problems << *tooOld;
    }
    return problems;
}

QList<Finding> diagnose(const Planner &planner, const QProcessEnvironment &environment, const Job &job)
{
    Patient patient{planner, job, environment, Inventory::read(planner.home()), {}, {}, planner.findings()};
    patient.findings << driverFindings(patient.machine(), Severity::Error) << patient.inventory.findings();
    chooseBuilds(patient);
    examineTools(patient);
    examineLibraries(patient);
    examinePackages(patient);
    examineNvccAgainstMachine(patient);

    QList<Finding> findings;
    for (const Finding &finding : std::as_const(patient.findings))
        appendOnce(findings, finding);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

QList<Finding> diagnoseNewShell(const Home &home, Job &job)
{
    const Inventory inventory = Inventory::read(home);
    const QProcessEnvironment environment =
        activated(QProcessEnvironment::systemEnvironment(),
                  defaultActivation(inventory.named(Settings::read(home).defaultToolkit), Python::usual()));
    QList<Finding> findings = filtered(diagnose(Planner({}, home, job), environment, job),
                                       [](const Finding &each) { return each.id != "library-used"; });
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return findings;
}

} // namespace cudawizard
