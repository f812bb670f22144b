#include "core/verify/verify.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/system.h"
#include "core/environment/activation.h"
#include "core/environment/defaults.h"
#include "core/machine/advice.h"
#include "core/machine/detect.h"
#include "core/machine/python.h"
#include "core/profile/requirements.h"
#include "core/resolve/constraints.h"
#include "core/store/foreign.h"
#include "core/store/home.h"
#include "core/store/records.h"
#include "core/verify/child_check.h"
#include "core/verify/needed_files.h"
#include "core/verify/samples.h"

using namespace std::chrono_literals;

namespace cudawizard {
namespace {

using Result = Check::Result;

CudaRelease releaseOf(const Toolkit &toolkit, const Catalog &catalog)
{
    const CudaRelease *release = catalog.release(toolkit.cuda);
    release = release ? release : catalog.release(toolkit.cuda.series());
    return release ? *release : CudaRelease();
}

class Verifier {
public:
    Verifier(const Toolkit &toolkit, const Catalog &catalog, const Machine &machine, const Options &options, Job &job)
        : m_toolkit(toolkit), m_catalog(catalog), m_machine(machine), m_options(options), m_job(job),
          m_release(releaseOf(toolkit, catalog))
    {
        // The checks are about this toolkit's libraries, whether or not its activation exposes them.
        Toolkit exposed = toolkit;
        exposed.libraryPath = LibraryPath::On;
        m_environment = activated(QProcessEnvironment::systemEnvironment(), activationOf(&exposed));
    }

    QList<Check> run(Scrutiny scrutiny)
    {
        m_job.report({Tr::tr("Checking the files"), 0});
        m_checks << files(scrutiny) << libraries();
        if (m_toolkit.has("nvcc"))
            m_checks << nvcc();
        if (const QString obstacle = whyNoCompiler(); obstacle.isEmpty())
            addSamples();
        else
            addWithoutCompiler(obstacle);
        if (!m_options.python.isEmpty())
            addFrameworks();
        return m_checks;
    }

private:
    /// Where its libraries may really be: another's toolkit can be a tree of links.
    QStringList roots() const
    {
        QStringList roots{m_toolkit.prefix};
        if (m_toolkit.owner == Toolkit::Owner::Other || !m_toolkit.base.isEmpty())
            roots << mapped(glob(m_toolkit.libraryFolder(), "lib*.so*"), resolvedPath);
        return roots;
    }

    Check files(Scrutiny scrutiny) const
    {
        if (m_toolkit.owner == Toolkit::Owner::Other)
            return {"files", Result::Skipped, Tr::tr("cudawizard did not install it, and has no list of its files")};
        if (const std::optional<Finding> missing = m_toolkit.displacement())
            return {"files", Result::Failed, missing->message};
        QList<Entry> entries;
        try {
            entries = readFileList(m_toolkit.prefix);
        } catch (const Error &error) {
            return {"files", Result::Failed, error.finding.message};
        }
        const QStringList damaged = damagedEntries(m_toolkit.prefix, entries, scrutiny, m_job);
        if (!damaged.isEmpty())
            return {"files", Result::Failed,
                    Tr::tr("missing or changed (%1 in all): %2").arg(damaged.size()).arg(damaged.mid(0, 5).join(", "))};
        const QString detail =
            m_toolkit.headerPatches.isEmpty()
                ? Tr::tr("all %1 files and links are as installed")
                : Tr::tr("all %1 files and links are as installed, with crt/math_functions.h patched for glibc");
        return {"files", Result::Passed, detail.arg(entries.size())};
    }

    Check libraries() const
    {
        QStringList sonames = m_toolkit.sonames;
        // cuDNN loads its parts late, so a broken one would otherwise show only in the first convolution.
        for (const QString &part : glob(m_toolkit.libraryFolder(),
                                        cudnnLibrary(m_toolkit.cudnn.first(1).toString(), m_toolkit.platform, "_*")))
            sonames << fileNameOf(part);
        if (sonames.isEmpty())
            return {"libraries", Result::Skipped, Tr::tr("the catalog does not know this release's library names")};
        const ProcessResult child =
            runProcess({consoleProgram(), QStringList{"probe", "libraries"} + sonames, 3min, m_environment}, m_job);
        Check check = checkFromChild("libraries", child, roots());
        if (onWindows) {
            const LibrarySearch search(m_environment, m_job);
            std::optional<Finding> cause =
                missingCudnnFile(m_toolkit.libraryFolder(), m_toolkit.cudnn, m_catalog, search);
            if (!cause && check.result == Result::Failed)
                cause = missingRuntime(search);
            if (cause)
                return {check.id, Result::Failed, cause->message + ' ' + cause->fix, check.libraries};
        }
        if (check.result == Result::Passed)
            check.detail = Tr::tr("%1 loaded, all from %2")
                               .arg(check.libraries.size())
                               .arg(QDir::toNativeSeparators(m_toolkit.libraryFolder()));
        return check;
    }

