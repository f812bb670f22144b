#pragma once

#include <QtGlobal>

namespace cudawizard {

/// How many downloads run at once. On a fast link that is already full, more of them only make all end late, and
/// leave the cores with nothing to unpack until then.
class Lanes {
public:
    static constexpr int most = 4;

    int count() const { return m_count; }

    /// Takes the speed of all downloads together since the last call.
    void observe(double bytesPerSecond)
    {
        constexpr double fastLink = 30e6;
        constexpr double worthwhileGain = 1.3;
        if (bytesPerSecond < fastLink || (!m_isFull && bytesPerSecond > m_before * worthwhileGain)) {
            m_count = qMin(m_count + 1, most);
            m_before = bytesPerSecond;
            m_isFull = m_count == most && bytesPerSecond >= fastLink;
        } else if (!m_isFull) {
            --m_count;
            m_isFull = true;
        }
    }

private:
    int m_count = 1;
    double m_before = 0;
    bool m_isFull = false;
};

} // namespace cudawizard
