#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/doctor/patient.h"
#include "core/environment/activation.h"
#include "core/environment/defaults.h"
#include "core/environment/new_shells.h"
#include "core/environment/windows_code.h"
#include "core/machine/detect.h"
#include "core/resolve/advice.h"
#include "core/resolve/constraints.h"
#include "core/resolve/findings.h"
#include "core/resolve/search.h"

#include <QDir>

using namespace std::chrono_literals;

namespace cudawizard {
namespace {

bool hasLibdevice(const QString &root)
{
    return !root.isEmpty() && !glob(root, "nvvm/libdevice/libdevice*.bc").isEmpty();
}

class ToolExamination {
public:
    explicit ToolExamination(Patient &patient) : m_patient(patient), m_environment(patient.environment) {}

    void run()
    {
        examinePathVariable("PATH");
        if (!onWindows)
            examinePathVariable("LD_LIBRARY_PATH");
        findNvcc();
        examineOurDefault();
        for (const char *variable : {"CUDA_HOME", "CUDA_PATH"})
            examineRootVariable(variable);
        if (m_patient.nvcc.isKnown()) {
            examineHostCompiler();
            examineNvccVersion();
        }
        examineLibdevice();
    }

private:
    void report(const QString &id, Severity severity, const QString &message, const Fix &fix = {})
    {
        m_patient.findings << Finding{id, severity, message, fix};
    }

    void examinePathVariable(const QString &variable)
    {
        const auto isStale = [](const QString &entry) {
            return entry.contains(
                       QRegularExpression("(?i)cuda|" + mapped(readLibraries(), &Library::name).join('|'))) &&
                   !QFileInfo(entry).isDir();
        };
        const QString fix = m_patient.exportWithout(variable, isStale);
        for (const QString &entry : pathEntries(m_environment, variable)) {
            if (entry.isEmpty() && !onWindows)
                report("empty-path-entry", Severity::Warning,
                       Tr::tr("%1 has an empty entry, which means the current folder.").arg(variable), fix);
            else if (isStale(entry))
                report("stale-path-entry", Severity::Warning,
                       Tr::tr("%1 names %2, which does not exist.").arg(variable, entry), fix);
        }
    }

    void findNvcc()
    {
        QStringList copies;
        QStringList files;
        for (const QString &folder : pathEntries(m_environment, "PATH")) {
            const QFileInfo file((folder.isEmpty() ? "." : folder) + "/nvcc" + programSuffix);
            if (file.isFile() && file.isExecutable() && !files.contains(file.canonicalFilePath())) {
                copies << file.filePath();
                files << file.canonicalFilePath();
            }
        }
        if (copies.isEmpty()) {
            report("nvcc-missing", m_patient.planner.request().product("cuda") ? Severity::Error : Severity::Info,
                   Tr::tr("No nvcc is on PATH. It is needed only to compile CUDA code."),
                   Fix::running({"cudawizard", "install", "cuda"}));
            return;
        }
        m_nvcc = copies.takeFirst();
        m_root = parentOf(parentOf(files.first()));
        const ProcessResult answer = runProcess({m_nvcc, {"--version"}, 30s}, m_patient.job);
        m_patient.nvcc = Version::leading(answer.output.section("release ", 1));
        if (!m_patient.nvcc.isKnown()) {
            report("nvcc-broken", Severity::Error,
                   Tr::tr("%1 is the first nvcc on PATH, and does not work: %2").arg(m_nvcc, answer.complaint()),
                   Fix::running({"cudawizard", "install", "cuda"}));
            return;
        }
        QString message = Tr::tr("nvcc is %1 (CUDA %2), because %3 is the first folder on PATH that has one.")
                              .arg(m_nvcc, m_patient.nvcc.toString(), parentOf(m_nvcc));
        if (!copies.isEmpty())
            message += ' ' + Tr::tr("It hides: %1.").arg(copies.join(", "));
        report("nvcc-used", Severity::Info, message);
    }

