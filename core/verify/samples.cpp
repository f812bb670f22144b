#include "core/verify/samples.h"

#include "core/base/files.h"
#include "core/base/lists.h"

#include <QTemporaryDir>
#include <QtConcurrentMap>

using namespace std::chrono_literals;

namespace cudawizard {
namespace {

Command buildCommand(const Toolkit &toolkit, const Sample &sample, const SampleSetting &setting, const QString &folder)
{
    // The shared runtime, so that the samples can tell which copy a program really gets.
    Command command{
        toolkit.nvccPath(),
        {sample.file, "-o", sample.checkId + programSuffix, "-cudart", "shared", "-Wno-deprecated-gpu-targets"},
        10min,
        setting.environment,
        folder};
    for (const GpuTarget &target : setting.targets)
        appendOnce(command.arguments,
                   QString("-gencode=arch=compute_%1,code=%2_%1").arg(target.code, target.isNative ? "sm" : "compute"));
    if (toolkit.cuda < Version{11} && !onWindows)
        command.arguments << "-std=c++11";
    if (!sample.component.isEmpty())
        command.arguments << "-l" + sample.component;
    command.environment.insert("TMPDIR", ".");
    return command;
}

} // namespace

GpuTarget gpuTarget(const QList<Version> &codes, const Version &gpu)
{
    const QList<Version> usable = filtered(codes, [&](const Version &code) { return code <= gpu; });
    const Version code = usable.isEmpty() ? gpu : usable.last();
    return {code.toString().remove('.'), gpu.isKnown() && code[0] == gpu[0]};
}

QList<Sample> Sample::of(const Toolkit &toolkit)
{
    const QList<Sample> all{{"device-query", "device_query.cu", {}},
                            {"kernel", "vector_add.cu", {}},
                            {"bandwidth", "bandwidth.cu", {}},
                            {"cublas", "cublas_product.cu", "cublas"},
                            {"cudnn", "cudnn_convolution.cu", "cudnn"}};
    return filtered(all,
                    [&](const Sample &sample) { return sample.component.isEmpty() || toolkit.has(sample.component); });
}

QList<Check> buildAndRunSamples(const Toolkit &toolkit, const SampleSetting &setting, Job &job)
{
    const QTemporaryDir folder(setting.scratch + "/.samples-XXXXXX");
    if (!folder.isValid())
        throw writeError(setting.scratch, folder.errorString());
    const QList<Sample> samples = Sample::of(toolkit);
    for (const QString &name : mapped(samples, &Sample::file) + QStringList{"sample.h"}) {
        QFile source(folder.filePath(name));
        openForWriting(source);
        writeAll(source, readFile(":/samples/" + name));
    }

    job.report({Tr::tr("Building the samples"), 0.3});
    const QList<ProcessResult> builds = QtConcurrent::blockingMapped(samples, [&](const Sample &sample) {
        try {
            return runProcess(buildCommand(toolkit, sample, setting, folder.path()), job);
        } catch (const Error &) {
            return ProcessResult();
        }
    });
    job.throwIfCancelled();

    job.report({Tr::tr("Running the samples"), 0.8});
    QList<Check> checks{
        {"compile", Check::Result::Passed, Tr::tr("nvcc compiled and linked %1 samples").arg(samples.size())}};
    for (qsizetype i = 0; i < samples.size(); ++i) {
        const Sample &sample = samples[i];
        if (builds[i].ok()) {
            const ProcessResult run =
                runProcess({folder.filePath(sample.checkId + programSuffix), {}, 3min, setting.environment}, job);
            checks << checkFromChild(sample.checkId, run, setting.provenance);
            continue;
        }
        job.log(builds[i].output + builds[i].errors);
        if (checks.first().result == Check::Result::Passed)
            checks.first() = {"compile", Check::Result::Failed, sample.file + ": " + builds[i].complaint()};
        checks << Check{sample.checkId, Check::Result::Skipped, Tr::tr("it did not compile")};
    }
    return checks;
}

} // namespace cudawizard
