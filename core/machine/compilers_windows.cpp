#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/machine/detect.h"

namespace cudawizard {
using namespace std::chrono_literals;

namespace {

/// Of Visual Studio and of its Build Tools. vswhere knows those in other places.
QStringList installations(const Job &job)
{
    const auto programs = [](const char *variable) {
        return QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    };
    const QString older = programs("ProgramFiles(x86)");
    const Command vswhere{older + "/Microsoft Visual Studio/Installer/vswhere.exe",
                          {"-all", "-prerelease", "-products", "*", "-utf8", "-property", "installationPath"},
                          10s};
    return QDir::fromNativeSeparators(runProcess(vswhere, job).output).split('\n', Qt::SkipEmptyParts) +
           glob(programs("ProgramFiles"), "Microsoft Visual Studio/*/*") + glob(older, "Microsoft Visual Studio/*/*") +
           glob(older, "Microsoft Visual Studio 1*");
}

} // namespace

std::optional<Compiler> identifyCompiler(const QString &path, const Job &job)
{
    // The toolset 14.N holds the compiler 19.N.
    static const QRegularExpression toolset(R"(/MSVC/14(\.\d+\.\d+)/bin/)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression banner(R"(C/C\+\+.*?\s(\d\d\.\d+\.\d+))");
    const QRegularExpressionMatch inPath = toolset.match(path);
    const Version version =
        Version::leading(inPath.hasMatch() ? "19" + inPath.captured(1)
                                           : banner.match(runProcess({path, {}, 10s}, job).errors).captured(1));
    return version.isKnown() && pathExists(path) ? std::optional(Compiler{Compiler::Kind::Msvc, version, path})
                                                 : std::nullopt;
}

QList<Compiler> findCompilers(const QString &, const Job &job)
{
    QStringList paths{findProgram("cl", QProcessEnvironment::systemEnvironment())};
    for (const QString &root : installations(job))
        paths << glob(root, "VC/Tools/MSVC/*/bin/Hostx64/x64/cl.exe") << glob(root, "VC/bin/amd64/cl.exe");
    QList<Compiler> compilers;
    for (const QString &path : std::as_const(paths)) {
        if (path.isEmpty() || findIf(compilers, [&](const Compiler &known) { return isInside(path, known.path); }))
            continue;
        if (const std::optional<Compiler> compiler = identifyCompiler(path, job))
            compilers << *compiler;
    }
    return compilers;
}

} // namespace cudawizard