    void examineOurDefault()
    {
        const QString active = m_environment.value(activeVariable);
        const bool steppedAside = active.isEmpty() && m_environment.contains(chosenVariable);
        const Toolkit *usual = m_patient.inventory.named(Settings::read(m_patient.planner.home()).defaultToolkit);
        if (usual)
            m_patient.findings << rivalsInNewShells(m_patient.planner.home(), *usual, m_patient.job);
        const Toolkit *ours = active.isEmpty() ? usual : m_patient.inventory.named(active);
        if (!ours || steppedAside)
            return;
        const bool lacksLine = active.isEmpty() && !placesNeedingConsent(m_patient.planner.home(), *ours).isEmpty();
        const Fix fix = lacksLine ? Fix::running({"cudawizard", "use", ours->name}) : activationCommand(*ours);
        m_patient.findings << obstaclesInNewShells(m_patient.planner.home(), *ours);
        if (active.isEmpty())
            report("toolkit-not-active", Severity::Warning,
                   Tr::tr("%1 is the default, but is not active in this shell.").arg(ours->name), fix);
        else if (ours->has("nvcc") && m_root != ours->prefix)
            report("nvcc-shadowed", Severity::Warning,
                   Tr::tr("%1 is active, but PATH was changed afterwards and no longer leads to its nvcc.")
                       .arg(ours->name),
                   fix);
    }

    void examineRootVariable(const QString &variable)
    {
        const QString value = m_environment.value(variable);
        if (value.isEmpty())
            return;
        const QString fix = assignmentCommand(variable, m_root);
        const Version version = toolkitVersion(value);
        if (!version.isKnown() && !pathExists(value + "/bin/nvcc" + programSuffix)) {
            report("cuda-home-wrong", Severity::Error,
                   Tr::tr("%1 is %2, which holds no CUDA toolkit.").arg(variable, value), fix);
        } else if (m_patient.nvcc.isKnown() && resolvedPath(value) != m_root && version.series() != m_patient.nvcc) {
            report("cuda-home-wrong", Severity::Warning,
                   Tr::tr("%1 is %2, but the nvcc on PATH belongs to %3. PyTorch builds with the first, and CMake with "
                          "the second.")
                       .arg(variable, value, m_root),
                   fix);
        }
    }

    void examineHostCompiler()
    {
        const Toolkit *ours =
            findIf(m_patient.inventory.toolkits, [&](const Toolkit &toolkit) { return toolkit.prefix == m_root; });
        const CudaRelease *release = m_patient.catalog().release(ours ? ours->cuda : m_patient.nvcc);
        if (!release)
            return;
        QString path =
            m_environment.value("NVCC_CCBIN", ours && ours->tiesCompiler ? ours->hostCompiler : usualCompiler);
        if (QFileInfo(path).isDir())
            path += '/' + QString(usualCompiler) + programSuffix;
        if (!hasFolder(path))
            path = findProgram(path, m_environment);
        const std::optional<Compiler> compiler = path.isEmpty() ? std::nullopt : identifyCompiler(path, m_patient.job);
        const Machine &machine = m_patient.machine();
        const Fix install = Fix::running({"cudawizard", "install", "cuda==" + release->version.series().toString()});
        if (!compiler || !compilerFits(*compiler, *release)) {
            const QList<Compiler> present = machine.compilers.value_or(QList<Compiler>());
            const Compiler *fitting =
                findIf(present, [&](const Compiler &each) { return compilerFits(each, *release); });
            const QString fix =
                fitting && onWindows
                    ? "$env:PATH = " + powerShellQuote(QDir::toNativeSeparators(parentOf(fitting->path)) + ';') +
                          " + $env:PATH"
                : fitting
                    ? assignmentCommand("NVCC_PREPEND_FLAGS", "-ccbin " + fitting->path)
                    : compilerAdvice(machine, m_patient.catalog(), *release, m_patient.planner.home().compilers());
            if (!m_environment.value("NVCC_PREPEND_FLAGS").contains("-ccbin"))
                m_patient.findings << compilerFinding(compiler ? &*compiler : nullptr, *release, Severity::Warning,
                                                      fix);
        }
        const bool isPatched = readFileIfAny(m_root + "/include/crt/math_functions.h").contains("noexcept") ||
                               (ours && !ours->headerPatches.isEmpty());
        if (release->glibcFirstBroken.isKnown() && machine.glibc >= release->glibcFirstBroken && !isPatched) {
            report("glibc-clash", Severity::Warning,
                   Tr::tr("The headers of CUDA %1 clash with glibc %2, so nvcc cannot compile, whatever the gcc.")
                       .arg(m_patient.nvcc.toString(), machine.glibc.toString()),
                   install);
        }
    }

