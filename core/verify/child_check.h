#pragma once

#include "core/base/process.h"
#include "core/resolve/plan.h"

namespace cudawizard {

/// How a sample, a probe or the framework script ends. It also prints "result: TEXT", and "library: FILE" lines.
enum class Verdict { Passed = 0, Failed = 1, Skipped = 77, NotApplicable = 78 };

/// A child's report as a check. It lists the NVIDIA libraries that were loaded; with `roots`, one from
/// anywhere else fails the check.
Check checkFromChild(const QString &id, const ProcessResult &child, const QStringList &roots);

/// The child's side, for probes.
int reportToParent(Verdict verdict, const QString &text);

} // namespace cudawizard
