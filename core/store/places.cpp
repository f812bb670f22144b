#include "core/store/places.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/store/records.h"
#include "core/store/relocation.h"

namespace cudawizard {
namespace {

/// A pointer holds the prefix, and on a second line the name. It is called after the fingerprint of the first, which
/// tells it from any other file.
QString pointerPath(const Home &home, const QString &prefix, bool isPending)
{
    return home.prefixes() + '/' + QString::number(Fingerprint::ofBytes(prefix.toUtf8()), 16) +
           (isPending ? ".pending" : ".txt");
}

Owned pointerFile(const Home &home, const QString &prefix, bool isPending)
{
    return Owned::marked(pointerPath(home, prefix, isPending), prefix);
}

void writePointer(const Home &home, const Place &place)
{
    pointerFile(home, place.prefix, place.isPending).write((place.prefix + '\n' + place.name).toUtf8());
}

/// With the prefix as it was recorded.
QList<Place> pointersTo(const Home &home, const QString &prefix)
{
    return filtered(Place::recordedIn(home), [&](const Place &each) { return resolvedPath(each.prefix) == prefix; });
}

} // namespace

QList<Place> Place::recordedIn(const Home &home)
{
    QList<Place> places;
    for (const QString &pointer : glob(home.prefixes(), "*.*")) {
        const QString text = QString::fromUtf8(readFileIfAny(pointer));
        const Place place{text.section('\n', 0, 0), text.section('\n', 1), pointer.endsWith(".pending"), pointer};
        if (pointer == pointerPath(home, place.prefix, place.isPending))
            places << place;
    }
    return places;
}

QList<Place> Place::of(const Home &home)
{
    const std::optional<Relocation> relocation = Relocation::of(home);
    QList<Place> places;
    const auto add = [&](Place place) {
        const bool isInHome = isInside(place.prefix, home.root());
        place.prefix = resolvedPath(place.prefix);
        // A copy has the links of its original too.
        if (relocation && relocation->isCopy() && isInHome && !isInside(place.prefix, home.root()))
            return;
        if (!isInside(place.prefix, home.root()) && otherHomeOf(home, place.prefix))
            return;
        if (Place *same = findIf(places, [&](const Place &other) { return other.prefix == place.prefix; }))
            same->isPending &= place.isPending;
        else
            places << place;
    };
    for (Place place : recordedIn(home)) {
        const std::optional<QString> now = relocation ? relocation->follow(place.prefix) : place.prefix;
        // Outside the home, only a toolkit that says so has come along.
        if (!now || (*now != place.prefix && !isInside(*now, home.root()) && builtFor(*now) != place.prefix))
            continue;
        place.prefix = *now;
        add(place);
    }
    // A toolkit in its usual place needs no pointer, since its record names that place.
    for (const QString &folder : glob(home.toolkits(), "*")) {
        if (findIf(places, [&](const Place &each) { return each.prefix == folder; }))
            continue;
        try {
            if (holdsToolkit(folder) && readToolkit(folder).name == fileNameOf(folder))
                add({folder, fileNameOf(folder)});
        } catch (const Error &) {
            continue;
        }
    }
    return places;
}

std::optional<Home> otherHomeOf(const Home &home, const QString &prefix)
{
    const QString named = QString::fromUtf8(readFileIfAny(childOf(prefix, record::home)));
    // One that was moved out of its home and linked back still names its place in there.
    for (const QString &root : named.isEmpty()
                                   ? QStringList{parentOf(parentOf(prefix)), parentOf(parentOf(builtFor(prefix)))}
                                   : QStringList{named}) {
        if (!isSamePlace(root, home.root()) && !pointersTo(Home(root), prefix).isEmpty())
            return Home(root);
    }
    return std::nullopt;
}

QList<Finding> damagedPointers(const Home &home)
{
    static const QRegularExpression pointerName(R"(/[0-9a-f]{14,16}\.txt$)");
    const QStringList sound = mapped(Place::recordedIn(home), &Place::pointer);
    QList<Finding> findings;
    for (const QString &path : glob(home.prefixes(), "*.txt").filter(pointerName)) {
        if (!sound.contains(path))
            findings << Finding{damagedRecordId, Severity::Warning,
                                Tr::tr("The record %1 is missing or damaged.").arg(path),
                                Tr::tr("Delete it. If a toolkit is missing from the list, run \"cudawizard repair\" "
                                       "with that toolkit's folder.")};
    }
    return findings;
}

void expectPlace(const Home &home, const QString &prefix, const QString &name)
{
    if (pointersTo(home, prefix).isEmpty())
        writePointer(home, {prefix, name, true});
}

void rememberPlace(const Home &home, const QString &prefix, const QString &name)
{
    writePointer(home, {prefix, name, false});
    pointerFile(home, prefix, true).remove();
}

void markPlaceAsPending(const Home &home, const QString &prefix)
{
    for (const Place &place : pointersTo(home, prefix))
        pointerFile(home, place.prefix, place.isPending).moveOver(pointerFile(home, place.prefix, true));
}

void forgetPlace(const Home &home, const QString &prefix)
{
    for (const Place &place : pointersTo(home, prefix))
        pointerFile(home, place.prefix, place.isPending).remove();
}

void settlePlaces(const Home &home)
{
    const QList<Place> before = Place::recordedIn(home);
    const QList<Place> now = Place::of(home);
    for (const Place &place : now) {
        writePointer(home, place);
        const QString mark = childOf(place.prefix, record::home);
        if (pathExists(mark) ||
            (!isInside(place.prefix, home.root()) && holdsToolkit(place.prefix) && mayWriteIn(parentOf(mark))))
            Owned::marked(mark, "/").write(home.root().toUtf8());
    }
    for (const Place &place : before) {
        if (!mapped(now, &Place::prefix).contains(place.prefix))
            pointerFile(home, place.prefix, place.isPending).remove();
    }
}

} // namespace cudawizard
