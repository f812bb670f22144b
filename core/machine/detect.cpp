#include "core/machine/detect.h"

#include "core/catalog/catalog.h"

#include <future>

namespace cudawizard {
Machine detectMachine(const QString &ownCompilers, const Job &job)
{
    std::future<QList<Compiler>> compilers =
        std::async(std::launch::async, [&] { return findCompilers(ownCompilers, job); });
    Machine machine = describeSystem({}, askDriver(job));
    machine.compilers = compilers.get();
    return machine;
}

QList<Gpu> usableGpus(const DriverReport &report, const QList<Gpu> &onBus)
{ // A working driver lists only the GPUs that this process may use, which is what matters in a container.
    QList<Gpu> gpus = report.answer == DriverReport::Answer::Ready ? report.gpus : onBus;
    for (Gpu &gpu : gpus) {
        if (!gpu.capability.isKnown())
            gpu.capability = gpuByName(gpu.name).value_or(GpuModel()).capability;
    }
    return gpus;
}
} // namespace cudawizard
