#include "core/resolve/pip.h"

namespace cudawizard {
namespace {

/// The row's requirement, for the release that the user named if that only borrows the row.
QString forVersion(QString requirement, const Choice &choice)
{
    const QString &listed = choice.build->versionText;
    if (requirement.isEmpty() || choice.version.isEmpty() || choice.version == listed)
        return requirement;
    if (!requirement.contains("=="))
        return requirement + "==" + choice.version;
    return requirement.replace("==" + listed + ".*", "==" + listed).replace("==" + listed, "==" + choice.version);
}

PipInstall pipInstall(const Choice &choice, const Catalog &catalog, Platform platform)
{
    const FrameworkBuild &build = *choice.build;
    const QString requirement = forVersion(build.pipRequirement, choice);
    PipInstall pip{{requirement}};
    for (const PipPin &pin : catalog.pipPins) {
        if (pin.framework == choice.framework->name && pin.versions.contains(build.version))
            pip.requirements << pin.pin;
    }
    // A requirement that names its build is found only there; any other must not be taken from the default index.
    const bool namesBuild = requirement.contains('+') || requirement.contains(".post");
    (namesBuild ? pip.extraIndex : pip.index) = build.pipIndex;
    pip.findLinks =
        isWindows(platform) ? QString(build.pipFindLinks).replace("/linux/", "/windows/") : build.pipFindLinks;
    return pip;
}

PlannedFramework planned(const Choice &choice, const Choice &backend, const Catalog &catalog, Platform platform)
{
    const FrameworkBuild &build = *choice.build;
    PlannedFramework result{choice.framework->name, choice.framework->title, choice.version,   build.cuda, build.cudnn,
                            build.pythonMin,        build.pythonMax,         build.bringsCuda, {},         {}};
    if (!build.pipRequirement.isEmpty()) {
        result.pip = pipInstall(choice, catalog, platform);
    } else if (!build.pipFindLinks.isEmpty()) {
        result.note =
            Tr::tr("Its wheels carry a date: take the newest tagged %1 from %2")
                .arg(QString("+cuda%1.torch%2").arg(build.cuda.toString(), backend.version), build.pipFindLinks);
    } else {
        result.note = Tr::tr("The catalog knows no wheel of this build. Build it from source with this toolkit.");
    }
    if (!build.pipSelfContained.isEmpty()) {
        result.note =
            Tr::tr("This form uses the toolkit. \"%1\" would bring its own CUDA instead, and need only the driver.")
                .arg(forVersion(build.pipSelfContained, choice));
    }
    return result;
}

} // namespace

QList<PlannedFramework> plannedFrameworks(const Choice &choice, const Catalog &catalog, Platform platform)
{
    QList<PlannedFramework> frameworks{planned(choice, choice, catalog, platform)};
    for (const Choice &follower : choice.followers)
        frameworks << planned(follower, choice, catalog, platform);
    return frameworks;
}

} // namespace cudawizard
