#pragma once

#include <QRegularExpression>
#include <QSet>

namespace cudawizard {

/// Moves what the user put into the old tree, which is all but `ours`, into the new one. Nothing is opened or copied.
/// Where the new tree has a file of that name, the user's gets a suffix. With no `ours`, such a file is taken for ours.
void moveUserFiles(const QString &old, const QString &fresh, const QSet<QString> &ours);

inline constexpr auto usersSuffix = ".yours";

/// A cuDNN that was copied in by hand must not load beside ours, so it gets the suffix too.
inline bool isPartOfCudnn(const QString &name)
{
    static const QRegularExpression part(R"(^(libcudnn.*\.(so[.\d]*|a)|cudnn.*\.(h|dll|lib))$)");
    return name.contains(part);
}

} // namespace cudawizard
