#include "core/store/inventory.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/catalog/catalog.h"
#include "core/store/foreign.h"

#include <future>

namespace cudawizard {
namespace {

QString pointerPath(const Home &home, const QString &prefix)
{
    return home.prefixes() + '/' + QString::number(Fingerprint::ofBytes(prefix.toUtf8()), 16) + ".txt";
}

/// "12.9", "cuda-12.9", "cuda==12.9", "tensorflow" or "pytorch==2.1".
QList<const Toolkit *> looseMatches(const QList<Toolkit> &toolkits, const QString &name)
{
    static const QRegularExpression syntax(R"(^(.*?)(?:(?:^|==?|-|/)([0-9]+(?:\.[0-9]+)*))?$)");
    const QRegularExpressionMatch match = syntax.match(name.toLower());
    QString word = match.captured(1);
    const Version version = Version::leading(match.captured(2));
    const bool isCuda = word == "cuda" || (word.isEmpty() && version.isKnown());
    if (!isCuda) {
        const Catalog catalog = Catalog::load();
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

QStringList knownPrefixes(const Home &home)
{
    QStringList prefixes = glob(home.toolkits(), "*");
    for (const QString &pointer : glob(home.prefixes(), "*.txt")) {
        if (const QString prefix = QString::fromUtf8(readFileIfAny(pointer)); !prefix.isEmpty())
            appendOnce(prefixes, prefix);
    }
    return prefixes;
}

void rememberPrefix(const Home &home, const QString &prefix)
{
    writeFile(pointerPath(home, prefix), prefix.toUtf8());
}

void forgetPrefix(const Home &home, const QString &prefix)
{
    removePath(pointerPath(home, prefix));
}

Inventory Inventory::read(const Home &home)
{
    Inventory inventory;
    for (const QString &prefix : knownPrefixes(home)) {
        if (!pathExists(Toolkit::recordFolder(prefix)))
            continue;
        try {
            inventory.toolkits << Toolkit::read(prefix);
        } catch (const Error &error) {
            inventory.unreadable << Unreadable{prefix, error.finding};
        }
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

const Toolkit &Inventory::find(const QString &name) const
{
    if (const Toolkit *exact = named(name))
        return *exact;
    const QString path = hasFolder(name) ? resolvedPath(name) : QString();
    if (const Toolkit *there = findIf(toolkits, [&](const Toolkit &toolkit) { return toolkit.prefix == path; }))
        return *there;
    for (const Unreadable &broken : unreadable) {
        if (broken.prefix == path || fileNameOf(broken.prefix) == name)
            throw Error(broken.why);
    }

    QList<const Toolkit *> matches = looseMatches(toolkits, name);
    matches = filtered(matches, [&](const Toolkit *each) { return each->owner == matches.first()->owner; });
    if (matches.size() == 1)
        return *matches.first();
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
    for (const Toolkit &toolkit : toolkits) {
        if (const std::optional<Finding> missing = toolkit.missingBase())
            findings << *missing;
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
        if (pathExists(Toolkit::recordFolder(path))) {
            Toolkit ofAnotherHome = Toolkit::read(path);
            ofAnotherHome.owner = Toolkit::Owner::AllUsers;
            return ofAnotherHome;
        }
        if (const std::optional<Toolkit> foreign = foreignToolkitAt(path))
            return *foreign;
    }
    return inventory.find(name);
}

Toolkit findOwnToolkit(const Home &home, const QString &name)
{
    Toolkit toolkit = findUsableToolkit(home, name);
    if (toolkit.owner == Toolkit::Owner::Other) {
        throw usageError("not-ours", Tr::tr("cudawizard did not install %1, and never changes it.").arg(toolkit.prefix),
                         Tr::tr("Use the package manager or the installer that put it there."));
    }
    if (toolkit.owner == Toolkit::Owner::AllUsers) {
        throw usageError("not-ours", Tr::tr("%1 was installed for all users.").arg(toolkit.name),
                         onWindows ? Tr::tr("Run this as administrator, with --system.")
                                   : Tr::tr("Run this with sudo and --system."));
    }
    return toolkit;
}

} // namespace cudawizard
