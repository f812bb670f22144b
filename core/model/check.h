#pragma once

#include "core/base/text.h"

namespace cudawizard {

struct Check {
    enum class Result { Passed, Failed, Skipped };
    /// Of a failure, where it changes the advice.
    enum class Cause { Unknown, DriverDidNotStart, OldCxxRuntime };

    QString id;
    Result result;
    QString detail;
    /// The file that each of NVIDIA's libraries was loaded from.
    QStringList libraries = {};
    Cause cause = Cause::Unknown;
    /// The name of the one that was checked.
    QString toolkit = {};
};
inline const Names<Check::Result> resultName{
    {Check::Result::Passed, "passed"}, {Check::Result::Failed, "failed"}, {Check::Result::Skipped, "skipped"}};

inline const QString kernelCheckId = "kernel";

} // namespace cudawizard