    Check nvcc() const
    {
        const ProcessResult child = runProcess({m_toolkit.nvccPath(), {"--version"}, 1min, m_environment}, m_job);
        static const QRegularExpression release(R"(release ([\d.]+).*)");
        const QRegularExpressionMatch match = release.match(child.output);
        if (!child.ok() || !match.hasMatch())
            return {"nvcc", Result::Failed, child.complaint()};
        return {"nvcc",
                Version::leading(match.captured(1)) == m_toolkit.cuda.series() ? Result::Passed : Result::Failed,
                match.captured()};
    }

    QString whyNoCompiler() const
    {
        if (!m_toolkit.has("nvcc"))
            return Tr::tr("this toolkit has no nvcc");
        const QString path =
            m_toolkit.tiesCompiler ? m_toolkit.hostCompiler : findProgram(usualCompiler, m_environment);
        const std::optional<Compiler> compiler = path.isEmpty() ? std::nullopt : identifyCompiler(path, m_job);
        if (!compiler)
            return m_toolkit.tiesCompiler ? Tr::tr("its compiler %1 is not there").arg(path)
                                          : Tr::tr("no C++ compiler");
        return compilerFits(*compiler, m_release) ? QString() : Tr::tr("nvcc does not take %1").arg(compiler->title());
    }

    void addGpuCheck(Check check)
    {
        if (check.result == Result::Skipped && m_options.requiresGpu)
            check = {check.id, Result::Failed, Tr::tr("a GPU is required, but it could not run: %1").arg(check.detail),
                     check.libraries};
        m_checks << check;
    }

    /// With a driver that needs a reboot or the like, the toolkit is not at fault.
    Check excusedByDriver(Check check) const
    {
        const Driver::State state = m_machine.driver.state;
        const bool driverIsDown = state != Driver::State::Ready && state != Driver::State::Absent;
        if (driverIsDown && check.result == Result::Failed &&
            check.detail.contains(QRegularExpression("^(cudaGetDeviceCount|cuInit) "))) {
            check.result = Result::Skipped;
            check.detail = driverFindings(m_machine, Severity::Warning).last().message;
        }
        return check;
    }

    void addSamples()
    {
        SampleSetting setting{{}, m_environment, m_options.cacheFolder, roots()};
        for (const Gpu &gpu : knownGpus({m_machine}))
            setting.targets << gpuTarget(m_release.capabilities, gpu.capability);
        // The system's temporary folder often forbids running programs.
        if (const QString home = Home::locate().root(); setting.scratch.isEmpty() || !mayRunProgramsIn(setting.scratch))
            setting.scratch = mayWriteIn(home) || !mayRunProgramsIn(QDir::tempPath()) ? home : QDir::tempPath();
        makeFolder(setting.scratch);

        QList<Check> checks = buildAndRunSamples(m_toolkit, setting, m_job);
        m_checks << checks.takeFirst();
        for (Check check : std::as_const(checks)) {
            check = excusedByDriver(check);
            if (check.result == Result::Skipped && !check.libraries.isEmpty())
                check.detail = Tr::tr("built and loaded, but not run: %1").arg(check.detail);
            addGpuCheck(check);
        }
    }

    void addWithoutCompiler(const QString &obstacle)
    {
        m_checks << Check{"compile", Result::Skipped, obstacle};
        const QString nvrtc = m_toolkit.sonames.filter("nvrtc").value(0);
        for (const Sample &sample : Sample::of(m_toolkit)) {
            if (sample.checkId != "kernel" || nvrtc.isEmpty()) {
                addGpuCheck({sample.checkId, Result::Skipped, obstacle});
                continue;
            }
            const QStringList arguments =
                QStringList{"probe", "kernel", nvrtc} + mapped(m_release.capabilities, &Version::toString);
            Check check = excusedByDriver(checkFromChild(
                "kernel", runProcess({consoleProgram(), arguments, 3min, m_environment}, m_job), roots()));
            if (check.result == Result::Skipped && m_machine.driver.state == Driver::State::Absent)
                check.detail = Tr::tr("built with NVRTC, but not run: %1").arg(check.detail);
            addGpuCheck(check);
        }
    }

    void addFrameworks()
    {
        const Python python = Python::inspect(m_options.python, m_job);
        QList<Spec> specs = frameworksAmong(python.packages(), m_catalog).specs;
        specs.removeIf([&](const Spec &spec) { return !m_catalog.builds[spec.name].value(0).backends.isEmpty(); });
        const QList<Spec> ours = filtered(specs, [&](const Spec &spec) {
            return findIf(m_toolkit.frameworks, [&](const QString &named) {
                return m_catalog.framework(Spec::nameIn(named)) == m_catalog.framework(spec.name);
            });
        });
        if (!m_toolkit.frameworks.isEmpty())
            specs = ours;
        if (specs.isEmpty())
            m_checks << Check{"framework", Result::Skipped,
                              Tr::tr("%1 does not have a GPU framework of this toolkit installed").arg(python.program)};
        for (const Spec &spec : std::as_const(specs))
            addFramework(python, *m_catalog.framework(spec.name));
    }

