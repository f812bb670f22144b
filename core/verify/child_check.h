#pragma once

#include "core/base/process.h"
#include "core/model/check.h"

namespace cudawizard {

/// How a sample, a probe or the framework script ends. It also prints lines: "library: FILE" for each that
/// it loaded, "result: SENTENCE", "value: TEXT" for each of %1, %2... in that, and "cause: driver" if that did not
/// start.
enum class Verdict { Passed = 0, Failed = 1, Skipped = 77, NotApplicable = 78 };

struct Provenance {
    /// The words by which the files of the catalog's libraries are known.
    QStringList libraryWords;
    /// Unless this is empty, one of NVIDIA's libraries from anywhere else fails the check.
    QStringList roots = {};
};

/// A child's report as a check. It lists the NVIDIA libraries that were loaded.
Check checkFromChild(const QString &id, const ProcessResult &child, const Provenance &provenance);

/// The child's side, for probes.
int reportToParent(Verdict verdict, const QString &sentence, const QStringList &values = {},
                   Check::Cause cause = Check::Cause::Unknown);

} // namespace cudawizard
