#pragma once

#include "core/model/toolkit.h"

namespace cudawizard {

/// Where the contents of packages go, so that every source gives the tree of NVIDIA's runfile or exe.
class Layout {
public:
    explicit Layout(const Toolkit &toolkit);

    /// "targets/x86_64-linux"
    QString target() const { return m_target; }

    /// A package's path as a path in the toolkit. Nothing for what is left out.
    std::optional<QString> place(const Package &package, const QString &path) const;

    /// The links that complete the tree, as paths in the toolkit and the paths that they lead to.
    QList<std::pair<QString, QString>> links(const Toolkit &toolkit) const;

private:
    QString placeForWindows(const Package &package, const QString &path) const;

    std::optional<QString> inUsualFolder(const Package &package, const QString &path) const;

    Version m_cuda;
    QStringList m_libraries;
    QString m_target;
    /// Empty for Linux.
    QString m_dllFolder;
};

} // namespace cudawizard
