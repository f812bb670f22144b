#pragma once

// What new shells get.

#include "core/base/finding.h"
#include "core/environment/activation.h"
#include "core/environment/shell_profile.h"
#include "core/machine/python.h"
#include "core/store/toolkit.h"

namespace cudawizard {

struct Settings {
    static constexpr int formatVersion = 1;

    /// A toolkit's name; empty for none.
    QString defaultToolkit;
    QList<ProfileEdit> edits;

    /// Absent or damaged settings read as empty. Throws for a newer format.
    static Settings read(const Home &home);
    void write(const Home &home) const;
};

/// Says why LD_LIBRARY_PATH must stay out of new shells, if this Python has a wheel that it would break.
std::optional<Finding> wheelConflict(const Toolkit &toolkit, const Python &python);

/// What a new shell gets when this toolkit, or with null none, is the default.
Activation defaultActivation(const Toolkit *toolkit, const Python &python);

struct DefaultChange {
    bool changed = false;
    /// The files that gained our line.
    QStringList editedFiles;
    QList<Finding> findings;
};

/// Makes a toolkit, or with null none, the default. A profile that cannot be written is a finding, not an error.
DefaultChange setDefault(const Home &home, const Toolkit *toolkit, const Python &python, bool modifiesProfiles,
                         Job &job);

/// Takes our line out of each profile, and removes the settings.
DefaultChange removeFromShells(const Home &home, Job &job);

} // namespace cudawizard
