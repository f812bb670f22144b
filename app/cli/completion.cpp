#include "app/cli/completion.h"

#include "app/cli/console.h"
#include "core/base/lists.h"
#include "core/environment/shell_code.h"
#include "core/resolve/resolve.h"
#include "core/resolve/specs.h"
#include "core/store/inventory.h"

namespace cudawizard {
namespace {

const QStringList shells{"bash", "zsh", "fish"};

QStringList specs(const QString &typed)
{
    const Catalog catalog = loadCatalog(Home::locate());
    if (!typed.contains("=="))
        return specNames(catalog);
    const QString name = typed.section("==", 0, 0);
    return mapped(versionsOf(parseSpec(name, catalog).name, catalog),
                  [&](const Version &version) { return name + "==" + version.toString(); });
}

QStringList toolkitNames(Synopsis::Kind kind)
{
    const Home home = Home::locate();
    const Inventory inventory =
        kind == Synopsis::Kind::OwnToolkit ? Inventory::read(home) : Inventory::visibleFrom(home);
    return mapped(inventory.toolkits, &Toolkit::name) +
           (kind == Synopsis::Kind::ToolkitOrSystem ? QStringList{"system"} : QStringList());
}

QStringList choices(const QStringList &before, const QString &typed)
{
    const QList<CliCommand> commands = allCommands();
    const CliCommand *command = findIf(commands, [&](const CliCommand &each) { return each.name == before.value(0); });
    if (!command || before.contains("--"))
        return before.isEmpty() ? mapped(commands, &CliCommand::name) : QStringList();

    QStringList flags;
    for (const QCommandLineOption &option : command->allOptions()) {
        const QStringList names = spellingsOf(option);
        if (names.contains(before.last()) && !option.valueName().isEmpty()) {
            const bool listsChoices = option.valueName().contains('|') && option.valueName().isLower();
            return listsChoices ? option.valueName().split('|') : QStringList();
        }
        flags << names.filter("--").value(0);
    }
    if (typed.startsWith('-'))
        return flags;
    const Synopsis &synopsis = command->synopsis;
    if (synopsis.kind == Synopsis::Kind::Other)
        return synopsis.words;
    return synopsis.kind == Synopsis::Kind::Specs ? specs(typed) : toolkitNames(synopsis.kind);
}

Reply printScript(const Invocation &call)
{
    const QString shell = call.arguments.first().toLower();
    if (!shells.contains(shell))
        throw usageError("bad-value", "There are no completions for \"" + shell + "\".",
                         "The choices are: " + shells.join(", ") + '.');
    return {{{"code", completionCode(shell)}}, completionCode(shell)};
}

} // namespace

CliCommand completionsCommand()
{
    return {"completions",
            {shells.join('|'), Synopsis::Kind::Other, shells},
            "Print the completion script for a shell.",
            "Shells that source cudawizard's start-up file have it already.",
            {},
            {},
            1,
            1,
            printScript};
}

int printCompletions(QStringList words)
{
    const QString typed = words.isEmpty() ? QString() : words.takeLast();
    try {
        for (const QString &choice : choices(words, typed)) {
            if (choice.startsWith(typed))
                print(choice + '\n');
        }
    } catch (const Error &error) {
        return int(error.code);
    }
    return 0;
}

} // namespace cudawizard
