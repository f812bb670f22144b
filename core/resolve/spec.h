#pragma once

#include "core/catalog/catalog.h"

namespace cudawizard {

/// One thing that the user asked for, as pip users write it: "torch==1.8.1+cu111", "cuda>=12", "nccl".
struct Spec {
    /// A framework's name in the catalog, or cuda, cudnn or nccl.
    QString name;
    VersionRange versions = {};
    /// The CUDA that the framework must be built for.
    Version build = {};
    /// The build that a package index offers. It counts only where that build exists.
    Version preferredBuild = {};

    bool isFramework() const { return name != "cuda" && name != "cudnn" && name != "nccl"; }
    /// Parses to an equal spec.
    QString toString() const;

    /// Throws a usage error with a suggestion.
    static Spec parse(const QString &text, const Catalog &catalog);
    /// The package name that a requirement starts with, normalised as pip does.
    static QString nameIn(const QString &text);
    static bool namesCpuBuild(const QString &text);
};

/// The digits of a tag such as cu111, cu92 or cuda12.
Version cudaFromTag(const QString &digits);

/// Splits "torch>=2,<3, jax[cuda12] cupy" into its three specs.
QStringList splitSpecs(const QString &text);

} // namespace cudawizard
