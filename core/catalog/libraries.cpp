#include "core/base/lists.h"
#include "core/catalog/catalog.h"
#include "core/catalog/table.h"

#include <QFileInfo>

namespace cudawizard {
namespace {

Library libraryFrom(const Row &row)
{
    const Library library{row.required("library"), row.required("title"),  row.list("needs"),
                          row.list("conda"),       row.list("sonames"),    row.list("dlls"),
                          row.list("file_words"),  row.required("header"), row.required("version_macro"),
                          row.required("page"),    row.text("licence")};
    if (!isLibraryName(library.name))
        row.reject("library");
    if (library.fileWords.isEmpty() || library.fileWords.contains(QString()))
        row.reject("file_words");
    for (const char *column : {"header", "version_macro"}) {
        if (!QRegularExpression(row.text(column)).isValid())
            row.reject(column);
    }
    return library;
}

QList<Library> withLibrariesOf(const QString &folder, QList<Library> libraries)
{
    if (const QString table = folder + "/libraries.tsv"; QFileInfo::exists(table)) {
        Row::forEach(table, [&](const Row &row) {
            const Library library = libraryFrom(row);
            Library *same = findIf(libraries, [&](const Library &each) { return each.name == library.name; });
            (same ? *same : libraries.emplaceBack()) = library;
        });
    }
    return libraries;
}

} // namespace

QList<Library> readLibraries(const QStringList &folders)
{
    static const QList<Library> builtIn = withLibrariesOf(":/catalog", {});
    QList<Library> libraries = builtIn;
    for (const QString &folder : folders)
        libraries = withLibrariesOf(folder, libraries);
    return libraries;
}

QString libraryTitle(const QString &name)
{
    const QList<Library> libraries = readLibraries();
    const Library *known = findIf(libraries, [&](const Library &each) { return each.name == name; });
    return known ? known->title : name;
}

QString libraryFileOption(const QString &name)
{
    return mapped(readLibraries(), &Library::name).contains(name) ? "--" + name + "-file"
                                                                  : "--library-file " + name + "=FILE";
}

bool isLibraryName(const QString &name)
{
    const auto isPlain = [](QChar letter) { return letter.unicode() < 128 && (letter.isLower() || letter.isDigit()); };
    return !name.isEmpty() && name[0].isLetter() && name != "cuda" && std::ranges::all_of(name, isPlain);
}

} // namespace cudawizard
