#pragma once

#include "core/base/system.h"
#include "core/base/text.h"

#include <QSysInfo>

namespace cudawizard {

/// In NVIDIA's terms, where linux-sbsa is an Arm server and linux-aarch64 a Jetson.
enum class Platform { Linux, LinuxArmServer, Jetson, Windows, WindowsArm };
inline const Names<Platform> platformName{{Platform::Linux, "linux-x86_64"},
                                          {Platform::LinuxArmServer, "linux-sbsa"},
                                          {Platform::Jetson, "linux-aarch64"},
                                          {Platform::Windows, "windows-x86_64"},
                                          {Platform::WindowsArm, "windows-arm64"}};

inline bool isWindows(Platform platform)
{
    return platform == Platform::Windows || platform == Platform::WindowsArm;
}

/// Cannot tell a Jetson from an Arm server; detection does.
inline Platform hostPlatform()
{
    const bool arm = QSysInfo::buildCpuArchitecture() == "arm64";
    if (onWindows)
        return arm ? Platform::WindowsArm : Platform::Windows;
    return arm ? Platform::LinuxArmServer : Platform::Linux;
}

/// The file name of cuDNN's main library, or with a `part` such as "_ops" or "_*", of others. "?" is any major.
inline QString cudnnLibrary(const QString &major, Platform platform, const QString &part = {})
{
    return isWindows(platform) ? "cudnn" + part + "64_" + major + ".dll" : "libcudnn" + part + ".so." + major;
}

} // namespace cudawizard
