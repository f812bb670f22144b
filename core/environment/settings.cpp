#include "core/environment/settings.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/store/records.h"
#include "core/store/relocation.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace cudawizard {
namespace {

Owned settingsFile(const Home &home)
{
    return Owned::marked(home.settings(), "\"format\"");
}

/// Empty if all of it is understood, so that writing it again loses nothing.
QString faultIn(const QJsonObject &json, const Settings &understood)
{
    const QJsonObject again = understood.toJson();
    for (const QString &key : json.keys()) {
        if (again[key] != json[key] && !(again[key].isNull() && json[key] == ""))
            return key;
    }
    return !json.contains("format") ? "format" : !json.contains("default") ? "default" : "";
}

Settings parsedSettings(const QString &path)
{
    const auto damaged = [&](const QString &problem) {
        return Error(
            "damaged-settings", problem,
            Tr::tr("Correct %1, or move it away to start with no default and no ties. If the file is your own, "
                   "set CUDAWIZARD_HOME to another folder.")
                .arg(path));
    };
    if (!QFileInfo(path).isFile())
        throw inTheWay(path);
    QJsonObject json;
    try {
        json = readJson(path);
    } catch (const Error &error) {
        throw damaged(error.finding.message);
    }
    requireKnownFormat(json, Settings::formatVersion, path);
    const Settings settings{json["default"].toString(),
                            fromJsonArray<ProfileEdit>(json["profile_edits"]),
                            fromJsonArray<Tie>(json["ties"]),
                            toStringList(json["module_folders"]),
                            fromJsonArray<RegistryEdit>(json["registry_edits"]),
                            json["default_place"].toString()};
    if (const QString key = faultIn(json, settings); !key.isEmpty())
        throw damaged(Tr::tr("%1 is damaged, or is not cudawizard's: \"%2\" is not what it should be.").arg(path, key));
    return settings;
}

void follow(const Relocation &relocation, Settings &settings)
{
    const auto update = [&](QString &path) { path = relocation.follow(path).value_or(QString()); };
    for (ProfileEdit &edit : settings.edits)
        update(edit.file);
    settings.edits.removeIf(
        [&](const ProfileEdit &edit) { return edit.file.isEmpty() || (relocation.isCopy() && !edit.isPresent()); });
    for (Tie &tie : settings.ties) {
        update(tie.folder);
        tie.prefix = relocation.follow(tie.prefix).value_or(tie.prefix);
    }
    settings.ties.removeIf([](const Tie &tie) { return tie.folder.isEmpty(); });
    for (QString &folder : settings.moduleFolders)
        update(folder);
    settings.moduleFolders.removeAll(QString());
    if (!settings.defaultPlace.isEmpty())
        update(settings.defaultPlace);
    if (relocation.isCopy())
        settings.registryEdits.clear();
}

} // namespace

QJsonObject Tie::toJson() const
{
    return {{"environment", folder}, {"prefix", prefix}, {"omits_library_path", omitsLibraryPath}};
}

Tie Tie::fromJson(const QJsonObject &json)
{
    return {json["environment"].toString(), json["prefix"].toString(), json["omits_library_path"].toBool()};
}

QJsonObject RegistryEdit::toJson() const
{
    return {{"name", name},       {"ours", ours}, {"separator", separator.isNull() ? QString() : QString(separator)},
            {"existed", existed}, {"old", old},   {"old_expands", oldExpands}};
}

RegistryEdit RegistryEdit::fromJson(const QJsonObject &json)
{
    const QString separator = json["separator"].toString();
    return {json["name"].toString(),  json["ours"].toString(), separator.isEmpty() ? QChar() : separator[0],
            json["existed"].toBool(), json["old"].toString(),  json["old_expands"].toBool()};
}

EnvironmentChange &EnvironmentChange::operator+=(const EnvironmentChange &other)
{
    changed |= other.changed;
    editedFiles << other.editedFiles;
    for (const Finding &finding : other.findings)
        appendOnce(findings, finding);
    return *this;
}

Settings Settings::read(const Home &home)
{
    if (!pathExists(home.settings()))
        return {};
    Settings settings = parsedSettings(home.settings());
    if (const std::optional<Relocation> relocation = Relocation::of(home))
        follow(*relocation, settings);
    for (Tie &tie : settings.ties)
        tie.prefix = resolvedPath(tie.prefix);
    if (!settings.defaultPlace.isEmpty())
        settings.defaultToolkit =
            QJsonDocument::fromJson(readFileIfAny(childOf(settings.defaultPlace, record::toolkit)))["name"].toString(
                settings.defaultToolkit);
    return settings;
}

QJsonObject Settings::toJson() const
{
    return {{"format", formatVersion},
            {"default", textOrNull(defaultToolkit)},
            {"profile_edits", toJsonArray(edits)},
            {"default_place", textOrNull(defaultPlace)},
            {"ties", toJsonArray(ties)},
            {"registry_edits", toJsonArray(registryEdits)},
            {"module_folders", QJsonArray::fromStringList(moduleFolders)}};
}

void Settings::write(const Home &home) const
{
    settingsFile(home).write(QJsonDocument(toJson()).toJson());
}

bool Settings::remove(const Home &home)
{
    const bool existed = pathExists(home.settings());
    // The link is the user's.
    if (!linkTarget(home.settings()).isEmpty())
        Settings().write(home);
    else
        settingsFile(home).remove();
    return existed;
}

EnvironmentChange Settings::applyEdits(const Home &home, const QList<ProfileEdit> &wanted)
{
    EnvironmentChange change;
    for (const ProfileEdit &edit : wanted) {
        // Recorded first, so that no edit is ever without its reverse.
        Settings recorded = *this;
        ProfileEdit *same = findIf(
            recorded.edits, [&](const ProfileEdit &old) { return old.file == edit.file && old.line == edit.line; });
        if (!same || !edit.isPresent())
            (same ? *same : recorded.edits.emplaceBack()) = edit;
        recorded.write(home);
        try {
            edit.apply();
            *this = recorded;
            change.changed = true;
            appendOnce(change.editedFiles, edit.file);
        } catch (const Error &error) {
            appendOnce(change.findings,
                       Finding{"profile-not-written", Severity::Warning, error.finding.message,
                               Tr::tr("Add this line to your shell's start-up yourself: %1").arg(edit.line)});
        }
    }
    write(home);
    return change;
}

EnvironmentChange Settings::revertEdits(const std::function<bool(const ProfileEdit &)> &test)
{
    EnvironmentChange change;
    // Last first, so that a folder which two of them share is empty when its turn comes.
    for (qsizetype i = edits.size() - 1; i >= 0; --i) {
        if (!test(edits[i]))
            continue;
        change.changed = true;
        try {
            edits.takeAt(i).revert();
        } catch (const Error &error) {
            change.findings << Finding{
                "profile-not-written", Severity::Warning, error.finding.message,
                Tr::tr("The line that cudawizard added now does nothing. You can remove it yourself.")};
        }
    }
    return change;
}

} // namespace cudawizard
