#pragma once

#include "core/base/system.h"

#include <QLibrary>

namespace cudawizard {

/// Calls into NVML, libcuda or NVRTC without their headers. All their functions return 0 for success.
class NvidiaLibrary {
public:
    static constexpr int missingFunction = -1;

    explicit NvidiaLibrary(const QString &name) : m_library(name) { m_library.load(); }

    bool isLoaded() const { return m_library.isLoaded(); }
    QString problem() const { return m_library.errorString(); }

    /// The arguments must have exactly the types that the function takes.
    template <typename... Arguments>
    int call(const char *function, Arguments... arguments)
    {
        const auto address = reinterpret_cast<void *>(m_library.resolve(function));
        return address ? reinterpret_cast<int (*)(Arguments...)>(address)(arguments...) : missingFunction;
    }

private:
    QLibrary m_library;
};

// Never the unversioned names, which may be a toolkit's stubs.
inline constexpr auto nvmlName = onWindows ? "nvml.dll" : "libnvidia-ml.so.1";
inline constexpr auto libcudaName = onWindows ? "nvcuda.dll" : "libcuda.so.1";

inline constexpr int capabilityMajorAttribute = 75;
inline constexpr int capabilityMinorAttribute = 76;

} // namespace cudawizard
