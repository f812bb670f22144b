#include "core/sources/installer.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/overwrite.h"
#include "core/base/process.h"
#include "core/base/system.h"
#include "core/machine/loader.h"
#include "core/sources/installer_log.h"
#include "core/sources/installer_traces.h"
#include "core/sources/installer_tree.h"

#include <QDir>
#include <QElapsedTimer>

#include <fcntl.h>
#include <unistd.h>

namespace cudawizard {
namespace {

/// Before 10.1, the inner installer is a Perl script that runs nested runfiles. Since then it is cuda-installer.
bool isPerlGeneration(const Version &release)
{
    return release < Version{10, 1};
}

bool hasPerl()
{
    return !findProgram("perl", QProcessEnvironment::systemEnvironment()).isEmpty();
}

/// A name for a folder that survives the unquoted eval in a runfile's header.
class PlainName {
public:
    explicit PlainName(const QString &folder) : m_path(folder)
    {
        makeFolder(folder);
        if (shellQuote(folder) == folder)
            return;
        m_descriptor = open(QFile::encodeName(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (m_descriptor < 0)
            throw writeError(folder, qt_error_string(errno));
        m_path = QString("/proc/%1/fd/%2").arg(getpid()).arg(m_descriptor);
    }
    ~PlainName()
    {
        if (m_descriptor >= 0)
            close(m_descriptor);
    }
    Q_DISABLE_COPY_MOVE(PlainName)

    QString below(const QString &name) const { return m_path + '/' + name; }

private:
    QString m_path;
    int m_descriptor = -1;
};

class RunfileInstall {
public:
    RunfileInstall(const InstallerWork &work, Job &job)
        : m_work(work), m_release(work.package.file.version), m_job(job), m_scratch(work.scratch),
          m_beside(parentOf(work.tree)), m_tree(m_beside.below(fileNameOf(work.tree)))
    {
        m_sinceMeasured.start();
    }

    QList<Entry> run()
    {
        const QList<Package> parts = m_work.package.parts();
        for (qsizetype i = 0; i < parts.size(); ++i) {
            m_name = parts[i].fileName();
            m_file = m_scratch.below(QString("part-%1.run").arg(i));
            makeLink(m_work.files[i], m_file);
            i == 0 ? installToolkit() : applyPatch();
        }
        return adoptInstalledTree(m_work.tree, m_tree, m_job);
    }

private:
    using Route = void (RunfileInstall::*)();

    /// Empty if the inner installer can work here and would leave the system alone.
    QString objection(const SharedInstallerLog &log) const
    {
        if (isAdministrator())
            return Tr::tr("as root, it would change /usr/local/cuda and the loader's configuration");
        return obstacle(log);
    }

    QString obstacle(const SharedInstallerLog &log) const
    {
        if (isPerlGeneration(m_release))
            return hasPerl() ? QString() : Tr::tr("it needs %1, which is not installed").arg("Perl");
        if (!LibrarySearch(QProcessEnvironment::systemEnvironment(), m_job).find("libxml2.so.2"))
            return Tr::tr("it needs %1, which is not installed").arg("libxml2.so.2");
        return log.isOurs() ? QString()
                            : Tr::tr("it would overwrite %1, the log of another install").arg(SharedInstallerLog::path);
    }

    void installToolkit()
    {
        const SharedInstallerLog log(!isPerlGeneration(m_release));
        QList<Route> routes{&RunfileInstall::runInnerInstaller, &RunfileInstall::unpackPayload};
        if (const QString reason = objection(log); !reason.isEmpty()) {
            m_job.say(Tr::tr("Unpacking %1 without its inner installer: %2.").arg(m_name, reason));
            std::ranges::reverse(routes);
        }
        if (!obstacle(log).isEmpty())
            routes.removeLast();

        // Exit codes prove nothing: it can end with 0 and install nothing, or warn and be complete.
        attempt(routes.first());
        if (routes.size() > 1 && !hasToolkit()) {
            m_job.say(Tr::tr("That gave no toolkit. Trying the other way to install %1.").arg(m_name));
            removePath(m_work.tree);
            attempt(routes.last());
        } else if (routes.first() == &RunfileInstall::runInnerInstaller && lacksCublas()) {
            m_job.say(Tr::tr("cuBLAS did not land in the toolkit, so it is taken from the payload."));
            attempt(&RunfileInstall::unpackPayload);
        }
        if (!hasToolkit())
            throw installerFailure(m_name, m_transcript + obstacle(log));
    }

    void applyPatch()
    {
        m_job.say(Tr::tr("Applying the patch %1.").arg(m_name));
        m_transcript.clear();
        const SharedInstallerLog log(!isPerlGeneration(m_release));
        const QStringList before = describeFiles(m_work.tree);
        attempt(!isPerlGeneration(m_release) && !objection(log).isEmpty() ? &RunfileInstall::unpackPayload
                                                                          : &RunfileInstall::runPatchInstaller);
        if (describeFiles(m_work.tree) == before)
            throw installerFailure(m_name, m_transcript);
    }

    void attempt(Route route)
    {
        for (const QString &folder : {temporary(), payload()}) {
            removePath(folder);
            makeFolder(folder);
        }
        makeFolder(m_work.tree);
        (this->*route)();
    }

    void runInnerInstaller()
    {
        if (isPerlGeneration(m_release))
            runSilently({"--override", "--toolkit", "--toolkitpath=" + m_tree});
        else
            runSilently({"--override", "--toolkit", "--installpath=" + m_tree, "--no-man-page"});
    }

    void runPatchInstaller()
    {
        if (isPerlGeneration(m_release))
            runSilently({"--accept-eula", "--installdir=" + m_tree}, false);
        else
            runSilently({"--override", "--toolkit", "--toolkitpath=" + m_tree, "--librarypath=" + m_tree});
    }

    void runSilently(const QStringList &options, bool takesTmpdir = true)
    {
        // Perl no longer looks for modules in the current folder.
        if (m_release < Version{9})
            runShell(m_file, {"--tar", "mxvf", "./InstallUtils.pm"});
        const SystemLinks system(m_release, m_job);
        QStringList arguments = QStringList{"--nox11", "--silent"} + options;
        if (takesTmpdir)
            arguments << "--tmpdir=" + temporary();
        const QString output = runShell(m_file, arguments);
        const QString log = isPerlGeneration(m_release) ? takePerlInstallerLog(output) : SharedInstallerLog::contents();
        m_job.log(log);
        m_transcript += log;
    }

    void unpackPayload()
    {
        runShell(m_file, {"--nox11", "--noexec", "--target", payload() + "/outer"});
        for (const QString &nested : glob(payload(), "outer/run_files/cuda-linux*.run")) {
            runShell(nested, {"--nox11", "--noexec", "--target", payload() + "/toolkit"});
            mergeIntoTree(payload() + "/toolkit", m_tree);
        }
        mergeBuilds(payload() + "/outer/builds", m_tree);
    }

    QString runShell(const QString &script, const QStringList &arguments)
    {
        Command command{"/bin/sh", QStringList{script} + arguments};
        command.folder = m_work.scratch;
        // With a display it opens a terminal window, in another locale it can crash, and under sudo it hands
        // files to that user. Menu entries go to HOME.
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "SUDO_USER", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            command.environment.remove(name);
        for (const char *name : {"LANG", "LC_ALL"})
            command.environment.insert(name, "C");
        for (const char *name : {"TMPDIR", "HOME"})
            command.environment.insert(name, temporary());
        command.environment.insert("PERL5LIB", m_scratch.below("."));
        command.whileRunning = [this] { measure(); };

        m_job.log(shellCommand(QStringList{"sh", m_name} + arguments));
        const ProcessResult result = runProcess(command, m_job);
        const QString output = result.output + result.errors;
        m_job.log(output);
        m_transcript += output + '\n';
        if (!result.ok())
            m_transcript += ProcessResult{result.exitCode, false, {}, {}}.complaint() + '\n';
        return output;
    }

    /// It unpacks about twice its size, and then copies about as much.
    void measure()
    {
        if (!m_sinceMeasured.hasExpired(300))
            return;
        m_mostScratch = std::max(m_mostScratch, treeSize(m_work.scratch) + treeSize(payload()));
        const double expected = 4.0 * double(QFileInfo(m_work.files.first()).size());
        m_work.onProgress(std::min(double(m_mostScratch + treeSize(m_work.tree)) / expected, 0.98));
        m_sinceMeasured.restart();
    }

    bool hasLibrary(const QString &name) const
    {
        return std::ranges::any_of(libraryFoldersIn(m_work.tree),
                                   [&](const QString &folder) { return !glob(folder, name).isEmpty(); });
    }
    bool hasToolkit() const { return pathExists(m_work.tree + "/bin/nvcc") && hasLibrary("libcudart.so*"); }
    bool lacksCublas() const { return m_release[0] == 10 && m_release[1] > 0 && !hasLibrary("libcublas.so*"); }
    QString temporary() const { return m_scratch.below("tmp"); }
    QString payload() const { return m_beside.below("payload"); }

    const InstallerWork &m_work;
    const Version m_release;
    Job &m_job;
    const PlainName m_scratch, m_beside;
    /// The result, by its plain name.
    const QString m_tree;
    /// Of the part that is being run.
    QString m_name, m_file;
    QString m_transcript;
    QElapsedTimer m_sinceMeasured;
    qint64 m_mostScratch = 0;
};

} // namespace

QList<Entry> runInstaller(const InstallerWork &work, Job &job)
{
    const auto removeScratch = [&] {
        for (const QString &folder : {work.scratch, parentOf(work.tree) + "/payload"})
            QDir(folder).removeRecursively();
    };
    removeScratch();
    const auto cleanUp = qScopeGuard(removeScratch);
    return RunfileInstall(work, job).run();
}

void requireInstallerTools(const Package &package)
{
    if (isPerlGeneration(package.file.version) && !package.patches.isEmpty() && !hasPerl()) {
        throw Error(
            "installer-needs-perl",
            Tr::tr("The patches of CUDA %1 need Perl, which is not installed.").arg(package.file.version.toString()),
            Tr::tr("Install perl, or pass the runfile with --cuda-file, which leaves the patches out."));
    }
}

} // namespace cudawizard
