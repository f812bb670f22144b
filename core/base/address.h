#pragma once

#include <QUrl>

namespace cudawizard {

/// A mirror as users give it: an http, https or file URL, or a folder.
QUrl mirrorUrl(const QString &mirror);
QUrl urlBelow(QUrl server, const QString &path);
/// For messages and records: a folder's path, or a URL without credentials.
QString displayUrl(const QUrl &url);

} // namespace cudawizard
