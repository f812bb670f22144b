#pragma once

#include "core/catalog/catalog.h"
#include "core/model/spec.h"

namespace cudawizard {

/// Throws a usage error with a suggestion.
Spec parseSpec(const QString &text, const Catalog &catalog);
/// The package name that a requirement starts with, normalised as pip does.
QString packageNameIn(const QString &text);
bool namesCpuBuild(const QString &text);

/// Narrows `spec` to what `other` allows too. False, with nothing changed, if their pins exclude each other.
bool mergeSpec(Spec &spec, const Spec &other);

/// The digits of a tag such as cu111, cu92 or cuda12.
Version cudaFromTag(const QString &digits);

/// Splits "torch>=2,<3, jax[cuda12] cupy" into its three specs.
QStringList splitSpecs(const QString &text);

/// What a spec can start with, as users write it.
QStringList specNames(const Catalog &catalog);

} // namespace cudawizard
