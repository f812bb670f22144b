#include "core/resolve/windows_findings.h"
#include "core/base/lists.h"
#include "core/resolve/offer.h"

namespace cudawizard {

QList<Finding> windowsFindings(const Toolkit &toolkit, const Request &request, const Catalog &catalog)
{
    QList<Finding> findings;
    if (toolkit.source == Source::Exe)
        findings << Finding{
            "needs-administrator", Severity::Warning,
            Tr::tr("CUDA %1 comes by NVIDIA's installer, which asks for administrator rights. It keeps a copy of its "
                   "own in Program Files, and puts that on the system's Path.")
                .arg(toolkit.cuda.toString()),
            Tr::tr("cudawizard does not need that copy afterwards. You can remove it in Settings, under Apps.")};

    const QString component = "visual-studio";
    const bool hasCompiler = !request.machines.first().compilers.value_or(QList<Compiler>()).isEmpty();
    const bool isOffered =
        toolkit.source == Source::Exe ||
        !componentPackages(catalog, toolkit.source, toolkit.cuda, toolkit.platform, *catalog.component(component))
             .isEmpty();
    if (toolkit.has(component)) {
        const QString extensions =
            QString(toolkit.prefix + "/extras/visual_studio_integration/MSBuildExtensions").replace('/', '\\');
        findings << Finding{
            "visual-studio", Severity::Info,
            Tr::tr("CMake's Visual Studio generator can use this toolkit with: %1")
                .arg("-T \"cuda=" + toolkit.prefix + '"'),
            Tr::tr("For Visual Studio's own projects, an administrator copies the files in %1 to its folder %2.")
                .arg(extensions, R"(MSBuild\Microsoft\VC\v1*0\BuildCustomizations)")};
    } else if (hasCompiler && isOffered && toolkit.has("nvcc")) {
        findings << Finding{"visual-studio-offered", Severity::Info,
                            Tr::tr("This release has an integration for Visual Studio."),
                            Tr::tr("To get it, add: %1")
                                .arg("--components " + request.options.components.toString() + ',' + component)};
    }
    return findings;
}

} // namespace cudawizard
