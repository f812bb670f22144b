#include "core/resolve/naming.h"

namespace cudawizard {

void placeToolkit(Toolkit &toolkit, const Plan &plan, const Request &request)
{
    const QString &prefix = request.options.prefix;
    const auto nameWith = [&](int cudaParts, int cudnnParts) {
        const QString cuda = "cuda-" + toolkit.cuda.first(cudaParts).toString();
        return toolkit.cudnn.isKnown() ? cuda + "-cudnn-" + toolkit.cudnn.first(cudnnParts).toString() : cuda;
    };
    const auto isTaken = [&](const QString &name) {
        const QString usual = request.toolkitsFolder + '/' + name;
        return request.placesOfNames.value(name, prefix) != prefix ||
               findIf(request.installed,
                      [&](const Toolkit &other) {
                          return (other.name == name && other.prefix != prefix) ||
                                 (prefix.isEmpty() && other.prefix == usual);
                      }) ||
               findIf(plan.toolkits, [&](const PlannedToolkit &other) { return other.toolkit.name == name; });
    };
    const QString longest = nameWith(3, 3) + '-' + sourceName(toolkit.source);
    QStringList names{nameWith(2, 2), nameWith(3, 3), longest};
    for (int number = 2; std::ranges::all_of(names, isTaken); ++number)
        names << longest + '-' + QString::number(number);
    toolkit.name = *std::ranges::find_if_not(names, isTaken);
    toolkit.prefix = prefix.isEmpty() ? request.toolkitsFolder + '/' + toolkit.name : prefix;
}

} // namespace cudawizard
