#include "core/environment/tie.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/lists.h"
#include "core/base/ownership.h"
#include "core/environment/defaults.h"
#include "core/environment/shell_code.h"
#include "core/environment/upkeep.h"

namespace cudawizard {
namespace {

constexpr auto tieScriptMark = "_CUDAWIZARD_BEFORE_";

QString scriptFolder(const Home &home, const Tie &tie)
{
    return home.ties() + '/' + QString::number(Fingerprint::ofBytes(tie.folder.toUtf8()), 16);
}

bool isConda(const Tie &tie)
{
    return pathExists(tie.folder + "/conda-meta");
}

/// Returns whether they changed.
bool writeScripts(const Home &home, const Tie &tie, const Toolkit &toolkit)
{
    Activation activation = activationOf(&toolkit);
    if (tie.omitsLibraryPath)
        activation.remove("LD_LIBRARY_PATH");
    // One key for each kind: a virtualenv that is activated over another runs its own `deactivate` first.
    const QString key = isConda(tie) ? "CONDA" : "VENV";
    bool changed = false;
    for (const Shell shell : allShells) {
        const auto write = [&](const QString &step, const QString &code) {
            changed |= Owned::marked(scriptFolder(home, tie) + '/' + step + '.' + shellName(shell), tieScriptMark)
                           .write(code.toUtf8());
        };
        write("activate", enteringCode(shell, activation, key));
        write("deactivate", leavingCode(shell, key));
    }
    return changed;
}

/// Present or not.
QList<ProfileEdit> editsOf(const Home &home, const Tie &tie)
{
    QList<ProfileEdit> edits;
    for (const Shell shell : allShells) {
        for (const QString step : {"activate", "deactivate"}) {
            const QString line = sourceLine(shell, scriptFolder(home, tie) + '/' + step + '.' + shellName(shell));
            const QString script = tie.folder + (shell == Shell::Fish ? "/bin/activate.fish" : "/bin/activate");
            static const QRegularExpression leaving(R"(^(function deactivate\b|deactivate *\(\) *\{).*\n)",
                                                    QRegularExpression::MultilineOption);
            if (isConda(tie))
                edits << ProfileEdit::plan(tie.folder + "/etc/conda/" + step + ".d/zz-cudawizard." + shellName(shell),
                                           line);
            else if (step == "activate" && pathExists(script))
                edits << ProfileEdit::plan(script, line);
            else if (const qsizetype at = leaving.match(QString::fromLatin1(readFileIfAny(script))).capturedEnd();
                     at >= 0)
                edits << ProfileEdit::planAt(script, line, at);
        }
    }
    return edits;
}

EnvironmentChange addLines(const Home &home, const Tie &tie, Settings &settings)
{
    EnvironmentChange change;
    // One at a time, since an edit notes which folders it has to make.
    for (qsizetype i = 0; i < editsOf(home, tie).size(); ++i) {
        if (const ProfileEdit edit = editsOf(home, tie)[i]; !edit.isPresent())
            change += settings.applyEdits(home, {edit});
    }
    // The plan names the environment, which says more than its scripts would.
    change.editedFiles.clear();
    return change;
}

bool belongsTo(const ProfileEdit &edit, const Tie &tie)
{
    return isInside(edit.file, tie.folder) && fileNameOf(scriptSourcedBy(edit.line)).contains("activate.");
}

EnvironmentChange untie(const Home &home, const std::function<bool(const Tie &)> &test, Job &job)
{
    LockedSettings settings(home, job);
    EnvironmentChange change;
    for (const Tie &tie : filtered(settings.ties, test))
        change += settings.revertEdits([&](const ProfileEdit &edit) { return belongsTo(edit, tie); });
    if (settings.ties.removeIf(test) > 0) {
        removeTieScriptsBut(home, settings.ties);
        settings.write(home);
        change.changed = true;
    }
    return change;
}

} // namespace

EnvironmentChange tieEnvironment(const Home &home, const Python &python, const Toolkit *toolkit, Job &job)
{
    const QString folder = python.environmentFolder();
    const auto isThis = [&](const Tie &tie) { return tie.folder == folder; };
    if (!toolkit)
        return untie(home, isThis, job);

    LockedSettings settings(home, job);
    const std::optional<Finding> conflict = wheelConflict(*toolkit, python);
    const Tie tie{folder, toolkit->prefix, conflict.has_value()};
    Tie *old = findIf(settings.ties, isThis);
    (old ? *old : settings.ties.emplaceBack()) = tie;
    settings.write(home);

    EnvironmentChange change{writeScripts(home, tie, *toolkit), {}, conflict ? QList{*conflict} : QList<Finding>()};
    return change += addLines(home, tie, settings);
}

EnvironmentChange untieToolkit(const Home &home, const Toolkit &toolkit, Job &job)
{
    return untie(
        home, [&](const Tie &tie) { return toolkit.isOrWasAt(tie.prefix); }, job);
}

bool isInForce(const Home &home, const Tie &tie)
{
    const QList<ProfileEdit> recorded =
        filtered(Settings::read(home).edits, [&](const ProfileEdit &edit) { return belongsTo(edit, tie); });
    return !recorded.isEmpty() && std::ranges::all_of(recorded, [](const ProfileEdit &edit) {
        return edit.isPresent() || (!pathExists(edit.file) && edit.file.endsWith("/activate.fish"));
    });
}

Finding lostTie(const Tie &tie, const Toolkit &toolkit)
{
    return {"tie-lost", Severity::Warning,
            Tr::tr("%1 no longer brings %2: its activation scripts were made anew.").arg(tie.folder, toolkit.name),
            Fix::running({"cudawizard", "use", toolkit.reference(), "--python", tie.folder},
                         Tr::tr("Tie it again with: %1"))};
}

EnvironmentChange refreshTies(const Home &home, const Inventory &inventory, Settings &settings)
{
    EnvironmentChange change;
    for (qsizetype i = 0; i < settings.ties.size(); ++i) {
        Tie tie = settings.ties[i];
        const Toolkit *own =
            findIf(inventory.toolkits, [&](const Toolkit &each) { return each.isOrWasAt(tie.prefix); });
        try {
            const Toolkit toolkit = own ? *own : findUsableToolkit(home, tie.prefix);
            settings.ties[i].prefix = tie.prefix = toolkit.prefix;
            change.changed |= writeScripts(home, tie, toolkit);
        } catch (const Error &) {
            // Its disk may be away.
            if (own)
                throw;
        }
        const EnvironmentChange stale = settings.revertEdits([&](const ProfileEdit &edit) {
            return belongsTo(edit, tie) && parentOf(scriptSourcedBy(edit.line)) != scriptFolder(home, tie);
        });
        if (stale.changed)
            (change += stale) += addLines(home, tie, settings);
    }
    removeTieScriptsBut(home, settings.ties);
    return change;
}

void removeTieScriptsBut(const Home &home, const QList<Tie> &kept)
{
    for (const QString &folder : glob(home.ties(), "*")) {
        if (!isRealFolder(folder) || findIf(kept, [&](const Tie &tie) { return scriptFolder(home, tie) == folder; }))
            continue;
        for (const Owned &draft : Owned::claimedIn(folder))
            draft.remove();
        for (const char *name : {"/activate.sh", "/deactivate.sh", "/activate.fish", "/deactivate.fish"}) {
            if (const std::optional<Owned> script = Owned::ifMarked(folder + name, tieScriptMark))
                script->remove();
        }
        removeFolderIfEmpty(folder);
    }
    removeFolderIfEmpty(home.ties());
}

} // namespace cudawizard
