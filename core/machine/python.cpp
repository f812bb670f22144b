#include "core/machine/python.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/process.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace cudawizard {
namespace {

/// A wheel from the default index does not name its CUDA, but the package's own version.py does.
QString torchBuild(const QString &site)
{
    const QString source = QString::fromUtf8(readFileIfAny(site + "/torch/version.py"));
    static const QRegularExpression cuda(R"(^cuda\b[^=]*=\s*(?:['"](\d+)\.(\d+)|None))",
                                         QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = cuda.match(source);
    if (!match.hasMatch())
        return {};
    return match.hasCaptured(1) ? "+cu" + match.captured(1) + match.captured(2) : "+cpu";
}

} // namespace

Python Python::inspect(const QString &path, const Job &job)
{
    const QString program = !QFileInfo(path).isDir() ? path
                            : !onWindows
                                ? path + "/bin/python"
                                : (glob(path, "Scripts/python.exe") + QStringList{path + "/python.exe"}).first();
    // Valid in Python 2 too. The current folder leaves the search path before anything is imported.
    const QString script = "import sys; sys.path = [p for p in sys.path if p]; import json; "
                           "print(json.dumps({'version': sys.version.split()[0], 'path': sys.path}))";
    const ProcessResult child = runProcess({program, {"-B", "-c", script}, 30s}, job);
    const QJsonDocument answer = QJsonDocument::fromJson(child.output.trimmed().section('\n', -1).toUtf8());
    if (!child.ok() || !answer["path"].isArray()) {
        throw usageError("bad-python", Tr::tr("%1 is not a working Python: %2").arg(path, child.complaint()),
                         Tr::tr("Name an interpreter, such as .venv/bin/python."));
    }
    return {program, Version::leading(answer["version"].toString()),
            mapped(toStringList(answer["path"]), QDir::fromNativeSeparators)};
}

Python Python::usual()
{
    Python python;
    python.program = findProgram(onWindows ? "python" : "python3", QProcessEnvironment::systemEnvironment());
    if (python.program.isEmpty())
        return python;
    QString prefix = parentOf(parentOf(python.program));
    if (onWindows) {
        python.sites = glob(parentOf(python.program), "Lib/site-packages") + glob(prefix, "Lib/site-packages");
        return python;
    }
    if (fileNameOf(parentOf(python.program)) == "shims") {
        const QString chosen = qEnvironmentVariable("PYENV_VERSION", readFileIfAny(prefix + "/version"));
        prefix += "/versions/" + chosen.section('\n', 0, 0).section(':', 0, 0);
    }
    if (!pathExists(prefix + "/pyvenv.cfg"))
        python.sites << glob(QDir::homePath(), ".local/lib/python3*/site-packages");
    python.sites << glob(prefix, "local/lib/python3*/*-packages") << glob(prefix, "lib/python3*/*-packages");
    return python;
}

QMap<QString, QString> Python::packages() const
{
    QMap<QString, QString> versions;
    for (const QString &site : sites) {
        for (const QString &folder : glob(site, "*-*.*-info")) {
            const QString stem = fileNameOf(folder).section('.', 0, -2);
            const QString name = stem.section('-', 0, 0).toLower().replace('_', '-');
            QString version = stem.section('-', 1, 1);
            if (name == "torch" && !version.contains('+'))
                version += torchBuild(site);
            if (!versions.contains(name))
                versions[name] = version;
        }
    }
    return versions;
}

QStringList Python::wheelLibraries() const
{
    QStringList files;
    for (const QString &site : sites)
        files << glob(site, "nvidia/*/lib/lib*.so.*") << glob(site, "torch/lib/libcu*.so.*");
    return files;
}

QString Python::environmentFolder() const
{
    if (onWindows)
        return {};
    const QString path =
        program.contains('/') ? program : findProgram(program, QProcessEnvironment::systemEnvironment());
    const QString folder = resolvedPath(parentOf(parentOf(path)));
    const bool isVirtual = pathExists(folder + "/bin/activate") &&
                           (pathExists(folder + "/pyvenv.cfg") || pathExists(folder + "/bin/activate_this.py"));
    return isVirtual || pathExists(folder + "/conda-meta") ? folder : QString();
}

} // namespace cudawizard
