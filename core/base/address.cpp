#include "core/base/address.h"

#include "core/base/finding.h"

#include <QFileInfo>

namespace cudawizard {

QUrl mirrorUrl(const QString &mirror)
{
    if (!mirror.contains("://"))
        return QUrl::fromLocalFile(QFileInfo(mirror).absoluteFilePath());
    const QUrl url(mirror);
    const bool isWeb = (url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty();
    if (!url.isValid() || !(isWeb || url.isLocalFile())) {
        throw usageError("bad-mirror", Tr::tr("\"%1\" is not a mirror's address.").arg(withoutCredentials(mirror)),
                         Tr::tr("Give a folder, or a URL that starts with http:// or https://."));
    }
    return url;
}

QUrl urlBelow(QUrl server, const QString &path)
{
    const QString folder = server.path();
    server.setPath(folder + (folder.endsWith('/') ? "" : "/") + path);
    return server;
}

QString displayUrl(const QUrl &url)
{
    return url.isLocalFile() ? url.toLocalFile() : withoutCredentials(url.toString(QUrl::RemoveUserInfo));
}

} // namespace cudawizard
