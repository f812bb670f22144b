#pragma once

#include <QJsonObject>
#include <QRegularExpression>

namespace cudawizard {

/// One line added to a file of the user's, with what it takes to leave the file as it was.
struct ProfileEdit {
    QString file;
    QString line;
    bool createdFile = false;
    /// The file's last line had no newline.
    bool addedNewline = false;
    /// How many of the folders above a created file were created too.
    int createdFolders = 0;
    /// Matches the line that ours goes after. Empty for the end. Not recorded.
    QString anchor = {};

    /// For the file as it is now.
    static ProfileEdit plan(const QString &file, const QString &line, const QString &anchor = {});

    bool isPresent() const;
    /// Links and mode stay.
    void apply() const;
    void revert() const;

    QJsonObject toJson() const;
    static ProfileEdit fromJson(const QJsonObject &json);
};

} // namespace cudawizard
