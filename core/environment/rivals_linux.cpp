#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/base/typed_path.h"
#include "core/environment/new_shells.h"
#include "core/environment/python_hook.h"
#include "core/environment/startup_files.h"

#include <future>

using namespace std::chrono_literals;

namespace cudawizard {
namespace {

/// A start-up file may itself run cudawizard, which must not start more shells.
constexpr auto probeVariable = "CUDAWIZARD_TRYING_SHELL";

struct ShellKind {
    QString title;
    /// The last one is the start of a command.
    QStringList arguments;
};

QList<ShellKind> shellKinds()
{
    const QString shell = shellProgram();
    if (shell != "bash" && shell != "zsh" && shell != "fish")
        return {{Tr::tr("login shells"), {"-l", "-c", {}}}};
    // At its first start, fish makes files of its own. Until then it has no line that could be a rival.
    const QString fish = usersFolder(QStandardPaths::GenericConfigLocation) + "/fish";
    if (shell == "fish" && listTree(fish).size() <= 2)
        return {};
    return {{Tr::tr("new terminals"), {"-i", "-c", {}}},
            {Tr::tr("login shells"), {"-l", "-c", {}}},
            {Tr::tr("commands over ssh"), {"-c", shell == "bash" ? ". ~/.bashrc; " : ""}}};
}

/// Nothing if the shell did not get as far as our command.
std::optional<QProcessEnvironment> environmentOf(const QString &program, ShellKind kind, const Job &job)
{
    const QString mark = "cudawizard-environment";
    kind.arguments.last() += "echo " + mark + "; /usr/bin/env -0";
    Command command{program, kind.arguments, 10s, activated(QProcessEnvironment::systemEnvironment(), {}),
                    usersHomeFolder()};
    command.environment.insert(probeVariable, "1");
    const QString output = runProcess(command, job).output;
    if (!output.contains(mark + '\n'))
        return std::nullopt;
    QProcessEnvironment environment;
    for (const QString &pair : output.section(mark + '\n', -1).split(QChar::Null))
        environment.insert(pair.section('=', 0, 0), pair.section('=', 1));
    return environment;
}

struct Rival {
    /// What the shell gets.
    QString what;
    /// The text that a line which causes it would hold.
    QString clue;
    bool operator==(const Rival &) const = default;
};

std::optional<Rival> rivalIn(const QProcessEnvironment &environment, const Toolkit &toolkit)
{
    const QString nvcc = findProgram("nvcc", environment);
    if (pathExists(toolkit.nvccPath()) && !isSamePlace(nvcc, toolkit.nvccPath()))
        return nvcc.isEmpty() ? Rival{Tr::tr("no nvcc"), {}} : Rival{nvcc, parentOf(nvcc)};
    if (const QString root = environment.value("CUDA_HOME"); !isSamePlace(root, toolkit.prefix))
        return Rival{"CUDA_HOME=" + root, root};
    const QStringList entries = pathEntries(environment, "LD_LIBRARY_PATH");
    for (const QString &entry : entries.mid(0, entries.indexOf(toolkit.libraryFolder()))) {
        for (const QString &soname : toolkit.sonames) {
            if (pathExists(childOf(entry, soname)) && !isSamePlace(entry, toolkit.libraryFolder()))
                return Rival{childOf(entry, soname), entry};
        }
    }
    const QString ours = environment.value(ManagedVariable{"LD_LIBRARY_PATH", ':'}.note());
    if (!ours.isEmpty() && !entries.contains(ours))
        return Rival{"LD_LIBRARY_PATH=" + environment.value("LD_LIBRARY_PATH"), "LD_LIBRARY_PATH="};
    return std::nullopt;
}

QString adviceOn(const QString &clue)
{
    // A line may well spell the folder with ~ or $HOME.
    const QString tail = isInside(clue, usersHomeFolder()) ? clue.mid(usersHomeFolder().size()) : clue;
    for (const QString &file : tail.isEmpty() ? QStringList() : allStartupFiles()) {
        const QStringList lines = QString::fromUtf8(readFileIfAny(file)).split('\n');
        for (qsizetype i = lines.size() - 1; i >= 0; --i) {
            if (lines[i].contains(tail) && !lines[i].trimmed().startsWith('#'))
                return Tr::tr("Take out line %1 of %2, or move the line that cudawizard added below it.")
                    .arg(QString::number(i + 1), file);
        }
    }
    return Tr::tr("Move the line that cudawizard added to the end of your shell's start-up files, and before any line "
                  "that leaves them early.");
}

} // namespace

QList<Finding> rivalsInNewShells(const Home &home, const Toolkit &toolkit, const Job &job)
{
    const QString shell = qEnvironmentVariable("SHELL", "bash");
    const QString program = hasFolder(shell) ? shell : findProgram(shell, QProcessEnvironment::systemEnvironment());
    // Root must not run a user's files.
    if (home.isSystem() || actsForAnotherUser() || usersHomeFolder().isEmpty() || !usersShell() ||
        !pathExists(program) || qEnvironmentVariableIsSet(probeVariable) || Settings::read(home).edits.isEmpty())
        return {};
    const QList<ShellKind> kinds = shellKinds();
    std::vector<std::future<std::optional<QProcessEnvironment>>> answers;
    for (const ShellKind &kind : kinds)
        answers.push_back(std::async(std::launch::async, environmentOf, program, kind, std::cref(job)));

    QList<std::pair<Rival, QStringList>> rivals;
    QStringList silent;
    QList<Finding> findings;
    for (qsizetype i = 0; i < kinds.size(); ++i) {
        const std::optional<QProcessEnvironment> environment = answers[size_t(i)].get();
        if (!environment) {
            silent << kinds[i].title;
        } else if (const std::optional<Rival> rival = rivalIn(*environment, toolkit)) {
            auto *known = findIf(rivals, [&](const auto &each) { return each.first == *rival; });
            (known ? *known : rivals.emplaceBack(*rival, QStringList())).second << kinds[i].title;
        } else if (environment->contains(ManagedVariable{"LD_LIBRARY_PATH", ':'}.note()) &&
                   pathExists(home.pythonHook()) && entryBehindWheels(*environment).isEmpty()) {
            appendOnce(findings,
                       {"wheels-unprotected", Severity::Warning,
                        Tr::tr("A later line sets PYTHONPATH anew, so the libraries of %1 would replace those "
                               "inside pip's wheels.")
                            .arg(toolkit.name),
                        adviceOn("PYTHONPATH")});
        }
    }
    for (const auto &[rival, titles] : std::as_const(rivals)) {
        findings << Finding{
            "default-overridden", Severity::Warning,
            Tr::tr("%1 is the default, but %2 get %3.").arg(toolkit.name, titles.join(", "), rival.what),
            adviceOn(rival.clue)};
    }
    if (!silent.isEmpty()) {
        findings << Finding{
            "new-shells-unknown", Severity::Warning,
            Tr::tr("Whether %1 get %2 is not known: your shell's start-up files did not run to their end.")
                .arg(silent.join(", "), toolkit.name),
            Tr::tr("Open one, and run \"cudawizard doctor\" there.")};
    }
    return findings;
}

} // namespace cudawizard
