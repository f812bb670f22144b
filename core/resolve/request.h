#pragma once

#include "core/machine/machine.h"
#include "core/profile/options.h"
#include "core/resolve/spec.h"

namespace cudawizard {

/// A runfile, or a cuDNN or NCCL archive, that the user supplied.
struct LocalArchive {
    Package package;
    /// The CUDA that it works with, where that can be told.
    Version serves;
};

/// All that a plan depends on, already read from disk.
struct Request {
    Options options;
    QList<Spec> specs;
    /// At least one, all of one platform. The plan fits them all.
    QList<Machine> machines;
    QList<Toolkit> installed;
    /// The names of toolkits that are away, with their prefixes.
    QMap<QString, QString> placesOfNames;
    /// Those of installed toolkits that are no longer on this machine.
    QStringList missingCompilers;
    std::optional<LocalArchive> cudaFile, cudnnFile, ncclFile;
    /// The toolkit that --base names, with the components and sonames that it has.
    std::optional<Toolkit> base;
    std::optional<Compiler> hostCompiler;
    /// Of the interpreter that the user named.
    Version python;
    QString toolkitsFolder;
    QString compilersFolder;

    Platform platform() const { return machines.first().platform; }
    /// The spec for "cuda", "cudnn" or "nccl", or null.
    const Spec *product(const QString &name) const
    {
        const auto found = std::ranges::find(specs, name, &Spec::name);
        return found == specs.end() ? nullptr : &*found;
    }
};

} // namespace cudawizard
