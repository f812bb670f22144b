#include "core/store/inventory.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/catalog/catalog.h"
#include "core/store/foreign.h"
#include "core/store/records.h"
#include "core/store/relocation.h"

#include <future>

namespace cudawizard {
namespace {

/// A toolkit that was renamed still names its former place.
QString renamedFrom(const Home &home, const QString &prefix, const QList<Place> &known)
{
    for (const QString &folder : glob(parentOf(prefix), "*")) {
        if (holdsToolkit(folder) && builtFor(folder) == prefix && !otherHomeOf(home, folder) &&
            !mapped(known, &Place::prefix).contains(resolvedPath(folder)))
            return resolvedPath(folder);
    }
    return {};
}

Finding awayFinding(const Place &place)
{
    return {
        "toolkit-away", Severity::Warning,
        Tr::tr("The toolkit in %1 is not there now. If its disk is away, it comes back with that.").arg(place.prefix),
        Fix::running(
            {"cudawizard", "uninstall", place.prefix},
            Tr::tr("If you moved it, run \"cudawizard repair\" with its new folder. If it is gone for good, run: %1"))};
}

/// "12.9", "cuda-12.9", "cuda==12.9", "tensorflow" or "pytorch==2.1".
QList<const Toolkit *> looseMatches(const Home &home, const QList<Toolkit> &toolkits, const QString &name)
{
    static const QRegularExpression syntax(R"(^(.*?)(?:(?:^|==?|-|/)([0-9]+(?:\.[0-9]+)*))?$)");
    const QRegularExpressionMatch match = syntax.match(name.toLower());
    QString word = match.captured(1);
    const Version version = Version::leading(match.captured(2));
    const bool isCuda = word == "cuda" || (word.isEmpty() && version.isKnown());
    if (!isCuda) {
        const Catalog catalog = loadCatalog(home);
        if (const Framework *framework = catalog.framework(word))
            word = framework->pipName;
    }

    QList<const Toolkit *> matches;
    for (const Toolkit &toolkit : toolkits) {
        const auto isNamedFramework = [&](const QString &spec) {
            return spec.section("==", 0, 0) == word && Version::leading(spec.section("==", 1)).startsWith(version);
        };
        if (isCuda ? toolkit.cuda.startsWith(version) : std::ranges::any_of(toolkit.frameworks, isNamedFramework))
            matches << &toolkit;
    }
    return matches;
}

} // namespace

Inventory Inventory::read(const Home &home)
{
    Inventory inventory;
    const QList<Place> places = Place::of(home);
    for (const Place &place : places) {
        QString prefix = place.prefix;
        if (!holdsToolkit(prefix))
            prefix = place.isPending ? QString() : renamedFrom(home, prefix, places);
        if (prefix.isEmpty()) {
            // In the home itself, it can only have been deleted.
            if (!place.isPending && (!isInside(place.prefix, home.root()) || !deadLinkIn(place.prefix).isEmpty()))
                inventory.away << place;
            continue;
        }
        try {
            Toolkit &toolkit = inventory.toolkits.emplaceBack(readToolkit(prefix));
            if (const QString former = builtFor(prefix); !former.isEmpty() && !isSamePlace(former, prefix))
                toolkit.movedFrom = former;
        } catch (const Error &error) {
            inventory.unreadable << Unreadable{prefix, error.finding};
        }
    }
    inventory.problems = damagedPointers(home);
    if (const std::optional<Relocation> relocation = Relocation::of(home); relocation && !relocation->isLinked()) {
        inventory.problems << Finding{"home-moved", Severity::Warning,
                                      Tr::tr("%1 was moved or copied from %2, and new shells do not use it yet.")
                                          .arg(home.root(), relocation->former().root()),
                                      relocation->isCopy()
                                          ? Tr::tr("Run \"cudawizard repair\". To give new shells this copy's toolkit, "
                                                   "then run \"cudawizard use NAME\".")
                                          : Fix::running({"cudawizard", "repair"})};
    }
    std::ranges::sort(inventory.toolkits, {}, [](const Toolkit &of) { return std::tuple(of.cuda, of.cudnn, of.name); });
    return inventory;
}

Inventory Inventory::visibleFrom(const Home &home)
{
    std::future<QList<Toolkit>> foreign = std::async(std::launch::async, foreignToolkits);
    Inventory inventory = read(home);
    if (!home.isSystem()) {
        for (Toolkit toolkit : read(Home::system()).toolkits) {
            toolkit.owner = Toolkit::Owner::AllUsers;
            inventory.toolkits << toolkit;
        }
    }
    inventory.toolkits << foreign.get();
    return inventory;
}

const Toolkit *Inventory::named(const QString &name) const
{
    return findIf(toolkits,
                  [&](const Toolkit &toolkit) { return toolkit.name.compare(name, Qt::CaseInsensitive) == 0; });
}

const Toolkit *Inventory::at(const QString &prefix) const
{
    return findIf(toolkits, [&](const Toolkit &toolkit) { return toolkit.prefix == prefix; });
}

const Toolkit &Inventory::find(const Home &home, const QString &name) const
{
    if (const Toolkit *exact = named(name))
        return *exact;
    const QString path = hasFolder(name) ? resolvedPath(name) : QString();
    if (const Toolkit *there = at(path))
        return *there;
    for (const Unreadable &broken : unreadable) {
        if (broken.prefix == path || fileNameOf(broken.prefix) == name)
            throw Error(broken.why);
    }

    QList<const Toolkit *> matches = looseMatches(home, toolkits, name);
    matches = filtered(matches, [&](const Toolkit *each) { return each->owner == matches.first()->owner; });
    if (matches.size() == 1)
        return *matches.first();
    for (const Place &place : matches.isEmpty() ? away : QList<Place>()) {
        if (place.prefix == path || place.name == name || fileNameOf(place.prefix) == name)
            throw Error(awayFinding(place));
    }
    if (matches.size() > 1) {
        throw usageError("ambiguous-toolkit", Tr::tr("\"%1\" fits more than one toolkit.").arg(name),
                         Tr::tr("Name one of: %1").arg(mapped(matches, &Toolkit::name).join(", ")));
    }
    throw usageError("unknown-toolkit", Tr::tr("No installed toolkit is called \"%1\".").arg(name),
                     toolkits.isEmpty() ? Tr::tr("None is installed yet. Start with \"cudawizard install\".")
                                        : Tr::tr("Name one of: %1").arg(mapped(toolkits, &Toolkit::name).join(", ")));
}

QList<Finding> Inventory::findings() const
{
    QList<Finding> findings = mapped(unreadable, [](const Unreadable &broken) {
        return Finding{broken.why.id, Severity::Warning, broken.why.message, broken.why.fix};
    });
    findings << problems << mapped(away, awayFinding);
    for (const Toolkit &toolkit : toolkits) {
        if (const std::optional<Finding> problem = displacementOf(toolkit))
            findings << *problem;
    }
    return findings;
}

Toolkit findUsableToolkit(const Home &home, const QString &name)
{
    // The usual case, which needs no search of the machine.
    if (const Inventory own = Inventory::read(home); own.named(name))
        return *own.named(name);
    const Inventory inventory = Inventory::visibleFrom(home);
    const QString path = hasFolder(name) ? resolvedPath(name) : QString();
    if (!path.isEmpty() && !mapped(inventory.toolkits, &Toolkit::prefix).contains(path)) {
        if (holdsToolkit(path)) {
            Toolkit ofAnotherHome = readToolkit(path);
            ofAnotherHome.owner = Toolkit::Owner::AllUsers;
            return ofAnotherHome;
        }
        if (const std::optional<Toolkit> foreign = foreignToolkitAt(path))
            return *foreign;
    }
    return inventory.find(home, name);
}

Toolkit findOwnToolkit(const Home &home, const QString &name)
{
    Toolkit toolkit = findUsableToolkit(home, name);
    if (toolkit.owner == Toolkit::Owner::Other) {
        throw usageError("not-ours", Tr::tr("cudawizard did not install %1, and never changes it.").arg(toolkit.prefix),
                         Tr::tr("Use the package manager or the installer that put it there."));
    }
    if (toolkit.owner == Toolkit::Owner::AllUsers && !Inventory::read(Home::system()).at(toolkit.prefix)) {
        const std::optional<Home> other = otherHomeOf(home, toolkit.prefix);
        throw usageError("not-ours", Tr::tr("%1 is not among the toolkits of %2.").arg(toolkit.prefix, home.root()),
                         other ? Tr::tr("Run this with CUDAWIZARD_HOME set to %1.").arg(other->root())
                               : Fix::running({"cudawizard", "repair", toolkit.prefix},
                                              Tr::tr("If you moved it there, run this first: %1")));
    }
    if (toolkit.owner == Toolkit::Owner::AllUsers) {
        throw usageError("not-ours", Tr::tr("%1 was installed for all users.").arg(toolkit.name),
                         onWindows ? Tr::tr("Run this as administrator, with --system.")
                                   : Tr::tr("Run this with sudo and --system."));
    }
    return toolkit;
}

} // namespace cudawizard
