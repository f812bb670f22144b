#include "core/install/assemble.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/system.h"
#include "core/install/edits.h"
#include "core/sources/layout.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

namespace cudawizard {
namespace {

/// Files and folders come first and links last, so nothing is ever written through a link.
/// Where packages clash, the first has its way.
class Assembly {
public:
    Assembly(const Toolkit &toolkit, const QString &staging) : m_toolkit(toolkit), m_staging(staging), m_layout(toolkit)
    {
        makeFolder(Toolkit::recordFolder(staging));
        const QMap<QString, QByteArray> generated = generatedFiles(toolkit);
        for (auto file = generated.cbegin(); file != generated.cend(); ++file)
            write(file.key(), file.value());
        for (const auto &[path, target] : m_layout.links(toolkit))
            linkLater(path, target);
    }

    void add(const Package &package, const QList<Entry> &entries, const QString &folder, const Job &job)
    {
        for (const Entry &entry : entries) {
            job.throwIfCancelled();
            const std::optional<QString> path = m_layout.place(package, entry.path);
            if (!path || entry.type == Entry::Type::Folder)
                continue;
            if (entry.type == Entry::Type::Link) {
                if (const auto target =
                        m_layout.place(package, QDir::cleanPath(parentOf(entry.path) + '/' + entry.target)))
                    linkLater(*path, *target);
            } else if (!m_entries.contains(*path)) {
                addFile(entry, folder + '/' + entry.path, *path);
            }
        }
        if (!onWindows)
            linkTool(package, entries);
    }

    /// Links to whatever the base has and the packages do not. With cuDNN or NCCL of our own, none of the base's is
    /// taken, so that two versions never mix.
    void addBase(const QString &folder = {})
    {
        for (const QString &source : glob(m_toolkit.base + folder, "*")) {
            const QString inner = source.mid(m_toolkit.base.size() + 1);
            const std::optional<QString> path =
                m_layout.place({.kind = Package::Kind::Installer, .component = {}, .file = {}}, inner);
            const QFileInfo info(source);
            if (!path || !info.exists() || isReplaced(info.fileName()))
                continue;
            if (info.isDir() &&
                (isInside(*path, "targets") || *path == "bin" || *path == "pkgconfig" || m_entries.contains(*path))) {
                if (!info.isSymLink() || !inner.contains('/'))
                    addBase('/' + inner);
            } else if (m_entries.contains(*path) || m_links.contains(*path)) {
                continue;
            } else if (*path == "bin/nvcc" || isEdited(m_toolkit, *path)) {
                // nvcc takes the tree around its own file for the toolkit.
                addCopy(source, *path);
            } else {
                m_links[*path] = source;
            }
        }
    }

    void finish()
    {
        if (!m_toolkit.base.isEmpty())
            onWindows ? copyBase() : addBase();
        addFolder("bin");
        if (!onWindows)
            completeLinuxTree();
        for (auto link = m_links.cbegin(); link != m_links.cend(); ++link)
            addFolder(parentOf(link.key()));
        for (auto link = m_links.cbegin(); link != m_links.cend(); ++link) {
            if (m_entries.contains(link.key()))
                continue;
            makeLink(link.value(), onDisk(link.key()));
            m_entries[link.key()] = {.path = link.key(), .type = Entry::Type::Link, .target = link.value()};
        }
        writeEntries(Toolkit::fileListPath(m_staging), m_entries.values());
        QFile record(Toolkit::recordPath(m_staging));
        openForWriting(record);
        writeAll(record, QJsonDocument(m_toolkit.toRecord()).toJson());
    }

private:
    QString onDisk(const QString &path) const { return m_staging + '/' + path; }

    bool isReplaced(const QString &name) const
    {
        return findIf(m_toolkit.packages, [&](const Package &package) {
            return (package.component == "cudnn" || package.component == "nccl") && name.contains(package.component);
        });
    }

    /// Windows has no links for ordinary users.
    void copyBase()
    {
        for (const QString &path : listTree(m_toolkit.base)) {
            const QString source = m_toolkit.base + '/' + path;
            if (QFileInfo(source).isFile() && !isReplaced(fileNameOf(path)) && !m_entries.contains(path))
                addCopy(source, path);
        }
    }

    void completeLinuxTree()
    {
        linkCupti();
        addFolder(m_layout.target() + "/include");
        addFolder(m_layout.target() + "/lib");
        if (m_toolkit.tiesCompiler) {
            for (const char *name : {"/gcc", "/g++"})
                m_links[hostCompilerFolder + QString(name)] = m_toolkit.hostCompiler;
        }
    }

