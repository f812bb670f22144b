#include "core/base/files.h"
#include "core/base/overwrite.h"
#include "core/base/win32_windows.h"
#include "core/machine/detect.h"
#include "core/sources/installer.h"
#include "core/sources/installer_tree.h"
#include <QScopeGuard>
#include <shellapi.h>

namespace cudawizard {
namespace {

DWORD runElevated(const QString &program, const InstallerWork &work, const QString &target, Job &job)
{
    const QString file = QDir::toNativeSeparators(program);
    const QString arguments = work.package.exeArguments().join(' ');
    job.log(work.package.fileName() + ' ' + arguments);
    SHELLEXECUTEINFOW call{};
    call.cbSize = sizeof call;
    call.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    call.lpVerb = L"runas";
    call.lpFile = wide(file);
    call.lpParameters = wide(arguments);
    if (!ShellExecuteExW(&call))
        throw Error(
            "installer-failed",
            Tr::tr("%1 could not be started as administrator: %2").arg(work.package.fileName(), qt_error_string()),
            Tr::tr("Run this again and answer Yes. Releases that have archives, most from 11.4.2, need no "
                   "administrator."));

    const Handle process = owned(call.hProcess);
    while (WaitForSingleObject(process.get(), 500) == WAIT_TIMEOUT) {
        if (job.isCancelled())
            job.say(Tr::tr("NVIDIA's installer cannot be stopped halfway, and goes on by itself."));
        job.throwIfCancelled();
        work.onProgress(std::min(double(treeSize(target)) / double(QFileInfo(program).size()), 0.9));
    }
    DWORD code = 0;
    GetExitCodeProcess(process.get(), &code);
    return code;
}

Error failure(const QString &fileName, DWORD code)
{
    constexpr DWORD refusedPackages = 0xE0E00019;
    const QString shown = code > 0xFFFF ? "0x" + QString::number(code, 16).toUpper() : QString::number(code);
    return {"installer-failed", Tr::tr("%1 ended with status %2, and installed nothing usable.").arg(fileName, shown),
            code == refusedPackages
                ? Tr::tr("It does not know one of the parts that were named, finds no NVIDIA GPU, or objects to a "
                         "newer driver. Try --source archives, or fewer --components.")
                : Tr::tr("Let Windows Update finish, close Visual Studio, restart Windows, and run this again. If this "
                         "release has archives, try --source archives.")};
}

/// Leaves out any cuDNN that was put there by hand.
void copyTree(const QString &from, const QString &to, const Job &job)
{
    for (const QString &path : listTree(from)) {
        job.throwIfCancelled();
        QFile file(from + '/' + path);
        if (!QFileInfo(file).isFile() || fileNameOf(path).startsWith("cudnn"))
            continue;
        makeFolder(parentOf(to + '/' + path));
        if (!file.copy(to + '/' + path))
            throw writeError(to + '/' + path, file.errorString());
    }
}

} // namespace

QList<Entry> runInstaller(const InstallerWork &work, Job &job)
{
    const Version series = work.package.file.version.series();
    const QString target = exeInstallFolder() + "/v" + series.toString();
    // Windows runs only a file with this ending.
    const QString program = work.scratch + "/cuda-" + series.toString() + "-setup.exe";
    removePath(work.scratch);
    makeFolder(work.scratch);
    const auto cleanUp = qScopeGuard([&] {
        removeIfPossible(program, parentOf(work.scratch));
        QDir().rmdir(work.scratch);
    });
    bool mayClone = false;
    shareFile(work.files.first(), program, mayClone);

    job.say(Tr::tr("Running %1. Windows asks for your permission, and it takes some minutes.")
                .arg(work.package.fileName()));
    const QStringList before = describeFiles(target);
    const DWORD code = runElevated(program, work, target, job);
    // What was there before proves nothing about a run that reports a failure.
    const bool wantsRestart = code == ERROR_SUCCESS_REBOOT_REQUIRED || (code == 1 && describeFiles(target) != before);
    const bool hasCompiler = pathExists(target + "/bin/nvcc.exe") ||
                             work.package.subpackages.filter(QRegularExpression("^(nvcc|compiler)_")).isEmpty();
    if ((code != 0 && !wantsRestart) || !hasCompiler || toolkitVersion(target).series() != series)
        throw failure(work.package.fileName(), code);
    if (wantsRestart)
        job.say(Tr::tr("NVIDIA's installer asks for a restart of Windows, which the toolkit does not need."));
    copyTree(target, work.tree, job);
    return adoptInstalledTree(work.tree, work.tree, job);
}

void requireInstallerTools(const Package &) {}

} // namespace cudawizard
