#include "core/store/relocation.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/store/places.h"
#include "core/store/records.h"

#include <QJsonDocument>

namespace cudawizard {
namespace {

const QString addressHeading = "This is cudawizard's home, which was last used at:\n";

QString recordedAddress(const Home &home)
{
    const QString text = QString::fromUtf8(readFileIfAny(home.address()));
    return text.startsWith(addressHeading) && text.endsWith('\n') ? text.mid(addressHeading.size()).chopped(1)
                                                                  : QString();
}

/// For a home without an address, which is how release 0.1.0 leaves them.
QString inferredAddress(const Home &home)
{
    const QList<Place> places = Place::recordedIn(home);
    for (const Place &place : places) {
        if (builtFor(childOf(home.toolkits(), fileNameOf(place.prefix))) == place.prefix &&
            fileNameOf(parentOf(place.prefix)) == fileNameOf(home.toolkits()))
            return parentOf(parentOf(place.prefix));
    }
    static const QRegularExpression sourcing(R"((?:\[|test) -f (.*))");
    static const QRegularExpression script(R"(^(.*)/(env|ties/\w+/\w+)\.\w+$)");
    const QJsonDocument settings = QJsonDocument::fromJson(readFileIfAny(home.settings()));
    for (const QJsonValue edit : settings["profile_edits"].toArray()) {
        const QString sourced = shellUnquote(sourcing.match(edit["line"].toString()).captured(1));
        if (const QRegularExpressionMatch match = script.match(sourced); match.hasMatch())
            return match.captured(1);
    }
    const QString code = QString::fromUtf8(readFileIfAny(home.startupScript("sh")));
    if (const QString chosen = shellUnquote(code.section("\nexport CUDAWIZARD_HOME=", 1)); !chosen.isEmpty())
        return chosen;
    for (const Home &other : places.isEmpty() ? QList<Home>() : QList{Home::usual(), Home::system()}) {
        if (mapped(Place::recordedIn(other), &Place::prefix).contains(places.first().prefix))
            return other.root();
    }
    return home.root();
}

} // namespace

Relocation::Relocation(const Home &former, const Home &present)
    : m_former(former), m_present(present), m_from(former.root()), m_to(present.root()),
      m_isLinked(isSamePlace(m_from, m_to)),
      m_isCopy(!m_isLinked &&
               (hasAddress(former) || pathExists(former.settings()) || !Place::recordedIn(former).isEmpty()))
{
    while (fileNameOf(m_from) == fileNameOf(m_to) && hasFolder(m_from) && hasFolder(m_to)) {
        m_from = m_from.section('/', 0, -2);
        m_to = m_to.section('/', 0, -2);
    }
}

std::optional<Relocation> Relocation::of(const Home &home)
{
    QString root = recordedAddress(home);
    if (root.isEmpty())
        root = inferredAddress(home);
    return root == home.root() ? std::nullopt : std::optional(Relocation(Home(root), home));
}

std::optional<QString> Relocation::follow(const QString &path) const
{
    if (isInside(path, m_present.root()))
        return path;
    if (isInside(path, m_former.root()))
        return m_present.root() + path.mid(m_former.root().size());
    const QString counterpart = isInside(path, m_from) ? m_to + path.mid(m_from.size()) : QString();
    if (pathExists(counterpart) && (m_isCopy ? !isSamePlace(path, counterpart) : !pathExists(path)))
        return counterpart;
    return m_isCopy ? std::nullopt : std::optional(path);
}

bool hasAddress(const Home &home)
{
    return !recordedAddress(home).isEmpty();
}

void writeAddress(const Home &home)
{
    Owned::marked(home.address(), addressHeading).write((addressHeading + home.root() + '\n').toUtf8());
}

void removeAddress(const Home &home)
{
    if (const std::optional<Owned> address = Owned::ifMarked(home.address(), addressHeading))
        address->remove();
}

} // namespace cudawizard
