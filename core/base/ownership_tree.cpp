#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/lists.h"
#include "core/base/overwrite.h"
#include "core/base/ownership.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cudawizard {
namespace {

constexpr auto usersSuffix = ".yours";

/// Whether a person may have written what this file holds.
bool isText(const QString &path)
{
    static const QRegularExpression library(R"(\.(so(\.\d+)*|a|dll|lib)$)");
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(8192) : QByteArray();
    const bool isUtf16 = start.startsWith("\xff\xfe");
    return !path.contains(library) && !start.isEmpty() && (isUtf16 || !start.contains('\0'));
}

// On Linux these use the standard library, so that names which are not UTF-8 survive. On Windows every name fits a
// QString, and that library misreads long paths.
using RawPath = std::filesystem::path;

QString textOf(const RawPath &path)
{
    if constexpr (onWindows)
        return QString::fromStdU16String(path.generic_u16string());
    return QString::fromStdString(path.generic_string());
}

std::filesystem::file_status rawStatus(const RawPath &path)
{
    using Type = std::filesystem::file_type;
    if constexpr (onWindows)
        return std::filesystem::file_status(isRealFolder(textOf(path)) ? Type::directory
                                            : pathExists(textOf(path)) ? Type::regular
                                                                       : Type::not_found);
    std::error_code ignored;
    return std::filesystem::symlink_status(path, ignored);
}

std::vector<RawPath> rawNamesIn(const RawPath &folder)
{
    std::vector<RawPath> names;
    if constexpr (onWindows) {
        for (const QString &name : childrenOf(textOf(folder)))
            names.push_back(native(name));
    } else {
        std::error_code ignored;
        for (const auto &child : std::filesystem::directory_iterator(folder, ignored))
            names.push_back(child.path().filename());
    }
    return names;
}

void rawMove(const RawPath &from, const RawPath &to)
{
    namespace fs = std::filesystem;
    if constexpr (onWindows)
        return renamePath(textOf(from), textOf(to));
    std::error_code failure;
    const fs::file_status status = rawStatus(from);
    // Moving a folder rewrites its "..".
    if (fs::is_directory(status))
        fs::permissions(from, fs::perms::owner_write, fs::perm_options::add, failure);
    fs::rename(from, to, failure);
    if (failure)
        throw writeError(textOf(from), QString::fromStdString(failure.message()));
    if (fs::is_directory(status))
        fs::permissions(to, status.permissions(), failure);
}

} // namespace

ListedTree::ListedTree(const QString &root, const QList<Entry> &entries, QStringList records)
    : m_root(resolvedPath(root)), m_records(std::move(records))
{
    for (const Entry &entry : entries)
        m_entries[entry.path] = entry;
}

/// The user may have put a link to files of their own where one of our folders was.
bool ListedTree::isBehindLink(const QString &path) const
{
    for (QString folder = parentOf(path); folder != "."; folder = parentOf(folder)) {
        if (!isRealFolder(m_root + '/' + folder))
            return true;
    }
    return false;
}

ListedTree::Standing ListedTree::standingOf(const QString &path) const
{
    const QString onDisk = m_root + '/' + path;
    if (!pathExists(onDisk))
        return Standing::Absent;
    if (m_records.contains(path))
        return Standing::Ours;
    const auto entry = m_entries.constFind(path);
    if (entry == m_entries.cend())
        return Standing::Users;
    if (isBehindLink(path))
        return Standing::Users;
    if (entry->type == Entry::Type::Folder)
        return isRealFolder(onDisk) ? Standing::Ours : Standing::Users;
    if (linkTarget(onDisk) != entry->target || (entry->type == Entry::Type::File && !QFileInfo(onDisk).isFile()))
        return Standing::Users;
    Entry whateverItsMode = *entry;
    whateverItsMode.isExecutable = false;
    if (isIntact(m_root, whateverItsMode, Scrutiny::SizeAndTime, {}))
        return Standing::Ours;
    return isText(onDisk) ? Standing::Users : Standing::Altered;
}

QStringList ListedTree::listed(Standing standing) const
{
    return filtered(m_entries.keys(), [&](const QString &path) { return standingOf(path) == standing; });
}

std::optional<Owned> ListedTree::part(const QString &path) const
{
    return standingOf(path) == Standing::Users ? std::nullopt : std::optional(Owned(m_root + '/' + path, false));
}

void ListedTree::removeListed(const std::function<bool(const QString &)> &test, Edits edits) const
{
    clearSetAside(parentOf(m_root));
    QStringList childrenFirst = m_entries.keys();
    std::ranges::reverse(childrenFirst);
    for (const QString &path : std::as_const(childrenFirst)) {
        if (test && !test(path))
            continue;
        if (edits == Edits::Delete ? !isBehindLink(path) : standingOf(path) != Standing::Users)
            removeIfPossible(m_root + '/' + path, parentOf(m_root));
    }
}

void ListedTree::removeRecords() const
{
    for (const QString &record : m_records) {
        removeIfPossible(m_root + '/' + record, parentOf(m_root));
        if (hasFolder(record))
            removeFolderIfEmpty(parentOf(m_root + '/' + record));
    }
    removeFolderIfEmpty(m_root);
}

QString ListedTree::vacate(const QString &path) const
{
    const QString onDisk = m_root + '/' + path;
    if (standingOf(path) != Standing::Users)
        removeIfPossible(onDisk, parentOf(m_root));
    if (!pathExists(onDisk))
        return {};
    QString aside = path + usersSuffix;
    while (pathExists(m_root + '/' + aside))
        aside += usersSuffix;
    renamePath(onDisk, m_root + '/' + aside);
    return aside;
}

QStringList ListedTree::moveUsersFilesTo(const QString &fresh,
                                         const std::function<bool(const QString &)> &mustStandAside) const
{
    namespace fs = std::filesystem;
    const RawPath from = native(m_root);
    const RawPath to = native(fresh);
    QStringList renamed;
    for (std::vector<fs::path> folders{{}}; !folders.empty();) {
        const fs::path folder = folders.back();
        folders.pop_back();
        for (const RawPath &name : rawNamesIn(from / folder)) {
            const RawPath relative = folder / name;
            const fs::file_status status = rawStatus(from / relative);
            const bool isUsers = !m_entries.contains(textOf(relative))
                                     ? !m_records.contains(textOf(relative))
                                     : standingOf(textOf(relative)) == Standing::Users;
            if (fs::is_directory(status) && (!isUsers || fs::is_directory(rawStatus(to / relative))))
                folders.push_back(relative);
            if (!isUsers || (!folders.empty() && folders.back() == relative))
                continue;

            fs::path target = relative;
            if (mustStandAside(textOf(relative.filename())))
                target += usersSuffix;
            while (fs::exists(rawStatus(to / target)))
                target += usersSuffix;
            makeFolder(parentOf(fresh + '/' + textOf(relative)));
            rawMove(from / relative, to / target);
            if (target != relative)
                renamed << textOf(target);
        }
    }
    // Folders of the user's that the fresh tree has too are empty now.
    QStringList childrenFirst = listTree(m_root);
    std::ranges::reverse(childrenFirst);
    for (const QString &path : std::as_const(childrenFirst)) {
        if (!m_entries.contains(path) && isRealFolder(fresh + '/' + path))
            removeFolderIfEmpty(m_root + '/' + path);
    }
    return renamed;
}

} // namespace cudawizard