    /// A runfile keeps it apart, where frameworks that load it by name would not find it.
    void linkCupti()
    {
        const QString apart = "extras/CUPTI/lib64";
        const QString lib = m_layout.target() + "/lib/";
        for (const QString &path : m_entries.keys() + m_links.keys()) {
            if (path.startsWith(apart + "/libcupti.so"))
                linkLater(lib + fileNameOf(path), path);
        }
        for (const QString &file :
             m_toolkit.base.isEmpty() ? QStringList() : glob(m_toolkit.base, apart + "/libcupti.so*"))
            m_links.insert(lib + fileNameOf(file), m_links.value(lib + fileNameOf(file), file));
    }

    void addCopy(const QString &source, const QString &path)
    {
        addFolder(parentOf(path));
        if (isEdited(m_toolkit, path))
            return write(path, editedContents(m_toolkit, path, readFile(source)));
        const bool isLaunched = path == "bin/nvcc" && m_toolkit.tiesCompiler;
        if (isLaunched)
            writeProgram(path, nvccLauncher());
        const QString copy = isLaunched ? launchedNvcc : path;
        if (QFile original(source); !original.copy(onDisk(copy)))
            throw writeError(onDisk(copy), original.errorString());
        const QFileInfo info(onDisk(copy));
        m_entries[copy] = {copy,
                           Entry::Type::File,
                           info.size(),
                           info.lastModified().toSecsSinceEpoch(),
                           Fingerprint::ofFile(info.filePath(), {}),
                           true};
    }

    void writeProgram(const QString &path, const QByteArray &contents)
    {
        write(path, contents);
        QFile::setPermissions(onDisk(path),
                              QFile::permissions(onDisk(path)) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        m_entries[path].isExecutable = true;
    }

    void addFolder(const QString &path)
    {
        if (path == "." || m_entries.contains(path))
            return;
        makeFolder(onDisk(path));
        addFolder(parentOf(path));
        m_entries[path] = {path, Entry::Type::Folder};
    }

    void addFile(Entry entry, const QString &source, const QString &path)
    {
        addFolder(parentOf(path));
        if (path == "bin/nvcc" && m_toolkit.tiesCompiler) {
            writeProgram(path, nvccLauncher());
            return addFile(entry, source, launchedNvcc);
        }
        if (isEdited(m_toolkit, path))
            return write(path, editedContents(m_toolkit, path, readFile(source)));
        shareFile(source, onDisk(path), m_mayClone);
        entry.path = path;
        m_entries[path] = entry;
    }

    void write(const QString &path, const QByteArray &contents)
    {
        addFolder(parentOf(path));
        // Just in the past, so that a change in the same second still shows.
        const QDateTime time = QDateTime::currentDateTimeUtc().addSecs(-2);
        QFile file(onDisk(path));
        openForWriting(file);
        writeAll(file, contents);
        file.setFileTime(time, QFileDevice::FileModificationTime);
        m_entries[path] = {path, Entry::Type::File, contents.size(), time.toSecsSinceEpoch(),
                           Fingerprint::ofBytes(contents)};
    }

    /// Conda's links from lib/ into targets/ end up leading to themselves, and are dropped.
    void linkLater(const QString &path, const QString &target)
    {
        if (path != target && !m_links.contains(path))
            m_links[path] = QDir('/' + parentOf(path)).relativeFilePath('/' + target);
    }

    void linkTool(const Package &package, const QList<Entry> &entries)
    {
        QList<Entry> tools = filtered(entries, [&](const Entry &entry) {
            return entry.type != Entry::Type::Folder && !package.tool.isEmpty() &&
                   fileNameOf(entry.path) == package.tool;
        });
        std::ranges::stable_sort(tools, {}, [](const Entry &entry) { return entry.path.count('/'); });
        if (const auto target = tools.isEmpty() ? std::nullopt : m_layout.place(package, tools.first().path))
            linkLater("bin/" + package.tool, *target);
    }

    const Toolkit &m_toolkit;
    const QString &m_staging;
    const Layout m_layout;
    bool m_mayClone = true;
    QMap<QString, Entry> m_entries;
    QMap<QString, QString> m_links;
};

} // namespace

void assembleToolkit(const Toolkit &toolkit, const QList<QList<Entry>> &contents, const PackageStore &store,
                     const QString &staging, const Job &job)
{
    Assembly assembly(toolkit, staging);
    for (qsizetype i = 0; i < contents.size(); ++i)
        assembly.add(toolkit.packages[i], contents[i], store.filesOf(toolkit.packages[i]), job);
    assembly.finish();
}

} // namespace cudawizard
