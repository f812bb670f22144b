#pragma once

#include "core/base/finding.h"
#include "core/environment/profile_edit.h"
#include "core/store/home.h"

namespace cudawizard {

/// A Python environment that brings a toolkit with it.
struct Tie {
    QString folder;
    /// The toolkit's.
    QString prefix;
    /// The environment has a wheel that LD_LIBRARY_PATH would break.
    bool omitsLibraryPath = false;

    QJsonObject toJson() const;
    static Tie fromJson(const QJsonObject &json);
};

/// What we did to one variable in the Windows registry.
struct RegistryEdit {
    QString name;
    /// The value, or for a list what went in front.
    QString ours;
    /// Null for a single value.
    QChar separator = {};
    /// Whether it existed, and the single value that was replaced.
    bool existed = false;
    QString old = {};
    bool oldExpands = false;

    QJsonObject toJson() const;
    static RegistryEdit fromJson(const QJsonObject &json);
    bool operator==(const RegistryEdit &) const = default;
};

struct EnvironmentChange {
    bool changed = false;
    /// The files that gained a line of ours, or the registry's key.
    QStringList editedFiles;
    QList<Finding> findings;

    EnvironmentChange &operator+=(const EnvironmentChange &other);
};

/// The user's choices, and all that we changed outside the home for them. Changes need the settings lock.
struct Settings {
    static constexpr int formatVersion = 1;

    /// A Toolkit::reference(); empty for none.
    QString defaultToolkit;
    QList<ProfileEdit> edits;
    QList<Tie> ties;
    QStringList moduleFolders;
    QList<RegistryEdit> registryEdits;
    /// Set while the default is being replaced. Whatever is in this folder is then the default.
    QString defaultPlace;

    /// Absent settings read as empty. Throws if they are damaged, or of a newer format. In a home that was moved, they
    /// name the present places, and in a copy only what came along.
    static Settings read(const Home &home);
    void write(const Home &home) const;
    QJsonObject toJson() const;
    /// Returns whether there were any.
    static bool remove(const Home &home);

    /// Records and makes each edit. A file that cannot be written is a finding, not an error.
    EnvironmentChange applyEdits(const Home &home, const QList<ProfileEdit> &wanted);
    /// Takes back and forgets the recorded edits that pass the test. The caller then writes the settings.
    EnvironmentChange revertEdits(const std::function<bool(const ProfileEdit &)> &test);
};

} // namespace cudawizard
