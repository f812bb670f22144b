#pragma once

#include "core/base/typed_path.h"
#include "core/model/options.h"

#include <QDir>

namespace cudawizard {

/// Where a value was given, which decides what a path means.
struct Context {
    /// Relative paths start here.
    QDir base;
    TypedIn place;

    QString absolutePath(const QString &typed) const;
};

/// One setting. The command line and the profile are both made from the list of these.
struct Option {
    /// As on the command line. A profile's key has underscores.
    QString name;
    /// Where a profile usually has it.
    QString section;
    /// Empty for a switch.
    QString valueName;
    QString help;
    /// Takes all the values given in one place. Throws a usage error.
    std::function<void(Options &, const QStringList &values, const Context &context)> set;
    /// The values that would set it again.
    std::function<QStringList(const Options &)> get;

    static const QList<Option> &all();
    static const Option *named(const QString &name);
};

/// yes, true, on, 1 and their opposites. Throws a usage error.
bool parseSwitch(const QString &text);

/// The defaults, with what CUDAWIZARD_MIRROR says.
Options optionsFromEnvironment();
/// Throws a usage error for a name that is neither a set nor a built-in component.
ComponentChoice parseComponents(const QString &text);

} // namespace cudawizard
