#include "core/base/hash.h"

#include <libdeflate.h>
#include <openssl/evp.h>

namespace cudawizard {

Hasher::Hasher(Checksum::Kind kind)
    : m_kind(kind), m_state(EVP_MD_CTX_new(), [](State *state) { EVP_MD_CTX_free(state); })
{
    EVP_DigestInit(m_state.get(), kind == Checksum::Kind::Md5 ? EVP_md5() : EVP_sha256());
}

void Hasher::add(QByteArrayView bytes)
{
    EVP_DigestUpdate(m_state.get(), bytes.data(), bytes.size());
}

Checksum Hasher::result() const
{
    const Hasher copy(m_kind);
    EVP_MD_CTX_copy(copy.m_state.get(), m_state.get());
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned length = 0;
    EVP_DigestFinal(copy.m_state.get(), digest.data(), &length);
    return {m_kind, QByteArrayView(digest.data(), length).toByteArray().toHex()};
}

quint32 continuedCrc32(quint32 crc, QByteArrayView bytes)
{
    return libdeflate_crc32(crc, bytes.data(), bytes.size());
}

} // namespace cudawizard
