#pragma once

#include "core/base/typed_path.h"
#include "core/profile/origins.h"
#include "core/store/toolkit.h"

#include <QDir>

namespace cudawizard {

struct ComponentChoice {
    enum class Set { Compiler, Runtime, Standard, Full };

    QList<Set> sets{Set::Standard};
    /// Components named one by one.
    QStringList extras;

    /// Throws a usage error for a name that is neither a set nor a built-in component.
    static ComponentChoice parse(const QString &text);
    QString toString() const;
};

/// What a user can say about an install: on the command line, in a profile or in the wizard. Paths are absolute.
struct Options {
    QStringList specs;
    QStringList requirementFiles;
    QString python;

    /// From a lock. They take the place of the specs and the catalog, and have no name or prefix yet.
    QList<Toolkit> locked;

    ComponentChoice components;
    Source source = Source::Auto;
    QUrl mirror;
    QString cudaFile, cudnnFile, ncclFile;
    QString prefix;
    QString base;
    QString moduleFolder;
    bool isForAllUsers = false;
    QString hostCompiler;
    QString cacheFolder;
    QStringList catalogFolders;
    QStringList machineFiles;
    QStringList ignored;
    bool acceptsLicense = false;

    bool modifiesPath = true;
    bool makesDefault = true;
    /// Without one, a toolkit that is installed keeps its own.
    std::optional<LibraryPath> libraryPath;

    bool verifies = true;
    bool requiresGpu = false;

    /// Where a profile said what, for faults that only show when a value is used.
    Origins origins;

    /// Without all that decides which toolkits are made and what is in them.
    Options withoutChoices() const;

    /// The defaults, with what CUDAWIZARD_MIRROR says.
    static Options fromEnvironment();
};

/// Where a value was given, which decides what a path means.
struct Context {
    /// Relative paths start here.
    QDir base;
    TypedIn place;

    QString absolutePath(const QString &typed) const;
};

/// One setting. The command line and the profile are both made from the list of these.
struct Option {
    /// As on the command line. A profile's key has underscores.
    QString name;
    /// Where a profile usually has it.
    QString section;
    /// Empty for a switch.
    QString valueName;
    QString help;
    /// Takes all the values given in one place. Throws a usage error.
    std::function<void(Options &, const QStringList &values, const Context &context)> set;
    /// The values that would set it again.
    std::function<QStringList(const Options &)> get;

    static const QList<Option> &all();
    static const Option *named(const QString &name);
};

/// yes, true, on, 1 and their opposites. Throws a usage error.
bool parseSwitch(const QString &text);

} // namespace cudawizard
