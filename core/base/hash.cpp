#include "core/base/hash.h"

#include "core/base/files.h"

#include "core/base/finding.h"

#include <xxhash.h>

namespace cudawizard {
namespace {

template <typename Sink>
void feedFile(Sink &sink, const QString &path, const Job &job)
{
    QFile file(path);
    QByteArray buffer(1 << 18, Qt::Uninitialized);
    qint64 count = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? 0 : -1;
    while (count >= 0 && (count = file.read(buffer.data(), buffer.size())) > 0) {
        job.throwIfCancelled();
        sink.add({buffer.constData(), count});
    }
    if (count < 0)
        throw Error(readError(path, file.errorString()).finding);
}

} // namespace

Checksum Checksum::best(const QString &sha256, const QString &md5)
{
    // The digest becomes a file name in the store, so nothing but hex digits may pass.
    const auto isDigest = [](const QString &text, qsizetype length) {
        return text.size() == length &&
               std::ranges::all_of(text, [](QChar digit) { return std::isxdigit(uchar(digit.toLatin1())) != 0; });
    };
    if (isDigest(sha256, 64))
        return {Kind::Sha256, sha256.toLower()};
    if (isDigest(md5, 32))
        return {Kind::Md5, md5.toLower()};
    return {};
}

void Hasher::addFile(const QString &path, const Job &job)
{
    feedFile(*this, path, job);
}

Checksum checksumOf(const QString &path, Checksum::Kind kind, const Job &job)
{
    Hasher hasher(kind);
    hasher.addFile(path, job);
    return hasher.result();
}

Fingerprint::Fingerprint() : m_state(XXH3_createState(), [](XXH3_state_t *state) { XXH3_freeState(state); })
{
    XXH3_64bits_reset(m_state.get());
}

void Fingerprint::add(QByteArrayView bytes)
{
    XXH3_64bits_update(m_state.get(), bytes.data(), bytes.size());
}

quint64 Fingerprint::result() const
{
    return XXH3_64bits_digest(m_state.get());
}

quint64 Fingerprint::ofBytes(QByteArrayView bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

quint64 Fingerprint::ofFile(const QString &path, const Job &job)
{
    Fingerprint fingerprint;
    feedFile(fingerprint, path, job);
    return fingerprint.result();
}

} // namespace cudawizard
