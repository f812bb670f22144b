#include "core/environment/tie.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/lists.h"
#include "core/environment/defaults.h"
#include "core/environment/shell_code.h"
#include "core/store/lock.h"

#include <QDir>

namespace cudawizard {
namespace {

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
        const QString entering = scriptFolder(home, tie) + "/activate." + shellName(shell);
        const QByteArray code = enteringCode(shell, activation, key).toUtf8();
        changed |= readFileIfAny(entering) != code;
        writeFile(entering, code);
        writeFile(scriptFolder(home, tie) + "/deactivate." + shellName(shell), leavingCode(shell, key).toUtf8());
    }
    return changed;
}

EnvironmentChange addLines(const Home &home, const Tie &tie, Settings &settings)
{
    EnvironmentChange change;
    for (const Shell shell : allShells) {
        for (const QString step : {"deactivate", "activate"}) {
            const QString line = sourceLine(shell, scriptFolder(home, tie) + '/' + step + '.' + shellName(shell));
            const QString virtualenvScript =
                tie.folder + (shell == Shell::Fish ? "/bin/activate.fish" : "/bin/activate");
            const QString anchor = step == "deactivate" ? R"((function deactivate\b|deactivate *\(\) *\{))" : "";
            if (isConda(tie))
                change += settings.applyEdits(
                    home, {ProfileEdit::plan(tie.folder + "/etc/conda/" + step + ".d/zz-cudawizard." + shellName(shell),
                                             line)});
            else if (pathExists(virtualenvScript))
                change += settings.applyEdits(home, {ProfileEdit::plan(virtualenvScript, line, anchor)});
        }
    }
    return change;
}

EnvironmentChange untie(const Home &home, const std::function<bool(const Tie &)> &test, Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    Settings settings = Settings::read(home);
    EnvironmentChange change;
    for (const Tie &tie : filtered(settings.ties, test)) {
        const QString mark = fileNameOf(scriptFolder(home, tie));
        change += settings.revertEdits([&](const ProfileEdit &edit) { return edit.line.contains(mark); });
        removeTieScripts(home, tie);
    }
    if (settings.ties.removeIf(test) > 0) {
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

    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    Settings settings = Settings::read(home);
    const std::optional<Finding> conflict = wheelConflict(*toolkit, python);
    const Tie tie{folder, toolkit->prefix, conflict.has_value()};
    Tie *old = findIf(settings.ties, isThis);
    (old ? *old : settings.ties.emplaceBack()) = tie;
    settings.write(home);

    EnvironmentChange change{writeScripts(home, tie, *toolkit), {}, conflict ? QList{*conflict} : QList<Finding>()};
    change += addLines(home, tie, settings);
    // The plan names the environment, which says more than its scripts would.
    change.editedFiles.clear();
    return change;
}

EnvironmentChange untieToolkit(const Home &home, const Toolkit &toolkit, Job &job)
{
    return untie(
        home, [&](const Tie &tie) { return tie.prefix == toolkit.prefix; }, job);
}

void refreshTies(const Home &home, const Toolkit &toolkit, Job &job)
{
    const HomeLock lock(home, HomeLock::Scope::Settings, job);
    for (const Tie &tie : Settings::read(home).ties) {
        if (tie.prefix == toolkit.prefix)
            writeScripts(home, tie, toolkit);
    }
}

void removeTieScripts(const Home &home, const Tie &tie)
{
    removePath(scriptFolder(home, tie));
    QDir().rmdir(home.ties());
}

} // namespace cudawizard
