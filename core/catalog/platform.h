#pragma once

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
    if (QSysInfo::kernelType() == "winnt")
        return arm ? Platform::WindowsArm : Platform::Windows;
    return arm ? Platform::LinuxArmServer : Platform::Linux;
}

} // namespace cudawizard
