#pragma once

#include <QIODevice>

namespace cudawizard {

/// An uncompressed member of a zip, read from where the zip's file stands.
/// QuaZip would copy these byte by byte, and sum them with zlib, which is slower than libdeflate.
class StoredMember : public QIODevice {
public:
    StoredMember(QIODevice &file, qint64 size, quint32 crc);

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_unread + QIODevice::bytesAvailable(); }
    /// All was read, and its CRC is right.
    bool wasIntact() const { return m_unread == 0 && m_crc == m_expectedCrc; }

protected:
    qint64 readData(char *buffer, qint64 capacity) override;
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QIODevice &m_file;
    qint64 m_unread;
    quint32 m_expectedCrc;
    quint32 m_crc = 0;
};

} // namespace cudawizard
