#include "core/store/records.h"

#include "core/base/files.h"
#include "core/store/record_format.h"

#include <QDir>
#include <QJsonDocument>
#include <QMutex>

namespace cudawizard {
namespace {

std::optional<QList<Entry>> soundFileList(const QString &prefix)
try {
    return readEntries(childOf(prefix, record::files));
} catch (const Error &error) {
    if (error.finding.id != damagedRecordId)
        throw;
    return std::nullopt;
}

QString deletingByHand(const QString &prefix)
{
    return Tr::tr("Its files can no longer be told from yours. Delete %1 yourself, then install it again.").arg(prefix);
}

} // namespace

bool holdsToolkit(const QString &prefix)
{
    return pathExists(prefix + '/' + record::toolkit) ||
           (pathExists(prefix + '/' + record::files) && !pathExists(prefix + '/' + record::removed));
}

Toolkit readToolkit(const QString &prefix)
{
    const QString path = childOf(prefix, record::toolkit);
    const QByteArray text = readFileIfAny(path);
    // An install reads every record before it takes the lock and again after, and parsing is most of the cost.
    static QHash<QString, std::pair<QByteArray, Toolkit>> parsed;
    static QMutex mutex;
    const QMutexLocker locker(&mutex);
    if (const auto known = parsed.constFind(prefix); known != parsed.cend() && known->first == text)
        return known->second;
    const QJsonObject json = QJsonDocument::fromJson(text).object();
    requireKnownFormat(json, recordFormat, path);
    Toolkit toolkit = toolkitFromRecord(json);
    toolkit.prefix = prefix;
    if (json["format"] != recordFormat || toolkit.name.isEmpty() || !toolkit.isComplete()) {
        throw Error(
            damagedRecordId, Tr::tr("The record %1 is missing or damaged.").arg(path),
            soundFileList(prefix)
                ? Fix::running({"cudawizard", "uninstall", prefix},
                               Tr::tr("Restore it from a backup, or remove the toolkit and install it again: %1"))
                : deletingByHand(prefix));
    }
    parsed[prefix] = {text, toolkit};
    return toolkit;
}

QList<Entry> readFileList(const QString &prefix)
{
    if (const std::optional<QList<Entry>> entries = soundFileList(prefix))
        return *entries;
    const bool hasRecord = QJsonDocument::fromJson(readFileIfAny(childOf(prefix, record::toolkit))).isObject();
    throw Error(damagedRecordId,
                Tr::tr("The list of files %1 is missing or damaged.").arg(childOf(prefix, record::files)),
                hasRecord ? Fix::running({"cudawizard", "repair", prefix}, Tr::tr("Make it anew with: %1"))
                          : deletingByHand(prefix));
}

ListedTree toolkitTree(const QString &prefix, const QList<Entry> &entries)
{
    return {prefix, entries, {record::toolkit, record::home, record::nextFiles, record::files, record::removed}};
}

QString builtFor(const QString &prefix)
{
    const QByteArray script = readFileIfAny(prefix + (onWindows ? "/activate.ps1" : "/activate.sh"));
    if (onWindows) {
        static const QRegularExpression root(R"re(\nSwitch-Variable CUDA_HOME '' "(.*)"\n)re");
        static const QRegularExpression letter(R"(\$\(\[char\](\d+)\)|`?(.))");
        QString path;
        for (const QRegularExpressionMatch &match : letter.globalMatch(root.match(script).captured(1)))
            path += match.hasCaptured(2) ? match.captured(2) : QChar(match.captured(1).toInt());
        return QDir::fromNativeSeparators(path);
    }
    const QByteArrayView start = "\n_cudawizard_switch CUDA_HOME '' ";
    const qsizetype at = script.indexOf(start);
    return at < 0 ? QString() : shellUnquote(QString::fromUtf8(script.mid(at + start.size())));
}

std::optional<Finding> missingBaseOf(const Toolkit &toolkit)
{
    // On Windows it holds copies.
    if (toolkit.base.isEmpty() || onWindows || pathExists(toolkit.base))
        return std::nullopt;
    return Finding{"base-missing", Severity::Warning,
                   Tr::tr("%1 builds on %2, which is no longer there.").arg(toolkit.name, toolkit.base),
                   Tr::tr("Bring that folder back, or uninstall this toolkit and install it without --base.")};
}

std::optional<Finding> displacementOf(const Toolkit &toolkit)
{
    if (toolkit.movedFrom.isEmpty())
        return missingBaseOf(toolkit);
    return Finding{"toolkit-moved", Severity::Warning,
                   Tr::tr("%1 was moved or copied to %2, and its scripts still name %3.")
                       .arg(toolkit.name, toolkit.prefix, toolkit.movedFrom),
                   Fix::running({"cudawizard", "repair", toolkit.name})};
}

qint64 bytesUsedBy(const Toolkit &toolkit)
{
    qint64 bytes = 0;
    try {
        for (const Entry &entry : readFileList(toolkit.prefix))
            bytes += entry.size;
    } catch (const Error &) {
        // Verify says what is wrong with it.
    }
    return bytes;
}

} // namespace cudawizard
