#include "core/base/hash.h"
#include "core/base/win32_windows.h"
#include <bcrypt.h>
#include <zlib.h>

namespace cudawizard {

Hasher::Hasher(Checksum::Kind kind) : m_kind(kind), m_state(nullptr, [](State *state) { BCryptDestroyHash(state); })
{
    const auto open = [](const wchar_t *name) {
        BCRYPT_ALG_HANDLE algorithm = nullptr;
        BCryptOpenAlgorithmProvider(&algorithm, name, nullptr, 0);
        return algorithm;
    };
    static BCRYPT_ALG_HANDLE md5 = open(BCRYPT_MD5_ALGORITHM);
    static BCRYPT_ALG_HANDLE sha256 = open(BCRYPT_SHA256_ALGORITHM);
    BCRYPT_HASH_HANDLE hash = nullptr;
    BCryptCreateHash(kind == Checksum::Kind::Md5 ? md5 : sha256, &hash, nullptr, 0, nullptr, 0, 0);
    m_state.reset(hash);
}

void Hasher::add(QByteArrayView bytes)
{
    BCryptHashData(m_state.get(), reinterpret_cast<UCHAR *>(const_cast<char *>(bytes.data())), ULONG(bytes.size()), 0);
}

Checksum Hasher::result() const
{
    BCRYPT_HASH_HANDLE copy = nullptr;
    BCryptDuplicateHash(m_state.get(), &copy, nullptr, 0, 0);
    QByteArray digest(m_kind == Checksum::Kind::Md5 ? 16 : 32, '\0');
    BCryptFinishHash(copy, reinterpret_cast<UCHAR *>(digest.data()), ULONG(digest.size()), 0);
    BCryptDestroyHash(copy);
    return {m_kind, digest.toHex()};
}

quint32 continuedCrc32(quint32 crc, QByteArrayView bytes)
{
    return crc32_z(crc, reinterpret_cast<const Bytef *>(bytes.data()), bytes.size());
}

} // namespace cudawizard
