#pragma once

#include "core/base/job.h"
#include "core/catalog/version.h"

#include <QMap>

namespace cudawizard {

/// What an interpreter has installed, read from its folders. Nothing of it is imported.
struct Python {
    QString program;
    Version version;
    /// In import order.
    QStringList sites;

    /// Runs the interpreter to learn its search path. Takes a program, or an environment's folder.
    static Python inspect(const QString &path, const Job &job);
    /// The python3 on PATH, judged by its place alone, which is much quicker.
    static Python usual();

    /// Its virtualenv or conda environment. Empty for any other Python, and on Windows.
    QString environmentFolder() const;
    /// Versions by normalised name. PyTorch's carries its CUDA build, as in "2.11.0+cu130".
    QMap<QString, QString> packages() const;
    /// The NVIDIA libraries that pip installed, which LD_LIBRARY_PATH would override.
    QStringList wheelLibraries() const;
};

} // namespace cudawizard
