#include "core/environment/settings.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/store/toolkit.h"

#include <QJsonDocument>

namespace cudawizard {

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
    const QJsonObject json = QJsonDocument::fromJson(readFileIfAny(home.settings())).object();
    requireKnownFormat(json, formatVersion, home.settings());
    Settings settings{json["default"].toString(),
                      fromJsonArray<ProfileEdit>(json["profile_edits"]),
                      fromJsonArray<Tie>(json["ties"]),
                      toStringList(json["module_folders"]),
                      fromJsonArray<RegistryEdit>(json["registry_edits"]),
                      json["default_place"].toString()};
    if (!settings.defaultPlace.isEmpty())
        settings.defaultToolkit =
            QJsonDocument::fromJson(readFileIfAny(Toolkit::recordPath(settings.defaultPlace)))["name"].toString(
                settings.defaultToolkit);
    return settings;
}

void Settings::write(const Home &home) const
{
    writeJson(home.settings(), {{"format", formatVersion},
                                {"default", textOrNull(defaultToolkit)},
                                {"profile_edits", toJsonArray(edits)},
                                {"default_place", textOrNull(defaultPlace)},
                                {"ties", toJsonArray(ties)},
                                {"registry_edits", toJsonArray(registryEdits)},
                                {"module_folders", QJsonArray::fromStringList(moduleFolders)}});
}

EnvironmentChange Settings::applyEdits(const Home &home, const QList<ProfileEdit> &wanted)
{
    EnvironmentChange change;
    for (const ProfileEdit &edit : wanted) {
        if (edit.isPresent())
            continue;
        // Recorded first, so that no edit is ever without its reverse.
        Settings recorded = *this;
        recorded.edits.removeIf([&](const ProfileEdit &old) { return old.file == edit.file && old.line == edit.line; });
        recorded.edits << edit;
        recorded.write(home);
        try {
            edit.apply();
            *this = recorded;
            change.changed = true;
            appendOnce(change.editedFiles, edit.file);
        } catch (const Error &error) {
            change.findings << Finding{"profile-not-written", Severity::Warning, error.finding.message,
                                       Tr::tr("Add this line to your shell's start-up yourself: %1").arg(edit.line)};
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
