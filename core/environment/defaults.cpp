#include "core/environment/defaults.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/store/lock.h"

#include <QJsonDocument>

namespace cudawizard {
namespace {

QByteArray startupCode(const Activation &activation)
{
    // A toolkit that was deleted by hand, or whose disk is not mounted, is passed over.
    const QString exists =
        activation.contains("CUDA_HOME") ? " && [ -d " + shellQuote(activation["CUDA_HOME"]) + " ]" : QString();
    return ("# The default toolkit of new shells. \"cudawizard use\" rewrites this file.\n"
            "if [ -z \"${" +
            QString(chosenVariable) + "-}\" ]" + exists + "; then\n" + posixShellCode(activation) + "fi\n")
        .toUtf8();
}

void addProfileLines(const Home &home, Settings &settings, DefaultChange &change)
{
    const QList<ProfileEdit> edits = profileEditsFor(home);
    if (edits.isEmpty()) {
        change.findings << Finding{"shell-unsupported", Severity::Warning,
                                   Tr::tr("New shells will not get the toolkit, because %1 is not bash or zsh.")
                                       .arg(qEnvironmentVariable("SHELL")),
                                   Tr::tr("Start your shell inside it: %1").arg("cudawizard exec -- $SHELL")};
    }
    for (const ProfileEdit &edit : edits) {
        if (edit.isPresent())
            continue;
        // Recorded first, so that no edit is ever without its reverse.
        Settings recorded = settings;
        recorded.edits.removeIf([&](const ProfileEdit &old) { return old.file == edit.file; });
        recorded.edits << edit;
        recorded.write(home);
        try {
            edit.apply();
            settings = recorded;
            change.editedFiles << edit.file;
        } catch (const Error &error) {
            change.findings << Finding{"profile-not-written", Severity::Warning, error.finding.message,
                                       Tr::tr("Add this line to your shell's start-up yourself: %1").arg(edit.line)};
        }
    }
}

} // namespace

Settings Settings::read(const Home &home)
{
    const QJsonObject json = QJsonDocument::fromJson(readFileIfAny(home.settings())).object();
    requireKnownFormat(json, formatVersion, home.settings());
    return {json["default"].toString(), fromJsonArray<ProfileEdit>(json["profile_edits"])};
}

void Settings::write(const Home &home) const
{
    writeJson(
        home.settings(),
        {{"format", formatVersion}, {"default", textOrNull(defaultToolkit)}, {"profile_edits", toJsonArray(edits)}});
}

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

DefaultChange setDefault(const Home &home, const Toolkit *toolkit, const Python &python, bool modifiesProfiles,
                         Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    Settings settings = Settings::read(home);
    DefaultChange change;
    const std::optional<Finding> conflict = toolkit ? wheelConflict(*toolkit, python) : std::nullopt;
    if (conflict)
        change.findings << *conflict;

    const QByteArray code = startupCode(defaultActivation(toolkit, python));
    const QString name = toolkit ? toolkit->name : QString();
    change.changed = std::exchange(settings.defaultToolkit, name) != name ||
                     (toolkit && readFileIfAny(home.startupScript()) != code);
    writeFile(home.startupScript(), code);
    if (toolkit && modifiesProfiles)
        addProfileLines(home, settings, change);
    settings.write(home);
    change.changed |= !change.editedFiles.isEmpty();
    return change;
}

DefaultChange removeFromShells(const Home &home, Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    DefaultChange change;
    change.changed = pathExists(home.settings());
    // If the record was lost, the line can still be found where we would put it.
    const QList<ProfileEdit> unrecorded = mapped(profileEditsFor(home), [](const ProfileEdit &edit) {
        return ProfileEdit{edit.file, edit.line};
    });
    const QList<ProfileEdit> recorded = Settings::read(home).edits;
    for (const ProfileEdit &edit : recorded.isEmpty() ? unrecorded : recorded) {
        try {
            edit.revert();
        } catch (const Error &error) {
            change.findings << Finding{
                "profile-not-written", Severity::Warning, error.finding.message,
                Tr::tr("The line that cudawizard added now does nothing. You can remove it yourself.")};
        }
    }
    removePath(home.startupScript());
    removePath(home.settings());
    return change;
}

} // namespace cudawizard
