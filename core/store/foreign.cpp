#include "core/store/foreign.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/machine/detect.h"

#include <QFileInfo>

namespace cudawizard {

std::optional<Toolkit> foreignToolkitAt(const QString &folder)
{
    Toolkit toolkit;
    toolkit.prefix = resolvedPath(folder);
    toolkit.cuda = toolkitVersion(toolkit.prefix);
    if (!toolkit.cuda.isKnown())
        return std::nullopt;
    toolkit.name = "external-" + toolkit.cuda.series().toString();
    toolkit.owner = Toolkit::Owner::Other;
    toolkit.platform = hostPlatform();
    for (const QString &libraries : libraryFoldersIn(toolkit.prefix)) {
        if (toolkit.ownLibraryFolder.isEmpty() && !glob(libraries, "libcudart.so*").isEmpty())
            toolkit.ownLibraryFolder = libraries;
    }
    for (const QString &file : glob(toolkit.libraryFolder(), cudnnLibrary("*", toolkit.platform)))
        toolkit.cudnn = std::max(toolkit.cudnn, libraryVersion(resolvedPath(file)));
    // The loader looks in the distribution's folders anyway.
    toolkit.needsLibraryPath = toolkit.prefix != "/usr";
    return toolkit;
}

QList<Toolkit> foreignToolkits()
{
    Machine machine;
    findForeignCopies(machine);
    QList<Toolkit> toolkits;
    for (const ForeignCopy &copy : std::as_const(machine.toolkits)) {
        std::optional<Toolkit> toolkit = foreignToolkitAt(copy.path);
        if (!toolkit)
            continue;
        const QString plain = toolkit->name;
        for (int number = 2; mapped(toolkits, &Toolkit::name).contains(toolkit->name); ++number)
            toolkit->name = plain + '-' + QString::number(number);
        toolkits << *toolkit;
    }
    return toolkits;
}

void surveyForeignToolkit(Toolkit &toolkit, const Catalog &catalog)
{
    const auto hasFile = [&](const QString &path) { return QFileInfo::exists(toolkit.prefix + '/' + path); };
    for (const Soname &row : catalog.sonames) {
        if (QFileInfo(toolkit.libraryFolder() + '/' + row.nameOn(toolkit.platform)).isFile()) {
            appendOnce(toolkit.sonames, row.nameOn(toolkit.platform));
            appendOnce(toolkit.components, row.component);
        }
    }
    if (QFileInfo::exists(toolkit.nvccPath()))
        toolkit.components << "nvcc";
    if (hasFile("extras/CUPTI") || !glob(toolkit.libraryFolder(), "libcupti.so*").isEmpty())
        toolkit.components << "cupti";
    if (!glob(toolkit.libraryFolder(), "libnvToolsExt.so*").isEmpty() || hasFile("include/nvtx3"))
        toolkit.components << "nvtx";
    for (const Library &library : catalog.libraries) {
        for (const QString &pattern :
             library.name == cudnnName ? QStringList() : library.sonamesOn(toolkit.platform, "*").mid(0, 1)) {
            for (const QString &file : glob(toolkit.libraryFolder(), pattern)) {
                if (const Version version = libraryVersion(resolvedPath(file));
                    version > toolkit.otherLibraries.value(library.name))
                    toolkit.otherLibraries[library.name] = version;
            }
        }
    }
    if (toolkit.cudnn.isKnown()) {
        toolkit.components << "cudnn";
        toolkit.sonames << cudnnLibrary(toolkit.cudnn.first(1).toString(), toolkit.platform);
    }
}

} // namespace cudawizard
