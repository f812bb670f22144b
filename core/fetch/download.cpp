#include "core/fetch/download.h"

#include "core/base/address.h"
#include "core/base/files.h"
#include "core/fetch/http.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace cudawizard {
namespace {

constexpr int triesWithoutProgress = 5;
constexpr qint64 largestUnsizedFile = 16'000'000'000;

Error downloadError(const QUrl &url, const QString &problem)
{
    return {"download-failed", Tr::tr("Cannot download %1: %2.").arg(displayUrl(url), problem),
            Tr::tr("Check the network, the proxy and the mirror's address, then run it again: the download resumes.")};
}

/// Gateways answer in a file's place with a login form or a notice. No archive or installer begins like these.
bool isWebPage(QByteArrayView start)
{
    static const QRegularExpression page(R"(\A(\xef\xbb\xbf)?\s*(<[!?a-zA-Z][ -~\s]{4}|\{\s*"\w+"))");
    return QString::fromLatin1(start.first(std::min<qsizetype>(start.size(), 512))).contains(page);
}

bool isPlainText(QByteArrayView start)
{
    return std::ranges::all_of(
               start,
               [](char letter) { return letter >= ' ' || letter == '\n' || letter == '\r' || letter == '\t'; }) &&
           !start.startsWith("#!");
}

QString webPageProblem()
{
    return Tr::tr("the server sent a web page, such as a login form, in its place");
}

/// Waits longer after each failure in a row, and throws when it is time to give up.
class BackOff {
public:
    void reset() { m_failures = 0; }

    void after(const HttpResult &failure, const QUrl &url, Job &job)
    {
        if (!failure.isWorthRetrying || ++m_failures >= triesWithoutProgress)
            throw downloadError(url, failure.problem);
        job.say(Tr::tr("%1: %2; trying again.").arg(url.fileName(), failure.problem));
        job.pause(std::max<std::chrono::milliseconds>(250ms * (1 << m_failures), failure.retryAfter));
    }

private:
    int m_failures = 0;
};

/// The file being downloaded, and the hash of what it holds.
class PartialFile {
public:
    PartialFile(const Download &download, const Job &job)
        : m_expected(download.checksum), m_owned(download.file), m_file(m_owned.path()), m_hasher(m_expected.kind)
    {
        openForWriting(m_file, QIODevice::Append);
        m_size = m_file.size();
        m_hasher.addFile(m_owned.path(), job);
    }
    ~PartialFile()
    {
        m_file.close();
        if (m_size == 0)
            m_owned.removeQuietly();
    }
    Q_DISABLE_COPY_MOVE(PartialFile)

    qint64 size() const { return m_size; }
    Checksum checksum() const { return m_hasher.result(); }
    bool isWhole() const { return checksum() == m_expected; }

    void append(QByteArrayView bytes)
    {
        writeAll(m_file, bytes);
        m_hasher.add(bytes);
        m_size += bytes.size();
    }

    void clear()
    {
        if (!m_file.resize(0))
            throw writeError(m_file.fileName(), m_file.errorString());
        m_hasher = Hasher(m_expected.kind);
        m_size = 0;
    }

private:
    Checksum m_expected;
    Owned m_owned;
    QFile m_file;
    Hasher m_hasher;
    qint64 m_size = 0;
};

} // namespace

qint64 download(const Download &download, Job &job, const std::function<void(qint64)> &onProgress)
{
    PartialFile file(download, job);
    const qint64 limit = download.size.value_or(largestUnsizedFile);
    qint64 transferred = 0;
    qint64 furthest = file.size();
    bool isSecondCopy = false;
    BackOff backOff;

    while (!file.isWhole()) {
        if (file.size() >= limit)
            file.clear();
        HttpRequest request{download.url, file.size()};
        bool hasBody = false;
        request.onStart = [&](qint64 offset, QByteArrayView start) {
            hasBody = true;
            // Before anything of the download is given up. The middle of a runfile may well be text.
            if (isWebPage(start) || (offset == 0 && request.offset > 0 && isPlainText(start)))
                throw downloadError(download.url, webPageProblem());
            // A server that ignores Range sends the whole file.
            if (offset != file.size())
                file.clear();
            return offset == file.size();
        };
        request.onData = [&](QByteArrayView chunk) {
            file.append(chunk);
            transferred += chunk.size();
            onProgress(file.size());
            return file.size() <= limit;
        };
        HttpResult result = httpGet(request, job);
        // A server that announces no length can break off without any error.
        if (result.problem.isEmpty() && file.size() > request.offset && file.size() < download.size)
            result = {result.status, Tr::tr("the connection broke off"), true};
        if (result.problem.isEmpty() && !hasBody && request.offset > 0)
            result = {result.status, Tr::tr("the server's answer is empty"), true};
        if (file.isWhole())
            break;
        if (file.size() > furthest) {
            furthest = file.size();
            backOff.reset();
        }
        const bool rangeIsPastEnd = result.status == 416 && request.offset > 0;
        if (!result.problem.isEmpty() && !rangeIsPastEnd) {
            backOff.after(result, download.url, job);
            continue;
        }

        const Error mismatch = checksumError(displayUrl(download.url), download.checksum, file.checksum());
        file.clear();
        if (std::exchange(isSecondCopy, true))
            throw Error(mismatch);
        job.say(Tr::tr("%1 has the wrong checksum; downloading it once more.").arg(download.url.fileName()));
        furthest = 0;
    }
    return transferred;
}

std::optional<QByteArray> fetchSmallFile(const QUrl &url, Job &job)
{
    if (url.isLocalFile())
        return QFileInfo(url.toLocalFile()).isFile() ? std::optional(readFile(url.toLocalFile())) : std::nullopt;
    for (BackOff backOff;;) {
        QByteArray contents;
        HttpRequest request{url};
        request.onData = [&](QByteArrayView chunk) {
            if (contents.append(chunk).size() > largestInputFile)
                throw downloadError(url, Tr::tr("it is larger than %1").arg(formatBytes(largestInputFile)));
            return true;
        };
        const HttpResult result = httpGet(request, job);
        if (result.problem.isEmpty())
            return contents;
        if (result.status == 404 || result.status == 403)
            return std::nullopt;
        backOff.after(result, url, job);
    }
}

QString whyUnreachable(const QUrl &url, Job &job)
{
    if (url.isLocalFile())
        return QFileInfo::exists(url.toLocalFile()) ? QString() : Tr::tr("there is no such file");
    HttpRequest request{url, 0, 8s};
    bool gotWebPage = false;
    request.onData = [&](QByteArrayView start) {
        gotWebPage = isWebPage(start);
        return false;
    };
    const HttpResult result = httpGet(request, job);
    return gotWebPage ? webPageProblem() : result.problem;
}

Error checksumError(const QString &origin, const Checksum &expected, const Checksum &found)
{
    Error error{
        "checksum-mismatch",
        Tr::tr("%1 has the wrong checksum, and was not installed.\n  expected %2\n  found    %3")
            .arg(origin, expected.hex, found.hex),
        Tr::tr("Try another --mirror or --source. If NVIDIA has corrected its manifest, run \"cudawizard catalog "
               "update\".")};
    error.subject = expected.hex;
    return error;
}

} // namespace cudawizard