    void examineNvccVersion()
    {
        const Version &nvcc = m_patient.nvcc;
        const Spec *cuda = m_patient.planner.request().product("cuda");
        const auto isAsked = [&](const CudaRelease &release) {
            return release.version.startsWith(nvcc) && admitsRelease(*cuda, release);
        };
        if (cuda && !findIf(m_patient.catalog().releases, isAsked)) {
            report("nvcc-wrong-version", Severity::Error,
                   Tr::tr("%1 is CUDA %2, which is not %3.").arg(m_nvcc, nvcc.toString(), cuda->toString()),
                   Fix::running({"cudawizard", "install", cuda->toString()}));
        }
        for (const Choice &framework : std::as_const(m_patient.frameworks)) {
            const Version &builtFor = framework.build->cuda;
            if (builtFor.isKnown() && builtFor[0] != nvcc[0] && framework.framework->loads.contains("nvcc")) {
                report("nvcc-wrong-version", Severity::Warning,
                       Tr::tr("%1 was built for CUDA %2, but %3 is CUDA %4, so building extensions for it fails.")
                           .arg(framework.title(), builtFor.toString(), m_nvcc, nvcc.toString()),
                       m_patient.remedyFor(framework));
            }
        }
    }

    void examineLibdevice()
    {
        if (pathExists(m_root + "/bin/nvcc.profile") && pathExists(m_root + "/nvvm") && !hasLibdevice(m_root))
            report("libdevice-missing", Severity::Error,
                   Tr::tr("%1 has no nvvm/libdevice, so its nvcc cannot compile.").arg(m_root),
                   Fix::running({"cudawizard", "install", "cuda==" + m_patient.nvcc.toString()}));

        static const QRegularExpression flag(R"re(--xla_gpu_cuda_data_dir=(?:"([^"]*)"|'([^']*)'|(\S*)))re");
        QStringList roots{"/usr/local/cuda"};
        for (const QRegularExpressionMatch &match : flag.globalMatch(m_environment.value("XLA_FLAGS")))
            roots = {match.captured(match.lastCapturedIndex()), "/usr/local/cuda"};
        for (const QString &site : m_patient.planner.python().sites)
            roots << glob(site, "nvidia/cu*");
        const Choice *user = findIf(m_patient.frameworks, [](const Choice &each) { return each.framework->usesXla; });
        if (!user || std::ranges::any_of(roots, hasLibdevice))
            return;
        const QStringList elsewhere = filtered(QStringList{m_root, m_environment.value("CUDA_HOME")}, hasLibdevice);
        report("libdevice-missing", Severity::Error,
               Tr::tr("%1 will not find libdevice: it looks in %2, and not in CUDA_HOME.")
                   .arg(user->title(), roots.join(", ")),
               elsewhere.isEmpty() ? m_patient.remedyFor(*user)
               : onWindows         ? "$env:XLA_FLAGS += " + powerShellQuote(' ' + xlaDataFlag(elsewhere.first()))
                           : "export XLA_FLAGS=\"${XLA_FLAGS-} \"" + shellQuote(xlaDataFlag(elsewhere.first())));
    }

    Patient &m_patient;
    const QProcessEnvironment &m_environment;
    /// The nvcc that wins, and its toolkit.
    QString m_nvcc, m_root;
};

} // namespace

void examineTools(Patient &patient)
{
    ToolExamination(patient).run();
}

} // namespace cudawizard
