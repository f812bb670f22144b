#pragma once

#include <QJsonObject>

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
    /// Where it goes, if not at the end. Not recorded.
    std::optional<qsizetype> offset = {};

    /// At the end of the file as it is now.
    static ProfileEdit plan(const QString &file, const QString &line);
    static ProfileEdit planAt(const QString &file, const QString &line, qsizetype offset);

    /// Anywhere in the file.
    bool isPresent() const;
    /// These keep the file's owner, mode and links.
    void apply() const;
    void revert() const;
    void replaceLine(const QString &replacement);

    QJsonObject toJson() const;
    static ProfileEdit fromJson(const QJsonObject &json);
};

} // namespace cudawizard
