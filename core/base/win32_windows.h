#pragma once

#include <QDir>

#include <memory>

#include <windows.h>

namespace cudawizard {

/// Valid for as long as the text is.
inline const wchar_t *wide(const QString &text)
{
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

/// The form of a path that may be longer than 260 characters, whatever the system's policy.
inline QString longPath(const QString &path)
{
    const QString absolute = QDir::toNativeSeparators(QDir::cleanPath(QDir().absoluteFilePath(path)));
    return absolute.startsWith(R"(\\)") ? R"(\\?\UNC)" + absolute.mid(1) : R"(\\?\)" + absolute;
}

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Null for either of the values by which Windows reports a failure.
inline Handle owned(HANDLE handle)
{
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

/// Opens a file or folder without keeping others from it.
inline Handle openPath(const QString &path, DWORD access, DWORD flags = 0)
{
    return owned(CreateFileW(wide(longPath(path)), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                             nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr));
}

} // namespace cudawizard
