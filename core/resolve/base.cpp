#include "core/resolve/base.h"

#include "core/base/lists.h"

namespace cudawizard {

Supplement supplementBase(const QStringList &needed, const Combination &combination, const Request &request,
                          const Catalog &catalog)
{
    const Toolkit &base = *request.base;
    const Version &release = combination.release->version;
    Supplement result{
        base.components, base.sonames, {}, combination.source == Source::Conda ? Source::Conda : Source::Archives, {}};
    result.components.removeIf([](const QString &name) { return name == "cudnn"; });
    result.sonames.removeIf([](const QString &name) { return name.contains("cudnn"); });

    QList<Version> donors = mapped(catalog.releases, &CudaRelease::version);
    std::ranges::stable_sort(donors, {}, [&](const Version &each) {
        return std::tuple(each != release, each.series() < release.series(), std::abs(each[1] - release[1]), -each[2]);
    });
    for (const Component &component : catalog.components) {
        const QStringList sonames = catalog.sonamesOf({component.name}, release, request.platform());
        const QStringList lacking =
            filtered(sonames, [&](const QString &name) { return !base.sonames.contains(name); });
        if (!needed.contains(component.name) || component.set == Component::Set::Separate ||
            (sonames.isEmpty() ? base.has(component.name) : lacking.isEmpty()))
            continue;

        QList<Package> packages;
        for (const Version &donor : std::as_const(donors)) {
            // A compiler must match the base's headers.
            const bool fits = component.name == "nvcc"
                                  ? donor.series() == base.cuda.series()
                                  : donor[0] == release[0] &&
                                        catalog.sonamesOf({component.name}, donor, request.platform()) == sonames;
            if (fits && packages.isEmpty())
                packages = componentPackages(catalog, result.source, donor, request.platform(), component);
        }
        if (!packages.isEmpty()) {
            result.packages << packages;
            appendOnce(result.components, component.name);
            result.sonames << lacking;
        } else if (!lacking.isEmpty() || component.name == "nvcc") {
            result.findings << Finding{
                "base-lacks", lacking.isEmpty() ? Severity::Warning : Severity::Error,
                Tr::tr("%1 lacks %2, and the source \"%3\" does not have that as a file of its own.")
                    .arg(base.prefix, lacking.value(0, component.name), sourceName(result.source)),
                Tr::tr("Leave --base out, to get a whole toolkit.")};
        }
    }
    if (base.cuda.series() < release.series() && !combination.choices.isEmpty()) {
        result.findings << Finding{
            "base-older", Severity::Warning,
            Tr::tr("%1 is CUDA %2. It has the library names of CUDA %3, but may lack newer functions.")
                .arg(base.prefix, base.cuda.series().toString(), release.series().toString()),
            Tr::tr("If the framework misses a symbol, leave --base out, to get a whole toolkit.")};
    }
    return result;
}

} // namespace cudawizard
