#include "core/environment/upkeep.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/ownership.h"
#include "core/environment/defaults.h"
#include "core/environment/kept_program.h"
#include "core/environment/launchers.h"
#include "core/environment/modulefiles.h"
#include "core/environment/shell_code.h"
#include "core/environment/tie.h"
#include "core/store/inventory.h"
#include "core/store/relocation.h"

namespace cudawizard {
namespace {

EnvironmentChange retargetProfiles(const Home &home, Settings &settings)
{
    EnvironmentChange change;
    for (ProfileEdit &edit : settings.edits) {
        const QString script = scriptSourcedBy(edit.line);
        const QString present = home.startupScript(script.section('.', -1));
        if (script == present || fileNameOf(script) != fileNameOf(present))
            continue;
        const Shell shell = shellName.parse(script.section('.', -1)).value_or(Shell::Posix);
        const QString line = QString(edit.line).replace(sourceLine(shell, script), sourceLine(shell, present));
        try {
            edit.replaceLine(line);
            change.changed = true;
        } catch (const Error &error) {
            change.findings << Finding{"profile-not-written", Severity::Warning, error.finding.message,
                                       Tr::tr("Add this line to your shell's start-up yourself: %1").arg(line)};
        }
    }
    return change;
}

EnvironmentChange refresh(const Home &home, Settings &settings)
{
    if (!pathExists(home.settings()))
        return {};
    const Inventory inventory = Inventory::read(home);
    EnvironmentChange change = retargetProfiles(home, settings);
    change += refreshTies(home, inventory, settings);
    change += refreshDefault(home, settings);
    for (const QString &folder : std::as_const(settings.moduleFolders))
        change += writeModulefiles(home, inventory, folder);
    return change;
}

void takeOver(const Home &home, const Relocation &relocation)
{
    Settings settings = Settings::read(home);
    const Home &former = relocation.former();
    for (const Place &place : Place::of(home)) {
        const QString folder = parentOf(place.prefix);
        if (isRealFolder(former.scratchIn(folder)) && !pathExists(home.scratchIn(folder)))
            moveFolder(former.scratchIn(folder), home.scratchIn(folder));
    }
    for (const QString &folder : std::as_const(settings.moduleFolders))
        writeModulefiles(former, {}, folder);
    if (!relocation.isCopy()) {
        followKeptProgram(former, home);
        followLaunchers(former, home);
    }
    settlePlaces(home);
    if (pathExists(home.settings()))
        settings.write(home);
    writeAddress(home);
    refresh(home, settings);
}

const Home &checked(const Home &home)
{
    // Nothing is written, not even a lock, into a folder whose settings are damaged or are not ours.
    Settings::read(home);
    return home;
}

} // namespace

LockedSettings::LockedSettings(const Home &home, Job &job) : HomeLock(checked(home), Scope::Settings, job)
{
    try {
        if (const std::optional<Relocation> relocation = Relocation::of(home))
            takeOver(home, *relocation);
        else
            writeAddress(home);
    } catch (const Error &) {
        // The records can be read as they are, and the work may be to free the disk.
        if (!isOutOfRoom(home.root()))
            throw;
    }
    Settings::operator=(Settings::read(home));
}

void settleHome(const Home &home, Job &job)
{
    if (!hasAddress(home) || Relocation::of(home))
        const LockedSettings settled(home, job);
}

EnvironmentChange refreshEnvironment(const Home &home, Job &job)
{
    LockedSettings settings(home, job);
    return refresh(home, settings);
}

} // namespace cudawizard
