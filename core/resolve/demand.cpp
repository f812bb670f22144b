#include "core/resolve/demand.h"

#include "core/base/lists.h"
#include "core/resolve/constraints.h"

namespace cudawizard {
namespace {

/// Applies a preference only where something meets it.
template <typename Test>
void prefer(QList<Choice> &choices, Test test)
{
    if (std::ranges::any_of(choices, test))
        choices = filtered(choices, test);
}

QList<Choice> rowsWhere(const Framework &framework, const Catalog &catalog, Platform platform,
                        const std::function<bool(const FrameworkBuild &)> &test)
{
    QList<Choice> choices;
    for (const FrameworkBuild &build : catalog.builds[framework.name]) {
        if (test(build))
            choices << Choice{&framework, &build, build.version.isKnown() ? build.versionText : QString()};
    }
    // Most frameworks have only Linux rows, which then speak for Windows too.
    const Platform wanted = isWindows(platform) ? Platform::Windows : Platform::Linux;
    return filtered(choices, [&](const Choice &choice) {
        return choice.build->platform == wanted || !findIf(choices, [&](const Choice &other) {
                   return other.build->platform == wanted &&
                          other.build->version.series() == choice.build->version.series();
               });
    });
}

/// Rows of one version, standing in for a release that has none of its own.
QList<Choice> rowsStandingFor(const Version &release, const Version &row, const Framework &framework,
                              const Catalog &catalog, Platform platform)
{
    QList<Choice> choices =
        rowsWhere(framework, catalog, platform, [&](const FrameworkBuild &build) { return build.version == row; });
    for (Choice &choice : choices)
        choice.version = release.toString();
    return choices;
}

QList<Choice> matchVersions(const Spec &spec, const Framework &framework, const Catalog &catalog, Platform platform)
{
    QList<Choice> choices = rowsWhere(framework, catalog, platform, [&](const FrameworkBuild &build) {
        return !build.version.isKnown() || spec.versions.contains(build.version);
    });
    const Version wanted = spec.versions.anchor();
    for (Choice &choice : choices) {
        // A row for a whole series, or for any version, does not widen the user's pin.
        if (spec.versions.pinned().size() > choice.build->version.size())
            choice.version = wanted.toString();
    }
    if (!choices.isEmpty() || !spec.versions.contains(wanted))
        return choices;

    // An unlisted patch release takes the nearest row of its minor.
    const QList<Version> series = filtered(knownVersions(catalog, framework.name),
                                           [&](const Version &known) { return known.series() == wanted.series(); });
    if (series.isEmpty())
        return {};
    const Version *below = findIf(series, [&](const Version &known) { return known <= wanted; });
    return rowsStandingFor(wanted, below ? *below : series.last(), framework, catalog, platform);
}

class Gatherer {
public:
    Gatherer(const Request &request, const Catalog &catalog) : m_request(request), m_catalog(catalog) {}

    Demands gather()
    {
        QList<std::pair<Spec, QList<Choice>>> followers;
        for (const Spec &spec :
             filtered(m_request.specs, [this](const Spec &each) { return m_catalog.isFramework(each.name); })) {
            const QList<Choice> choices = choicesFor(spec);
            if (choices.isEmpty()) {
                return m_demands;
            }
            if (choices.first().build->backends.isEmpty())
                m_demands.list << Demand{{spec}, choices};
            else
                followers.append({spec, choices});
        }
        for (const auto &[spec, choices] : followers)
            attach(spec, choices);
        for (Demand &demand : m_demands.list)
            countStepsDown(demand.choices);
        std::ranges::stable_sort(m_demands.list, {}, [&](const Demand &demand) {
            return std::ranges::find_first_of(m_request.specs, demand.specs, {}, &Spec::toString, &Spec::toString);
        });
        return m_demands;
    }

private:
    QList<Choice> choicesFor(const Spec &spec)
    {
        const Framework &framework = *m_catalog.framework(spec.name);
        QList<Choice> choices = matchVersions(spec, framework, m_catalog, m_request.platform());
        if (choices.isEmpty())
            choices = unknownVersion(spec, framework);
        if (choices.isEmpty())
            return {};

        const auto isBuiltFor = [](const Version &cuda) {
            return [cuda](const Choice &choice) { return choice.build->cuda.startsWith(cuda); };
        };
        if (!std::ranges::any_of(choices, isBuiltFor(spec.build))) {
            QStringList builds;
            for (const Choice &choice : std::as_const(choices))
                appendOnce(builds, choice.build->cuda.toString());
            m_demands.findings << Finding{
                "build-unknown",
                Severity::Error,
                Tr::tr("The catalog has no build of %1 for CUDA %2, only for: %3.")
                    .arg(framework.pipName + spec.versions.toString(), spec.build.toString(), builds.join(", ")),
                {}};
            return {};
        }
        choices = filtered(choices, isBuiltFor(spec.build));
        if (!spec.build.isKnown() && std::ranges::none_of(choices, isBuiltFor(spec.preferredBuild))) {
            m_demands.findings << Finding{
                "index-unused", Severity::Warning,
                Tr::tr("The package index is for CUDA %1, for which the catalog has no build of %2.")
                    .arg(spec.preferredBuild.toString(), framework.pipName + spec.versions.toString()),
                Tr::tr("Use this plan's pip command instead.")};
        }
        prefer(choices, isBuiltFor(spec.preferredBuild));
        prefer(choices, [&](const Choice &choice) { return suitsPython(*choice.build, m_request.python); });
        if (!spec.versions.pinned().isKnown())
            prefer(choices, [](const Choice &choice) { return !choice.build->isPartial; });
        std::ranges::stable_sort(choices, std::greater(), [](const Choice &choice) { return choice.build->version; });
        return choices;
    }

