#pragma once

#include "core/base/finding.h"
#include "core/base/job.h"
#include "core/profile/options.h"
#include "core/store/home.h"

#include <QCommandLineParser>

namespace cudawizard {

class Console;

/// What a command answers. It is printed as text or, with --json, as one object.
struct Reply {
    QJsonObject json = {};
    QString text = {};
    QList<Finding> findings = {};
    ExitCode code = ExitCode::Done;
    /// Printed after the findings.
    QString closing = {};
};

struct Invocation {
    const QCommandLineParser &parser;
    /// Those of Option::all() that the command takes.
    QStringList sharedOptions;
    /// Those before "--", and those after it.
    QStringList arguments, trailing;
    Home home;
    Job &job;
    Console &console;

    bool wantsJson() const { return parser.isSet("json"); }
    /// `options`, overridden by the command line.
    Options options(Options options = Options::fromEnvironment()) const;
};

struct CliCommand {
    QString name;
    /// "[NAME]"
    QString synopsis;
    QString summary;
    /// The rest of its --help.
    QString details;
    /// Names from Option::all().
    QStringList sharedOptions;
    QList<QCommandLineOption> ownOptions;
    qsizetype fewestArguments, mostArguments;
    std::function<Reply(const Invocation &)> run;
};

inline constexpr qsizetype anyNumber = std::numeric_limits<qsizetype>::max();

QList<CliCommand> installCommands();
QList<CliCommand> toolkitCommands();
QList<CliCommand> machineCommands();
QList<CliCommand> desktopCommands();

} // namespace cudawizard
