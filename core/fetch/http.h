#pragma once

#include "core/base/job.h"

#include <QUrl>

namespace cudawizard {

struct HttpRequest {
    QUrl url;
    /// Asks for the file from this byte on.
    qint64 offset = 0;
    /// Gives up when nothing arrives for this long.
    std::chrono::milliseconds patience = std::chrono::seconds(30);
    /// Called once before any data, with the offset at which the body really starts, and its first bytes. False ends
    /// the request.
    std::function<bool(qint64 offset, QByteArrayView start)> onStart = {};
    /// False ends the request.
    std::function<bool(QByteArrayView)> onData = {};
};

struct HttpResult {
    int status = 0;
    /// Empty on success, and when a callback ended the request.
    QString problem;
    bool isWorthRetrying = false;
    std::chrono::seconds retryAfter{0};
};

/// One blocking GET that follows redirects and the system's proxy. What a callback throws is passed on.
HttpResult httpGet(const HttpRequest &request, const Job &job);

} // namespace cudawizard
