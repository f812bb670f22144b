#include "app/cli/command.h"

#include "app/cli/completion.h"
#include "core/base/lists.h"

#include <QDir>

namespace cudawizard {

QList<QCommandLineOption> CliCommand::allOptions() const
{
    QList<QCommandLineOption> options = mapped(sharedOptions, [](const QString &name) {
        const Option &option = *Option::named(name);
        return QCommandLineOption(name == "requirements" ? QStringList{"r", name, "requirement"} : QStringList{name},
                                  option.help, option.valueName);
    });
    return options << ownOptions << QCommandLineOption("json", "Print one JSON object, on failure too.")
                   << QCommandLineOption({"h", "help"}, "Show this text.");
}

Options Invocation::options(Options options) const
{
    for (const Option &option : Option::all()) {
        try {
            if (sharedOptions.contains(option.name) && parser.isSet(option.name))
                option.set(options, option.valueName.isEmpty() ? QStringList{"yes"} : parser.values(option.name),
                           QDir::current());
        } catch (const Error &error) {
            throw usageError(error.finding.id, "--" + option.name + ": " + error.finding.message, error.finding.fix);
        }
    }
    return options;
}

QList<CliCommand> allCommands()
{
    return installCommands() + listCommands() + switchCommands() + toolkitCommands() + machineCommands() +
           desktopCommands() + QList{completionsCommand()};
}

} // namespace cudawizard
