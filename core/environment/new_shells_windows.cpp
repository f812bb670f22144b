#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/environment/defaults.h"
#include "core/environment/new_shells.h"
#include "core/environment/registry_windows.h"
#include "core/environment/windows_code.h"
#include "core/store/inventory.h"

namespace cudawizard {
namespace {

/// What a new process would get for a single value, were it not for us.
std::optional<RegistryValue> valueWithoutUs(const Home &home, const QString &name)
{
    std::optional<RegistryValue> value = RegistryKey::environment(home.isSystem()).read(name);
    for (const RegistryEdit &edit : Settings::read(home).registryEdits) {
        if (edit.name == name)
            value = withoutEdit(value, edit);
    }
    return value || home.isSystem() ? value : RegistryKey::environment(true).read(name);
}

/// The notes let a shell step aside from the default, as they do from any other activation.
QList<RegistryEdit> wantedEdits(const Home &home, const Toolkit *toolkit, const Activation &activation)
{
    QMap<QString, RegistryEdit> edits;
    for (const ManagedVariable &variable : ManagedVariable::all()) {
        if (!activation.contains(variable.name) ||
            !QStringList{"PATH", "CUDA_PATH", "XLA_FLAGS", activeVariable}.contains(variable.name))
            continue;
        edits[variable.name] = {variable.name == "PATH" ? "Path" : variable.name, activation[variable.name],
                                variable.separator};
        edits[variable.note()] = {variable.note(), activation[variable.name]};
        if (const auto hidden = variable.name == "CUDA_PATH" ? valueWithoutUs(home, variable.name) : std::nullopt)
            edits[variable.backup()] = {variable.backup(), hidden->expanded()};
    }
    // Visual Studio's projects find their release by these.
    for (const Toolkit &each : toolkit ? Inventory::read(home).toolkits + QList{*toolkit} : QList<Toolkit>()) {
        const QString name = QString("CUDA_PATH_V%1_%2").arg(each.cuda[0]).arg(each.cuda[1]);
        edits[name] = {name, QDir::toNativeSeparators(each.prefix)};
    }
    return edits.values();
}

/// Takes back the recorded edits and makes the wanted ones, writing each value at most once.
EnvironmentChange replaceEdits(const Home &home, Settings &settings, QList<RegistryEdit> wanted)
{
    const RegistryKey key = RegistryKey::environment(home.isSystem());
    EnvironmentChange change;
    try {
        QMap<QString, std::optional<RegistryValue>> values;
        for (const RegistryEdit &edit : settings.registryEdits + wanted)
            values[edit.name] = key.read(edit.name);
        for (const RegistryEdit &edit : std::as_const(settings.registryEdits))
            values[edit.name] = withoutEdit(values[edit.name], edit);
        for (RegistryEdit &edit : wanted)
            values[edit.name] = withEdit(values[edit.name], edit);

        // Both are on record while the registry changes, so that no edit is ever without its reverse.
        for (const RegistryEdit &edit : std::as_const(wanted))
            appendOnce(settings.registryEdits, edit);
        settings.write(home);
        for (auto value = values.cbegin(); value != values.cend(); ++value) {
            if (key.read(value.key()) == *value)
                continue;
            key.write(value.key(), *value);
            change = {true, {key.title()}, {}};
        }
        settings.registryEdits = wanted;
    } catch (const Error &error) {
        change.findings << Finding{"profile-not-written", Severity::Warning, error.finding.message, error.finding.fix};
    }
    settings.write(home);
    if (change.changed)
        announceEnvironment();
    return change;
}

} // namespace

QList<PendingChange> pendingChanges(const Home &home, const Toolkit &toolkit)
{
    const QList<RegistryEdit> made = Settings::read(home).registryEdits;
    QList<PendingChange> changes;
    for (const RegistryEdit &edit : wantedEdits(home, &toolkit, defaultActivation(&toolkit, {}))) {
        if (!findIf(made, [&](const RegistryEdit &old) { return old.name == edit.name && old.ours == edit.ours; }))
            changes << PendingChange{RegistryKey::environment(home.isSystem()).title(),
                                     edit.name + '=' + edit.ours +
                                         (edit.separator.isNull() ? QString() : edit.separator + QString("…"))};
    }
    return changes;
}

QStringList placesNeedingConsent(const Home &home, const Toolkit &)
{
    return Settings::read(home).registryEdits.isEmpty() ? QStringList{RegistryKey::environment(home.isSystem()).title()}
                                                        : QStringList();
}

void requireRoomForScripts(const Home &) {}

QList<Finding> rivalsInNewShells(const Home &, const Toolkit &, const Job &)
{
    // The registry tells it beforehand.
    return {};
}

bool newShellsGet(const Home &, const Activation &)
{
    // All of it is in the registry, which pendingChanges() reads.
    return true;
}

EnvironmentChange reachNewShells(const Home &home, Settings &settings, const Toolkit *toolkit,
                                 const Activation &activation, bool mayEdit)
{
    if (toolkit && !mayEdit) {
        settings.write(home);
        return {};
    }
    EnvironmentChange change = replaceEdits(home, settings, wantedEdits(home, toolkit, activation));
    if (toolkit)
        change.findings << obstaclesInNewShells(home, *toolkit);
    return change;
}

EnvironmentChange leaveNewShells(const Home &home, Settings &settings)
{
    return settings.registryEdits.isEmpty() ? EnvironmentChange() : replaceEdits(home, settings, {});
}

QList<Finding> obstaclesInNewShells(const Home &home, const Toolkit &toolkit)
{
    const RegistryValue path =
        home.isSystem() ? RegistryValue() : RegistryKey::environment(true).read("Path").value_or(RegistryValue());
    const QStringList contested = QStringList{"nvcc.exe"} + toolkit.sonames;
    for (const QString &folder : QDir::fromNativeSeparators(path.expanded()).split(';', Qt::SkipEmptyParts)) {
        const QString *file = findIf(contested, [&](const QString &name) { return pathExists(folder + '/' + name); });
        if (file && !isInside(resolvedPath(folder), toolkit.prefix))
            return {{"system-path-wins", Severity::Warning,
                     Tr::tr("The system's Path comes before yours, so new terminals still get %1 from %2.")
                         .arg(*file, QDir::toNativeSeparators(folder)),
                     Tr::tr("Ask an administrator to take that folder out of the system's Path, or run this in each "
                            "terminal: %1")
                         .arg(switchingCommand(toolkit.reference()))}};
    }
    return {};
}

QString activationCommand(const Toolkit &toolkit)
{
    // Windows PowerShell runs no script files unless its policy was changed.
    return "Get-Content -Raw -LiteralPath " +
           powerShellQuote(QDir::toNativeSeparators(toolkit.prefix + "/activate.ps1")) + " | Invoke-Expression";
}

QString switchingCommand(const QString &reference)
{
    return "cudawizard env " + (hasFolder(reference) ? powerShellQuote(reference) : reference) +
           " | Out-String | Invoke-Expression";
}

QString assignmentCommand(const QString &variable, const QString &value)
{
    return "$env:" + variable + " = " + (value.isEmpty() ? "$null" : powerShellQuote(QDir::toNativeSeparators(value)));
}

} // namespace cudawizard
