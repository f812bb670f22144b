#pragma once

#include "core/store/home.h"

#include <QJsonObject>

namespace cudawizard {

/// One line added to a file of the user's, with what it takes to leave the file as it was.
struct ProfileEdit {
    QString file;
    QString line;
    bool createdFile = false;
    /// The file's last line had no newline.
    bool addedNewline = false;

    bool isPresent() const;
    /// Appends in place, so links, owner and mode stay.
    void apply() const;
    void revert() const;

    QJsonObject toJson() const;
    static ProfileEdit fromJson(const QJsonObject &json);
};

/// The line that makes new shells pick up the default toolkit.
QString startupLine(const Home &home);

/// The edits that the user's shell needs, present or not. Empty for a shell that we cannot serve.
QList<ProfileEdit> profileEditsFor(const Home &home);

} // namespace cudawizard
