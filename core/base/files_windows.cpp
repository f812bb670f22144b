#include "core/base/files.h"
#include "core/base/overwrite.h"
#include "core/base/win32_windows.h"
#include <QDateTime>
#include <QUuid>

namespace cudawizard {
namespace {

constexpr auto asidePrefix = ".cudawizard-in-use-";

Error lastError(const QString &path)
{
    const DWORD code = GetLastError();
    Error error = writeError(path, qt_error_string(int(code)).remove(QRegularExpression(R"(\.\s*$)")));
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED)
        error.finding.fix = Tr::tr(
            "Close the programs and terminals that use that folder, and check its permissions. Then run this again.");
    return error;
}

DWORD attributesOf(const QString &path)
{
    return GetFileAttributesW(wide(longPath(path)));
}

/// A read-only file cannot be deleted. All its hard links share that attribute, so it is set again for them.
bool deleteOnce(const QString &path)
{
    const Handle file = openPath(path, DELETE | FILE_WRITE_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    if (!file)
        return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
    const auto setAttributes = [&](DWORD attributes) {
        FILE_BASIC_INFO info{};
        info.FileAttributes = attributes;
        SetFileInformationByHandle(file.get(), FileBasicInfo, &info, sizeof info);
    };
    const DWORD attributes = attributesOf(path);
    const bool isReadOnly = (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    if (isReadOnly)
        setAttributes(FILE_ATTRIBUTE_NORMAL);
    // This frees the name even while a scanner has the file open. Only NTFS has it, and MinGW's headers lack the names.
    constexpr auto fileDispositionInfoEx = FILE_INFO_BY_HANDLE_CLASS(21);
    constexpr DWORD deleteFlag = 1, posixSemanticsFlag = 2;
    DWORD atOnce = deleteFlag | posixSemanticsFlag;
    FILE_DISPOSITION_INFO doomed{TRUE};
    const bool isDeleted = SetFileInformationByHandle(file.get(), fileDispositionInfoEx, &atOnce, sizeof atOnce) ||
                           SetFileInformationByHandle(file.get(), FileDispositionInfo, &doomed, sizeof doomed);
    const DWORD reason = GetLastError();
    if (isReadOnly)
        setAttributes(attributes);
    SetLastError(reason);
    return isDeleted;
}

bool deleteOrMoveAside(const QString &path, const QString &aside)
{
    if (isRealFolder(path))
        return deleteOnce(path);
    const QString spare = aside + '/' + asidePrefix + QUuid::createUuid().toString(QUuid::Id128);
    return patiently([&] { return deleteOnce(path) || MoveFileExW(wide(longPath(path)), wide(longPath(spare)), 0); });
}

void removeTree(const QString &path, const QString &aside)
{
    const bool isFolder = isRealFolder(path);
    for (const QString &child : isFolder ? glob(path, "*") + glob(path, ".*") : QStringList())
        removeTree(child, aside);
    // A folder stays full for as long as a scanner has one of its deleted files open.
    if (isFolder ? !patiently([&] { return deleteOnce(path); }) : !deleteOrMoveAside(path, aside))
        throw lastError(path);
}

} // namespace

void makeFolder(const QString &path)
{
    if (QFileInfo(path).isDir())
        return;
    if (parentOf(path) != path)
        makeFolder(parentOf(path));
    if (!CreateDirectoryW(wide(longPath(path)), nullptr) &&
        (GetLastError() != ERROR_ALREADY_EXISTS || !QFileInfo(path).isDir()))
        throw lastError(path);
}

void makeLink(const QString &, const QString &path)
{
    throw writeError(path, Tr::tr("it is a symbolic link, which no package for Windows has"));
}

void renamePath(const QString &from, const QString &to)
{
    const DWORD flags = isRealFolder(from) ? 0 : MOVEFILE_REPLACE_EXISTING;
    // A process holds its working folder open.
    if (isInside(QDir::currentPath(), from))
        QDir::setCurrent(parentOf(from));
    if (!patiently([&] { return MoveFileExW(wide(longPath(from)), wide(longPath(to)), flags); }))
        throw lastError(flags == 0 ? from : to);
}

void removePath(const QString &path)
{
    removeTree(path, parentOf(path));
}

void clearSetAside(const QString &folder)
{
    for (const QString &file : glob(folder, asidePrefix + QString('*')))
        deleteOnce(file);
}

void removeIfPossible(const QString &path, const QString &aside)
{
    deleteOrMoveAside(path, aside);
}

bool makeHardLink(const QString &from, const QString &to)
{
    return CreateHardLinkW(wide(longPath(to)), wide(longPath(from)), nullptr);
}

void shareFile(const QString &from, const QString &to, bool &mayClone, bool mayLink)
{
    mayClone = false;
    if (!patiently([&] {
            return (mayLink && makeHardLink(from, to)) || CopyFileW(wide(longPath(from)), wide(longPath(to)), TRUE);
        }))
        throw lastError(to);
}

bool mayWriteIn(const QString &folder)
{
    return openPath(folder, FILE_ADD_SUBDIRECTORY) != nullptr;
}

std::optional<qint64> freeSpace(const QString &path)
{
    ULARGE_INTEGER available{};
    const QString folder = QDir::toNativeSeparators(nearestExistingFolder(path) + '/');
    return GetDiskFreeSpaceExW(wide(folder), &available, nullptr, nullptr) ? std::optional(qint64(available.QuadPart))
                                                                           : std::nullopt;
}

bool pathExists(const QString &path)
{
    return !path.isEmpty() && attributesOf(path) != INVALID_FILE_ATTRIBUTES;
}

bool isRealFolder(const QString &path)
{
    // A junction has both, and so has what is not there.
    return (attributesOf(path) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) == FILE_ATTRIBUTE_DIRECTORY;
}

QString linkTarget(const QString &path)
{
    return QFileInfo(path).isSymbolicLink() ? QFileInfo(path).symLinkTarget() : QString();
}

QString resolvedPath(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QString folder = nearestExistingFolder(absolute);
    std::vector<wchar_t> name(1 << 15);
    const Handle opened = openPath(folder, 0);
    const DWORD length = opened ? GetFinalPathNameByHandleW(opened.get(), name.data(), DWORD(name.size()), 0) : 0;
    if (length == 0 || length >= name.size())
        return absolute;
    const QString real = QString::fromWCharArray(name.data(), length).replace(R"(\\?\UNC)", R"(\)").remove(R"(\\?\)");
    return QDir::cleanPath(real + '/' + absolute.mid(folder.size()));
}

std::optional<FileStatus> fileStatus(const QString &path)
{
    const QFileInfo info(path);
    if (!info.isFile() || !info.isReadable())
        return std::nullopt;
    return FileStatus{info.size(), info.lastModified().toSecsSinceEpoch(), true};
}

FileIdentity fileIdentity(const QString &path)
{
    BY_HANDLE_FILE_INFORMATION info{};
    if (const Handle file = openPath(path, 0))
        GetFileInformationByHandle(file.get(), &info);
    return {{info.dwVolumeSerialNumber, quint64(info.nFileIndexHigh) << 32 | info.nFileIndexLow}, info.nNumberOfLinks};
}

} // namespace cudawizard
