#include "core/resolve/way_out.h"

#include "core/base/lists.h"
#include "core/resolve/resolve.h"
#include "core/resolve/search.h"

namespace cudawizard {
namespace {

/// A release whose limits are unknown is no way out.
bool resolves(const Request &request, const Catalog &catalog)
{
    const Plan plan = resolve(request, catalog, WayOut::Skip);
    return !plan.isRefused() && !findIf(plan.toolkits, [&](const PlannedToolkit &planned) {
        return !catalog.release(planned.toolkit.cuda)->hasKnownLimits();
    });
}

/// Versions in order of how many releases lie between them and `wanted`, the newer of two first.
QList<Version> byDistance(const QList<Version> &newestFirst, const Version &wanted)
{
    const qsizetype newer = std::ranges::count_if(
        newestFirst, [&](const Version &version) { return wanted.isKnown() && !version.isAtMost(wanted); });
    QList<Version> ordered;
    for (qsizetype step = 0; step < newestFirst.size(); ++step) {
        if (step < newer)
            ordered << newestFirst[newer - 1 - step];
        if (newer + step < newestFirst.size())
            ordered << newestFirst[newer + step];
    }
    const Version *same =
        findIf(newestFirst, [&](const Version &version) { return wanted.isKnown() && wanted.startsWith(version); });
    return same ? QList{*same} + ordered : ordered;
}

std::optional<Request> withAnotherVersion(Request request, qsizetype index, const Catalog &catalog)
{
    const Spec asked = request.specs[index];
    if (asked.build.isKnown() || asked.preferredBuild.isKnown()) {
        // Another build of the same release, named, since only that tells it from what was asked.
        for (const FrameworkBuild &row : catalog.builds[asked.name]) {
            request.specs[index] = {asked.name, asked.versions, row.cuda.series()};
            if (row.version.series() == asked.versions.pinned().series() && resolves(request, catalog))
                return request;
        }
    }
    for (const Version &version : byDistance(versionsOf(asked.name, catalog), asked.versions.anchor())) {
        request.specs[index] = {asked.name, VersionRange::startingWith(version)};
        if (resolves(request, catalog) &&
            (!catalog.library(asked.name) || resolve(request, catalog, WayOut::Skip).omissions().isEmpty()))
            return request;
    }
    return std::nullopt;
}

/// Gives up as little as it can: the source, then a library's version, then a CUDA or cuDNN version, then a framework's
/// version.
std::optional<Request> nearestRequest(const Request &request, const Catalog &catalog)
{
    Request anySource = request;
    anySource.options.source = Source::Auto;
    if (request.options.source != Source::Auto && resolves(anySource, catalog))
        return anySource;
    for (qsizetype index = 0; index < request.specs.size(); ++index) {
        const QString &name = request.specs[index].name;
        if (std::optional<Request> changed =
                catalog.library(name) && name != cudnnName ? withAnotherVersion(request, index, catalog) : std::nullopt)
            return changed;
    }
    const auto isFramework = [&](const Spec &spec) { return catalog.isFramework(spec.name); };
    Request frameworksOnly = request;
    frameworksOnly.specs = filtered(request.specs, isFramework);
    const bool hasBoth = !frameworksOnly.specs.isEmpty() && frameworksOnly.specs.size() < request.specs.size();
    if (hasBoth && resolves(frameworksOnly, catalog))
        return frameworksOnly;

    for (qsizetype index = request.specs.size() - 1; index >= 0; --index) {
        if (std::optional<Request> changed = withAnotherVersion(request, index, catalog))
            return changed;
    }
    for (Spec &spec : frameworksOnly.specs) {
        Request alone = frameworksOnly;
        alone.specs = {spec};
        if (!resolves(alone, catalog))
            spec = withAnotherVersion(alone, 0, catalog).value_or(alone).specs.first();
    }
    Request cudaOnly = anySource;
    cudaOnly.specs = {{"cuda"}};
    for (const Request &lastResort : {frameworksOnly, cudaOnly}) {
        if (!lastResort.specs.isEmpty() && resolves(lastResort, catalog))
            return lastResort;
    }
    return std::nullopt;
}

} // namespace

void offerWayOut(QList<Finding> &findings, const Request &request, const Catalog &catalog)
{
    const std::optional<Request> nearest = nearestRequest(request, catalog);
    QStringList arguments;
    if (nearest) {
        arguments = mapped(nearest->specs, [&](Spec spec) {
            if (catalog.isFramework(spec.name))
                spec.name = catalog.framework(spec.name)->pipName;
            return spec.toString();
        });
        if (request.options.source != Source::Auto)
            arguments << "--source" << sourceName(nearest->options.source);
    }
    for (Finding &finding : findings) {
        if (finding.severity != Severity::Error)
            continue;
        const auto isFramework = [&](const Spec &spec) { return catalog.isFramework(spec.name); };
        if (nearest) {
            const bool dropsFrameworks = findIf(request.specs, isFramework) && !findIf(nearest->specs, isFramework);
            Fix fix = Fix::running(QStringList{"cudawizard", "install"} + arguments,
                                   dropsFrameworks ? Tr::tr("No release of that works here, but CUDA alone does: %1")
                                                   : Tr::tr("The nearest that works: %1"));
            fix.text = (fix.text + '\n' + finding.fix.text).trimmed();
            finding.fix = fix;
        } else if (finding.fix.text.isEmpty()) {
            finding.fix = Tr::tr(
                "Nothing in the catalog fits. \"cudawizard list --available\" gives the reason for each release.");
        }
        finding.alternative = arguments;
    }
}

} // namespace cudawizard
