#include "core/install/prefix_check.h"

#include "core/base/files.h"
#include "core/store/places.h"
#include "core/store/records.h"

#include <QDir>

namespace cudawizard {

void checkPrefix(const Toolkit &toolkit, const Home &home, const Request &request)
{
    const QString &prefix = toolkit.prefix;
    const auto refuse = [](const QString &message) {
        return usageError("bad-prefix", message, Tr::tr("Choose a new or empty folder with --prefix."));
    };
    if (isWindows(toolkit.platform) != isWindows(hostPlatform()))
        return;
    if (!QDir::isAbsolutePath(prefix))
        throw refuse(Tr::tr("%1 is a Windows path, and this is not Windows.").arg(prefix));
    // The registry has no way to write these as text.
    if (onWindows && (prefix.contains(';') || prefix.count('%') > 1))
        throw refuse(Tr::tr("%1 cannot go on Path, because it has a semicolon or percent signs in it.").arg(prefix));
    if (prefix.contains(QDir::listSeparator()) || prefix.contains('\n'))
        throw refuse(Tr::tr("%1 cannot go on PATH, because it has a colon or a line break in it.").arg(prefix));
    requireReachable(prefix);
    for (QString above = parentOf(prefix); !QFileInfo(above).isDir() && above != parentOf(above);
         above = parentOf(above)) {
        if (pathExists(above))
            throw refuse(Tr::tr("%1 is in use, and is not a toolkit of ours. It is left untouched.").arg(above));
    }
    for (const Toolkit &other : request.installed) {
        if (other.prefix != prefix && (isInside(prefix, other.prefix) || isInside(other.prefix, prefix)))
            throw refuse(Tr::tr("%1 overlaps the toolkit %2.").arg(prefix, other.prefix));
    }
    if (!toolkit.base.isEmpty() && (isInside(prefix, toolkit.base) || isInside(toolkit.base, prefix)))
        throw refuse(Tr::tr("%1 overlaps the toolkit %2.").arg(prefix, toolkit.base));
    if (holdsToolkit(prefix)) {
        if (const std::optional<Home> other = otherHomeOf(home, prefix))
            throw refuse(Tr::tr("%1 is a toolkit of the home %2. It is left untouched.").arg(prefix, other->root()));
        // Each of these throws if it is damaged.
        if (!findIf(request.installed, [&](const Toolkit &each) { return each.prefix == prefix; }))
            readToolkit(prefix);
        readFileList(prefix);
    }
    // In our own folder, what the user left of an earlier toolkit is shared with the new one.
    const bool isFree =
        !pathExists(prefix) ||
        (QFileInfo(prefix).isDir() &&
         (childrenOf(prefix).isEmpty() || (request.options.prefix.isEmpty() && !pathExists(toolkit.nvccPath()))));
    if (isInside(home.root(), prefix) ||
        !(isFree || holdsToolkit(prefix) || pathExists(childOf(prefix, record::nextFiles)) ||
          pathExists(childOf(prefix, record::removed))))
        throw refuse(Tr::tr("%1 is in use, and is not a toolkit of ours. It is left untouched.").arg(prefix));
}

} // namespace cudawizard