    void addFramework(const Python &python, const Framework &framework)
    {
        m_job.report({Tr::tr("Trying %1").arg(framework.title), 0.9});
        // As the user would run it, where a wheel may well use its own libraries.
        const QProcessEnvironment environment =
            activated(QProcessEnvironment::systemEnvironment(), defaultActivation(&m_toolkit, python));
        const QString script = QString::fromUtf8(readFile(":/scripts/check_framework.py"));
        const QString program = hasFolder(python.program) ? python.program : findProgram(python.program, environment);
        const ProcessResult child =
            runProcess({program, {"-B", "-c", script, framework.name}, 10min, environment, QDir::rootPath()}, m_job);
        Check check = checkFromChild("framework-" + framework.name, child, {});
        check.detail = framework.title + ": " + check.detail;
        if (child.exitCode == int(Verdict::NotApplicable)) {
            m_checks << check;
            return;
        }
        // Where our own kernel ran, a framework that sees no GPU is broken.
        if (check.result == Result::Skipped &&
            findIf(m_checks, [](const Check &each) { return each.id == "kernel" && each.result == Result::Passed; }))
            check.result = Result::Failed;
        addGpuCheck(check);
    }

    const Toolkit &m_toolkit;
    const Catalog &m_catalog;
    const Machine &m_machine;
    const Options &m_options;
    Job &m_job;
    const CudaRelease m_release;
    QProcessEnvironment m_environment;
    QList<Check> m_checks;
};

void tieFittingCompiler(Toolkit &toolkit, const CudaRelease &release, const Job &job)
{
    const QList<Compiler> present = findCompilers(job);
    const Compiler *fitting = findIf(present, [&](const Compiler &each) { return compilerFits(each, release); });
    toolkit.tiesCompiler = fitting != nullptr;
    toolkit.hostCompiler = fitting ? fitting->path : QString();
}

QString adviceAfter(const Check &failed, const Toolkit &toolkit)
{
    if (const std::optional<Finding> missing = toolkit.missingBase())
        return missing->fix;
    if (failed.id == "files")
        return Tr::tr("Restore them with: %1").arg("cudawizard repair " + toolkit.name);
    if (failed.detail.contains("CXXABI_") || failed.detail.contains("GLIBCXX_"))
        return Tr::tr("That library needs a newer libstdc++ than this system has. Use an older release, or NVIDIA's "
                      "own build of it.");
    return Tr::tr("To look for the cause, run: %1").arg("cudawizard exec " + toolkit.name + " -- cudawizard doctor");
}

} // namespace

void verifyAll(Plan &plan, const Catalog &catalog, const Options &options, Scrutiny scrutiny, Job &job)
{
    const Machine machine = describeSystem({}, askDriver(job));
    for (PlannedToolkit &planned : plan.toolkits) {
        Toolkit &toolkit = planned.toolkit;
        if (toolkit.owner == Toolkit::Owner::Other) {
            surveyForeignToolkit(toolkit, catalog);
            // Headers promise the library, which the runfiles of 10.1 and 10.2 may have put elsewhere.
            if (pathExists(toolkit.prefix + "/include/cublas_v2.h") && !toolkit.has("cublas"))
                toolkit.sonames << catalog.sonamesOf({"cublas"}, toolkit.cuda, toolkit.platform);
        }
        if (onWindows && toolkit.tiesCompiler && !pathExists(toolkit.hostCompiler))
            plan.findings << Finding{"compiler-gone", Severity::Warning,
                                     Tr::tr("%1 was set up for %2, which is no longer there.")
                                         .arg(toolkit.name, QDir::toNativeSeparators(toolkit.hostCompiler)),
                                     Tr::tr("Run its install again, to choose another compiler.")};
        // Outside a developer prompt, nvcc would find no compiler.
        if (onWindows && !pathExists(toolkit.hostCompiler))
            tieFittingCompiler(toolkit, releaseOf(toolkit, catalog), job);
        planned.checks = Verifier(toolkit, catalog, machine, options, job).run(scrutiny);
        for (const Check &check : std::as_const(planned.checks))
            job.log(QString("%1 %2: %3 %4")
                        .arg(check.id, resultName(check.result), check.detail, check.libraries.join(' ')));
        if (const Check *failed =
                findIf(planned.checks, [](const Check &check) { return check.result == Result::Failed; })) {
            plan.findings << Finding{
                "check-failed", Severity::Error,
                Tr::tr("%1 failed the check \"%2\": %3").arg(toolkit.name, failed->id, failed->detail),
                adviceAfter(*failed, toolkit)};
        }
    }
}

} // namespace cudawizard
