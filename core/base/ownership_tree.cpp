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
    // In the standard library's terms, so that names which are not UTF-8 survive.
    namespace fs = std::filesystem;
    const auto text = [](const fs::path &path) {
        if constexpr (onWindows)
            return QString::fromStdU16String(path.generic_u16string());
        return QString::fromStdString(path.generic_string());
    };
    const fs::path from = native(m_root);
    const fs::path to = native(fresh);
    std::error_code failure;
    const auto statusOf = [&](const fs::path &path) { return fs::symlink_status(path, failure); };
    QStringList renamed;
    for (std::vector<fs::path> folders{{}}; !folders.empty();) {
        const fs::path folder = folders.back();
        folders.pop_back();
        for (const fs::directory_entry &child : std::vector(fs::directory_iterator(from / folder, failure), {})) {
            const fs::path relative = folder / child.path().filename();
            const fs::file_status status = statusOf(child.path());
            const bool isUsers = !m_entries.contains(text(relative)) ? !m_records.contains(text(relative))
                                                                     : standingOf(text(relative)) == Standing::Users;
            if (fs::is_directory(status) && (!isUsers || fs::is_directory(statusOf(to / relative))))
                folders.push_back(relative);
            if (!isUsers || (!folders.empty() && folders.back() == relative))
                continue;

            fs::path target = relative;
            if (mustStandAside(text(relative.filename())))
                target += usersSuffix;
            while (fs::exists(statusOf(to / target)))
                target += usersSuffix;
            makeFolder(parentOf(fresh + '/' + text(relative)));
            // Moving a folder rewrites its "..".
            if (fs::is_directory(status))
                fs::permissions(child.path(), fs::perms::owner_write, fs::perm_options::add, failure);
            fs::rename(child.path(), to / target, failure);
            if (failure)
                throw writeError(text(child.path()), QString::fromStdString(failure.message()));
            if (fs::is_directory(status))
                fs::permissions(to / target, status.permissions(), failure);
            if (target != relative)
                renamed << text(target);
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
