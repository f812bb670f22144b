#include "core/archive/stored_member.h"

#include "core/base/hash.h"

namespace cudawizard {

StoredMember::StoredMember(QIODevice &file, qint64 size, quint32 crc) : m_file(file), m_unread(size), m_expectedCrc(crc)
{
    QIODevice::open(ReadOnly | Unbuffered);
}

qint64 StoredMember::readData(char *buffer, qint64 capacity)
{
    const qint64 count = m_file.read(buffer, std::min(capacity, m_unread));
    if (count > 0) {
        m_crc = continuedCrc32(m_crc, {buffer, count});
        m_unread -= count;
    }
    return count;
}

} // namespace cudawizard
