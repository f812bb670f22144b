#include "core/verify/doctor.h"

#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/machine/advice.h"
#include "core/resolve/constraints.h"
#include "core/resolve/resolve.h"
#include "core/resolve/search.h"
#include "core/verify/patient.h"

namespace cudawizard {
namespace {

/// Takes the build that a plan would; where none fits the machine, says why and takes the newest.
void chooseBuilds(Patient &patient)
{
    Request request = patient.planner.request();
    request.options.source = Source::Auto;
    const bool isInstalled = !request.options.python.isEmpty();
    for (Spec spec : patient.planner.request().specs) {
        if (!spec.isFramework())
            continue;
        if (isInstalled && spec.name == "jax" && !spec.build.isKnown() &&
            patient.planner.python().packages().contains("jax")) {
            patient.findings << Finding{"cpu-package", Severity::Warning,
                                        Tr::tr("JAX is installed without its CUDA plugin, so it uses only the CPU."),
                                        "cudawizard install " + shellQuote(spec.toString())};
            continue;
        }
        request.specs = {spec};
        const Demands demands = gatherDemands(request, patient.catalog());
        if (demands.list.isEmpty()) {
            // That the catalog does not know a release is no fault of the environment.
            for (const Finding &unknown : demands.findings)
                patient.findings << Finding{
                    unknown.id, Severity::Warning, unknown.message,
                    Tr::tr("Its libraries were not checked. Try \"cudawizard verify --python\".")};
            continue;
        }
        const bool isFollower = demands.list.first().choices.first().framework->name != spec.name;
        if (isFollower && findIf(patient.planner.request().specs,
                                 [&](const Spec &other) { return other.name != spec.name && other.isFramework(); }))
            continue;
        const std::optional<Combination> fitting = search(demands.list, request, patient.catalog(), Violation::NoFile);
        if (!fitting)
            patient.findings << filtered(resolve(request, patient.catalog()).findings,
                                         [](const Finding &each) { return each.severity == Severity::Error; });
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

void explainDriverNumber(Patient &patient)
{
    const Driver &driver = patient.machine().driver;
    const CudaRelease *release = patient.nvcc.isKnown() ? patient.catalog().release(patient.nvcc.series()) : nullptr;
    if (release && !driverMeets(patient.machine(), driverNeed(*release, patient.machine()).floor)) {
        patient.findings << Finding{"driver-too-old", Severity::Error,
                                    Tr::tr("%1 needs driver %2 or later, but the driver is %3.")
                                        .arg("CUDA " + patient.nvcc.series().toString(),
                                             driverNeed(*release, patient.machine()).floor.toString(),
                                             driver.version.toString()),
                                    "cudawizard install cuda"};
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

QString Patient::remedyFor(const Choice &framework) const
{
    const FrameworkBuild *user = framework.framework->cudnnOptional ? nullptr : framework.cudnnUser();
    const Toolkit *fitting = findIf(inventory.toolkits, [&](const Toolkit &toolkit) {
        const bool hasAll =
            std::ranges::all_of(catalog().sonamesOf(framework.framework->loads, toolkit.cuda),
                                [&](const QString &soname) { return toolkit.sonames.contains(soname); });
        return hasAll && acceptsCuda(catalog(), framework, toolkit.cuda) &&
               (!user || acceptsCudnn(*user, toolkit.cudnn)) &&
               (framework.build->bringsCuda || toolkit.setsLibraryPath()) &&
               (toolkit.servesXla || !framework.framework->usesXla);
    });
    if (fitting)
        return shellCommand({".", fitting->prefix + "/activate.sh"});
    const bool hasOtherBuilds =
        findIf(*catalog().builds.constFind(framework.framework->name), [&](const FrameworkBuild &other) {
            return other.version == framework.build->version && other.cuda != framework.build->cuda;
        });
    const Spec spec{framework.framework->pipName, VersionRange::startingWith(Version::leading(framework.version)),
                    hasOtherBuilds ? framework.build->cuda.series() : Version()};
    return shellCommand({"cudawizard", "install", spec.toString()});
}

QString Patient::exportWithout(const QString &variable, const std::function<bool(const QString &)> &isUnwanted) const
{
    QStringList entries = pathEntries(environment, variable);
    entries.removeIf([&](const QString &entry) { return entry.isEmpty() || isUnwanted(entry); });
    return entries.isEmpty() ? "unset " + variable : "export " + variable + '=' + shellQuote(entries.join(':'));
}

QList<Finding> diagnose(const Planner &planner, const Job &job)
{
    Patient patient{
        planner,           job, QProcessEnvironment::systemEnvironment(), Inventory::read(planner.home()), {}, {},
        planner.findings()};
    patient.findings << driverFindings(patient.machine(), Severity::Error) << patient.inventory.findings();
    chooseBuilds(patient);
    examineTools(patient);
    examineLibraries(patient);
    examinePackages(patient);
    explainDriverNumber(patient);

    QList<Finding> findings;
    for (const Finding &finding : std::as_const(patient.findings))
        appendOnce(findings, finding);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace cudawizard
