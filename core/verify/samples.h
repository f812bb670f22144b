#pragma once

#include "core/base/job.h"
#include "core/model/machine.h"
#include "core/model/toolkit.h"
#include "core/verify/child_check.h"

#include <QProcessEnvironment>

namespace cudawizard {

/// What to build for one GPU.
struct GpuTarget {
    /// "86". Empty when the GPU is unknown.
    QString code;
    /// False when the GPU is newer than the toolkit, and only PTX can serve it.
    bool isNative = false;
};

/// `codes` are the capabilities that the toolkit can build for; if empty, it is trusted to know the GPU.
GpuTarget gpuTarget(const QList<Version> &codes, const Version &gpu);

/// One of the programs in resources/samples.
struct Sample {
    QString checkId, file;
    /// What it needs beyond nvcc, which is also the library that it links.
    QString component;

    /// Those that this toolkit has the parts for.
    static QList<Sample> of(const Toolkit &toolkit);
};

struct SampleSetting {
    QList<GpuTarget> targets;
    QProcessEnvironment environment;
    /// Where a folder for the programs may be made.
    QString scratch;
    Provenance provenance;
};

/// Builds the samples with the toolkit's nvcc and runs each in a child process. Returns the check "compile",
/// then one for each sample.
QList<Check> buildAndRunSamples(const Toolkit &toolkit, const SampleSetting &setting, Job &job);

} // namespace cudawizard
