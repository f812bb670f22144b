#include "core/environment/defaults.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/environment/modulefiles.h"
#include "core/environment/tie.h"
#include "core/store/lock.h"

namespace cudawizard {

std::optional<Finding> wheelConflict(const Toolkit &toolkit, const Python &python)
{
    if (toolkit.libraryPath != LibraryPath::Auto || !toolkit.needsLibraryPath)
        return std::nullopt;
    const QStringList libraries = python.wheelLibraries();
    // cuRAND keeps one soname, and its interface, across CUDA majors; overriding it alone breaks nothing.
    const QString *clash = findIf(libraries, [&](const QString &path) {
        return toolkit.sonames.contains(fileNameOf(path)) && !fileNameOf(path).startsWith("libcurand");
    });
    if (!clash)
        return std::nullopt;
    const QString users =
        toolkit.frameworks.isEmpty() ? Tr::tr("programs built with it") : toolkit.frameworks.join(", ");
    return Finding{
        "library-path-left-out", Severity::Warning,
        Tr::tr("New shells will not get LD_LIBRARY_PATH from %1, because it would override a wheel's own %2.")
            .arg(toolkit.name, *clash),
        Tr::tr("It is needed by %1. Run them like this: %2")
            .arg(users, "cudawizard exec " + toolkit.name + " -- COMMAND")};
}

Activation defaultActivation(const Toolkit *toolkit, const Python &python)
{
    Activation activation = activationOf(toolkit);
    activation.remove(chosenVariable);
    if (toolkit && wheelConflict(*toolkit, python))
        activation.remove("LD_LIBRARY_PATH");
    return activation;
}

EnvironmentChange setDefault(const Home &home, const Toolkit *toolkit, const Python &python, bool modifiesProfiles,
                             Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    Settings settings = Settings::read(home);
    EnvironmentChange change;
    const std::optional<Finding> conflict = toolkit ? wheelConflict(*toolkit, python) : std::nullopt;
    if (conflict)
        change.findings << *conflict;

    const QString reference = toolkit ? toolkit->reference() : QString();
    settings.defaultPlace.clear();
    change.changed = std::exchange(settings.defaultToolkit, reference) != reference;
    return change += reachNewShells(home, settings, toolkit, defaultActivation(toolkit, python), modifiesProfiles);
}

void keepDefaultAtPlace(const Home &home, const Toolkit &toolkit, Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    Settings settings = Settings::read(home);
    if (settings.defaultToolkit != toolkit.name)
        return;
    settings.defaultPlace = toolkit.prefix;
    settings.write(home);
}

EnvironmentChange removeFromShells(const Home &home, Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    Settings settings = Settings::read(home);
    EnvironmentChange change = leaveNewShells(home, settings);
    change.changed = pathExists(home.settings());
    for (const Tie &tie : std::as_const(settings.ties))
        removeTieScripts(home, tie);
    for (const QString &folder : std::as_const(settings.moduleFolders))
        change.findings << writeModulefiles(home, {}, folder).findings;

    removePath(home.settings());
    return change;
}

} // namespace cudawizard
