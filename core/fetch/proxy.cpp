#include "core/fetch/proxy.h"

#include "core/base/finding.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace cudawizard {
namespace {

/// The first of them that has a value.
QString firstSet(const QStringList &names)
{
    const auto found =
        std::ranges::find_if(names, [](const QString &name) { return !qEnvironmentVariableIsEmpty(name.toLatin1()); });
    return found == names.end() ? QString() : *found;
}

bool isExempt(QString host)
{
    static const QRegularExpression separator("[,\\s]+");
    static const QRegularExpression edgeDots(R"(^\.|\.$)");
    const QString list = qEnvironmentVariable(firstSet({"no_proxy", "NO_PROXY"}).toLatin1()).toLower();
    const QHostAddress address(host.remove(edgeDots));
    return list.trimmed() == "*" || std::ranges::any_of(list.split(separator, Qt::SkipEmptyParts), [&](QString entry) {
               if (address.isNull())
                   return ('.' + host).endsWith('.' + entry.remove(edgeDots));
               return entry.contains('/') ? address.isInSubnet(QHostAddress::parseSubnet(entry))
                                          : address == QHostAddress(entry);
           });
}

} // namespace

std::optional<QUrl> proxyFromEnvironment(const QUrl &address)
{
    // HTTP_PROXY is not read, because a web server sets it from a request's header.
    const QString variable =
        firstSet((address.scheme() == "https" ? QStringList{"https_proxy", "HTTPS_PROXY"} : QStringList{"http_proxy"}) +
                 QStringList{"all_proxy", "ALL_PROXY"});
    if (isExempt(address.host()))
        return QUrl();
    if (variable.isEmpty())
        return firstSet({"http_proxy", "HTTP_PROXY", "https_proxy", "HTTPS_PROXY"}).isEmpty() ? std::nullopt
                                                                                              : std::optional(QUrl());

    const QString value = qEnvironmentVariable(variable.toLatin1()).trimmed();
    QUrl proxy(value.contains("://") ? value : "http://" + value);
    if (!proxy.isValid() || proxy.host().isEmpty() ||
        !QStringList{"http", "socks5", "socks5h"}.contains(proxy.scheme())) {
        throw usageError("bad-proxy",
                         Tr::tr("%1 names no proxy that cudawizard can use, so nothing was requested.").arg(variable),
                         Tr::tr("Write it like http://host:3128 or socks5h://host:1080, or put %1 into no_proxy.")
                             .arg(address.host()));
    }
    constexpr int curlsPort = 1080;
    proxy.setPort(proxy.port(curlsPort));
    return proxy;
}

} // namespace cudawizard