    QList<Choice> unknownVersion(const Spec &spec, const Framework &framework)
    {
        const QList<Version> known = knownVersions(m_catalog, framework.name);
        const Version wanted = spec.versions.anchor();
        const QString asked = framework.pipName + spec.versions.toString();
        if (known.isEmpty() || wanted < known.first() ||
            !spec.versions.contains(spec.versions.pinned().isKnown() ? wanted : wanted.successor())) {
            m_demands.findings << Finding{
                "version-unknown",
                Severity::Error,
                Tr::tr("The catalog has no release that matches %1. It lists %2 from %3 to %4.")
                    .arg(asked, framework.title, known.value(known.size() - 1).toString(), known.value(0).toString()),
                {}};
            return {};
        }
        const QString message = Tr::tr("%1 is newer than the catalog, which ends at %2, so its CUDA is not known.")
                                    .arg(asked, known.first().toString());
        if (!m_request.options.ignored.contains("newer-than-catalog")) {
            m_demands.findings << Finding{
                "newer-than-catalog", Severity::Error, message,
                Tr::tr("Name the CUDA and cuDNN from its release notes instead, as in: cuda==12.9 cudnn==9.10")};
            return {};
        }
        m_demands.findings << Finding{
            "newer-than-catalog", Severity::Warning, message,
            Tr::tr("This plan assumes that it needs what %1 needs.").arg(known.first().toString())};
        return rowsStandingFor(wanted, known.first(), framework, m_catalog, m_request.platform());
    }

    static bool runsOn(const Choice &follower, const Choice &backend)
    {
        const Version cuda = follower.build->cuda;
        return backend.build->cuda.startsWith(cuda) &&
               findIf(follower.build->backends, [&](const FrameworkBuild::Backend &option) {
                   return option.framework == backend.framework->name &&
                          option.versions.contains(Version::leading(backend.version));
               });
    }

    /// Narrows a backend's choices to those that the follower runs on: a backend that was named, or else its first.
    void attach(const Spec &spec, const QList<Choice> &rows)
    {
        const QList<FrameworkBuild::Backend> &backends = rows.first().build->backends;
        Demand *demand = findIf(m_demands.list, [&](const Demand &named) {
            return findIf(backends, [&](const FrameworkBuild::Backend &option) {
                return option.framework == named.choices.first().framework->name;
            });
        });
        if (!demand) {
            const QList<Choice> choices = choicesFor({backends.first().framework});
            if (choices.isEmpty())
                return;
            demand = &m_demands.list.emplaceBack(Demand{{}, choices});
        }
        demand->specs << spec;

        for (Choice &backend : demand->choices) {
            if (const Choice *row = findIf(rows, [&](const Choice &each) { return runsOn(each, backend); }))
                backend.followers << *row;
        }
        const auto isFollowed = [&](const Choice &backend) {
            return !backend.followers.isEmpty() && backend.followers.last().framework->name == spec.name;
        };
        if (std::ranges::none_of(demand->choices, isFollowed)) {
            m_demands.findings << Finding{"pairing-unknown", Severity::Warning,
                                          Tr::tr("The catalog does not list %1 as running on %2.")
                                              .arg(spec.toString(), demand->choices.first().title()),
                                          Tr::tr("The toolkit follows %1. Check that the two work together.")
                                              .arg(demand->choices.first().framework->title)};
            for (Choice &backend : demand->choices) {
                if (!rows.first().build->cuda.isKnown())
                    backend.followers << rows.first();
            }
        }
        prefer(demand->choices, isFollowed);
    }

    static void countStepsDown(QList<Choice> &choices)
    {
        for (qsizetype i = 1; i < choices.size(); ++i)
            choices[i].stepsDown =
                choices[i - 1].stepsDown + (choices[i].build->version != choices[i - 1].build->version);
    }

    const Request &m_request;
    const Catalog &m_catalog;
    Demands m_demands;
};

} // namespace

QString Choice::title() const
{
    return (framework->title + ' ' + version).trimmed();
}

QString Choice::pinnedSpec() const
{
    return version.isEmpty() ? framework->pipName : framework->pipName + "==" + version;
}

const FrameworkBuild *Choice::cudnnUser() const
{
    for (const Choice &follower : followers) {
        if (follower.build->statesCudnn())
            return follower.build;
    }
    return !build->bringsCuda && build->statesCudnn() ? build : nullptr;
}

Demands gatherDemands(const Request &request, const Catalog &catalog)
{
    return Gatherer(request, catalog).gather();
}

QList<Version> knownVersions(const Catalog &catalog, const QString &framework)
{
    QList<Version> versions;
    for (const FrameworkBuild &build : catalog.builds[framework]) {
        if (build.version.isKnown())
            appendOnce(versions, build.version);
    }
    std::ranges::sort(versions, std::greater());
    return versions;
}

} // namespace cudawizard
