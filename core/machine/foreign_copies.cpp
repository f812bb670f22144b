#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/machine/detect.h"
#include "core/model/record_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace cudawizard {
namespace {

using Origin = ForeignCopy::Origin;

QStringList condaEnvironments()
{
    const QString home = QDir::homePath();
    QStringList folders = QString::fromUtf8(readFileIfAny(home + "/.conda/environments.txt")).split('\n');
    folders << qEnvironmentVariable("CONDA_PREFIX");
    for (const char *pattern : {"*conda*", "*forge*", "*mamba*", ".conda", ".local/share/mamba"})
        folders << glob(home, pattern) << glob(home, pattern + QString("/envs/*"));
    return filtered(folders,
                    [](const QString &folder) { return !folder.isEmpty() && pathExists(folder + "/conda-meta"); });
}

/// Folders that may be a toolkit's root.
QList<std::pair<QString, Origin>> candidateRoots(const QString &root)
{
    QList<std::pair<QString, Origin>> roots;
    const auto add = [&](const QStringList &folders, Origin origin) {
        for (const QString &folder : folders)
            roots.append({folder, origin});
    };
    add(onWindows ? glob(exeInstallFolder(), "v*") : glob(root, "usr/local/cuda*") + glob(root, "opt/cuda*"),
        Origin::System);
    if (!onWindows)
        add({root + "/usr"}, Origin::Distribution);
    add(condaEnvironments(), Origin::Conda);
    for (const QString &folder : pathEntries(QProcessEnvironment::systemEnvironment(), "PATH")) {
        if (const QFileInfo nvcc(folder + "/nvcc" + programSuffix); nvcc.exists())
            add({parentOf(parentOf(nvcc.canonicalFilePath()))}, Origin::Environment);
    }
    add({qEnvironmentVariable("CUDA_HOME"), qEnvironmentVariable("CUDA_PATH")}, Origin::Environment);
    return roots;
}

void addOnce(QList<ForeignCopy> &copies, const ForeignCopy &copy)
{
    if (copy.version.isKnown() && !findIf(copies, [&](const ForeignCopy &known) { return known.path == copy.path; }))
        copies << copy;
}

void addCudnnIn(Machine &machine, const QString &folder, Origin origin)
{
    for (const QString &file : glob(folder, cudnnLibrary("*", hostPlatform()))) {
        const QString real = QFileInfo(file).canonicalFilePath();
        addOnce(machine.cudnnCopies, {real, libraryVersion(real), origin});
    }
}

} // namespace

QString exeInstallFolder()
{
    return QDir::fromNativeSeparators(qEnvironmentVariable("ProgramFiles")) + "/NVIDIA GPU Computing Toolkit/CUDA";
}

Version toolkitVersion(const QString &folder)
{
    // Past major.minor, some version.json files hold a date.
    const Version stated = Version::leading(
        QJsonDocument::fromJson(readFileIfAny(folder + "/version.json"))["cuda"]["version"].toString());
    if (stated.isKnown())
        return stated[2] < 1000 ? stated : stated.series();
    const Version old = Version::leading(QString(readFileIfAny(folder + "/version.txt")).section(' ', 2));
    if (old.isKnown())
        return old;
    static const QRegularExpression define(R"(#define\s+CUDART_VERSION\s+(\d+))");
    for (const QString &header :
         glob(folder, "include/cuda_runtime_api.h") + glob(folder, "targets/*/include/cuda_runtime_api.h")) {
        // The header is long, and states its version right after the licence.
        const QString top = QString::fromLatin1(readFileIfAny(header).left(32768));
        if (const int number = define.match(top).captured(1).toInt())
            return {number / 1000, number % 1000 / 10};
    }
    for (const QString &libraries : libraryFoldersIn(folder)) {
        for (const QString &runtime : glob(libraries, "libcudart.so.*.*.*"))
            return Version::leading(runtime.section(".so.", -1)).series();
    }
    return {};
}

Version libraryVersion(const QString &file)
{
    const Version named = Version::leading(file.section(onWindows ? "64_" : ".so.", -1));
    if (named.size() > 1 || !fileNameOf(file).contains("cudnn"))
        return named;
    static const QRegularExpression define(R"(#define\s+CUDNN_MAJOR\s+(\d+)\s+#define\s+CUDNN_MINOR\s+(\d+))");
    const QString include = parentOf(parentOf(QString(file).replace("/x64/", "/"))) + "/include";
    const QRegularExpressionMatch match =
        define.match(QString(readFileIfAny(include + "/cudnn_version.h") + readFileIfAny(include + "/cudnn.h")));
    return match.hasMatch() && match.captured(1).toInt() == named[0] ? Version{named[0], match.captured(2).toInt()}
                                                                     : named;
}

void findForeignCopies(Machine &machine, const QString &root)
{
    QSet<QString> seen;
    for (const auto &[folder, origin] : candidateRoots(root)) {
        const QString real = QFileInfo(folder).canonicalFilePath();
        if (real.isEmpty() || seen.contains(real) || pathExists(childOf(real, record::toolkit)))
            continue;
        seen << real;
        addOnce(machine.toolkits, {real, toolkitVersion(real), origin});
        for (const QString &libraries : libraryFoldersIn(real))
            addCudnnIn(machine, libraries, origin);
    }
    for (const QString &folder : pathEntries(QProcessEnvironment::systemEnvironment(), libraryVariable)) {
        if (!folder.isEmpty() && !pathExists(childOf(parentOf(QString(folder).remove("/x64")), record::toolkit)))
            addCudnnIn(machine, folder, Origin::Environment);
    }
}

QStringList libraryFoldersIn(const QString &prefix)
{
    if (onWindows)
        return glob(prefix, "bin") + glob(prefix, "bin/x64") + glob(prefix, "Library/bin");
    // The lib of a conda environment holds far more than CUDA.
    return glob(prefix, "lib64") + glob(prefix, "targets/*/lib") + glob(prefix, "lib/*-linux-gnu") +
           glob(prefix, "lib");
}

} // namespace cudawizard
