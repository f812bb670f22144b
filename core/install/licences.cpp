#include "core/install/licences.h"

#include "core/base/lists.h"

namespace cudawizard {

QList<Licence> licencesOf(const Plan &plan, const Catalog &catalog)
{
    const QList<PlannedToolkit> fresh =
        filtered(plan.toolkits, [](const PlannedToolkit &each) { return !each.isInstalled; });
    QList<Licence> licences;
    if (!fresh.isEmpty())
        licences << Licence{"CUDA", "https://docs.nvidia.com/cuda/eula/index.html"};
    for (const Library &library : catalog.libraries) {
        if (!library.licence.isEmpty() &&
            findIf(fresh, [&](const PlannedToolkit &each) { return each.toolkit.libraries().contains(library.name); }))
            licences << Licence{library.title, library.licence};
    }
    return licences;
}

void requireAcceptance(const Plan &plan, bool licencesAreAccepted)
{
    const QList<Licence> &licences = plan.licences;
    if (!licencesAreAccepted && !licences.isEmpty()) {
        throw usageError(
            "license-not-accepted",
            Tr::tr("NVIDIA's licences were not accepted, so nothing was downloaded: %1")
                .arg(mapped(licences, &Licence::url).join(' ')),
            Tr::tr("Read them, then pass --accept-license, or put accept_license = yes into the profile."));
    }
}

} // namespace cudawizard
