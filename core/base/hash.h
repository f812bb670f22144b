#pragma once

#include "core/base/job.h"
#include "core/base/system.h"

#include <memory>

struct evp_md_ctx_st;
struct XXH3_state_s;

namespace cudawizard {

/// A published checksum. MD5 serves only where NVIDIA gives nothing else.
struct Checksum {
    enum class Kind { Sha256, Md5 };

    Kind kind = Kind::Sha256;
    /// Lower case. Empty when none is known.
    QString hex;

    /// The better of the two. Text that is not a digest of the right length counts as absent.
    static Checksum best(const QString &sha256, const QString &md5);
    bool isKnown() const { return !hex.isEmpty(); }
    bool operator==(const Checksum &) const = default;
};

class Hasher {
public:
    explicit Hasher(Checksum::Kind kind);
    void add(QByteArrayView bytes);
    void addFile(const QString &path, const Job &job);
    /// Of all that was added so far; more may follow.
    Checksum result() const;

private:
    Checksum::Kind m_kind;
    /// OpenSSL's context, or CNG's handle.
    using State = std::conditional_t<onWindows, void, evp_md_ctx_st>;
    std::unique_ptr<State, void (*)(State *)> m_state;
};

Checksum checksumOf(const QString &path, Checksum::Kind kind, const Job &job);

quint32 continuedCrc32(quint32 crc, QByteArrayView bytes);

/// Notices damage to an unpacked file. XXH3, since SHA-256 over every file would cost a quarter of an install.
class Fingerprint {
public:
    Fingerprint();
    void add(QByteArrayView bytes);
    quint64 result() const;

    static quint64 ofBytes(QByteArrayView bytes);
    static quint64 ofFile(const QString &path, const Job &job);

private:
    std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s *)> m_state;
};

} // namespace cudawizard
