#include "core/verify/probes.h"

#include "core/base/lists.h"
#include "core/machine/driver_probe.h"
#include "core/machine/nvidia_library.h"
#include "core/verify/child_check.h"
#include "core/verify/samples.h"

#include <QJsonDocument>

namespace cudawizard {
namespace {

int loadLibraries(const QStringList &sonames)
{
    for (const QString &soname : sonames) {
        if (const NvidiaLibrary library(soname); !library.isLoaded())
            return reportToParent(Verdict::Failed, library.problem());
    }
    return reportToParent(Verdict::Passed, "loaded");
}

/// Vector addition with no host compiler: NVRTC builds it, and the driver's own interface runs it.
class RuntimeKernel {
public:
    RuntimeKernel(const QString &nvrtc, QList<Version> codes) : m_nvrtc(nvrtc), m_codes(std::move(codes)) {}

    int run()
    {
        try {
            if (!m_nvrtc.isLoaded())
                throw std::runtime_error(m_nvrtc.problem().toStdString());
            constexpr int noDevice = 100;
            const int status = m_cuda.isLoaded() ? m_cuda.call("cuInit", 0U) : noDevice;
            if (status == noDevice) {
                compile({});
                return reportToParent(Verdict::Skipped, m_cuda.isLoaded() ? "no GPU" : "no NVIDIA driver");
            }
            if (status != 0)
                return reportToParent(Verdict::Failed, QString("cuInit gave error %1").arg(status), {},
                                      Check::Cause::DriverDidNotStart);
            return judge(launch());
        } catch (const std::runtime_error &problem) {
            return reportToParent(Verdict::Failed, problem.what());
        }
    }

private:
    using DevicePointer = unsigned long long;
    static constexpr int count = 65537;

    static void check(int status, const char *function)
    {
        if (status != 0)
            throw std::runtime_error(QString("%1 gave error %2").arg(function).arg(status).toStdString());
    }

    template <typename... Arguments>
    static void call(NvidiaLibrary &library, const char *function, Arguments... arguments)
    {
        check(library.call(function, arguments...), function);
    }

    QByteArray compile(const Version &gpu)
    {
        const char *source = R"(extern "C" __global__ void add(const float *a, const float *b, float *sum, int count) {
            const int i = blockIdx.x * blockDim.x + threadIdx.x;
            if (i < count) sum[i] = a[i] + b[i];
        })";
        // Native code where NVRTC can make it, because an older driver cannot take a newer toolkit's PTX.
        const GpuTarget target = gpuTarget(m_codes, gpu);
        size_t size = 0;
        const bool makesCubin = target.isNative && m_nvrtc.call("nvrtcGetCUBINSize", static_cast<void *>(nullptr),
                                                                &size) != NvidiaLibrary::missingFunction;
        const QByteArray option =
            (makesCubin ? "--gpu-architecture=sm_" : "--gpu-architecture=compute_") + target.code.toLatin1();
        const char *options = option.constData();

        void *program = nullptr;
        call(m_nvrtc, "nvrtcCreateProgram", &program, source, "add.cu", 0, static_cast<void *>(nullptr),
             static_cast<void *>(nullptr));
        call(m_nvrtc, "nvrtcCompileProgram", program, target.code.isEmpty() ? 0 : 1, &options);
        call(m_nvrtc, makesCubin ? "nvrtcGetCUBINSize" : "nvrtcGetPTXSize", program, &size);
        QByteArray image(qsizetype(size), '\0');
        call(m_nvrtc, makesCubin ? "nvrtcGetCUBIN" : "nvrtcGetPTX", program, image.data());
        return image;
    }

    DevicePointer upload(const std::vector<float> &values)
    {
        DevicePointer memory = 0;
        call(m_cuda, "cuMemAlloc_v2", &memory, values.size() * sizeof(float));
        call(m_cuda, "cuMemcpyHtoD_v2", memory, values.data(), values.size() * sizeof(float));
        return memory;
    }

    /// Each was its position, counted from 1, plus 3.
    static int judge(const std::vector<float> &sums)
    {
        for (size_t i = 0; i < sums.size(); ++i) {
            if (sums[i] != float(i + 4))
                return reportToParent(Verdict::Failed, "element %1 is %2, and should be %3",
                                      {QString::number(i), QString::number(sums[i]), QString::number(i + 4)});
        }
        return reportToParent(Verdict::Passed, "%1 sums are right, from a kernel built with NVRTC",
                              {QString::number(count)});
    }

    std::vector<float> launch()
    {
        int device = 0;
        int major = 0;
        int minor = 0;
        void *context = nullptr;
        void *module = nullptr;
        void *function = nullptr;
        call(m_cuda, "cuDeviceGet", &device, 0);
        call(m_cuda, "cuDeviceGetAttribute", &major, capabilityMajorAttribute, device);
        call(m_cuda, "cuDeviceGetAttribute", &minor, capabilityMinorAttribute, device);
        call(m_cuda, "cuDevicePrimaryCtxRetain", &context, device);
        call(m_cuda, "cuCtxSetCurrent", context);
        call(m_cuda, "cuModuleLoadData", &module, compile({major, minor}).constData());
        call(m_cuda, "cuModuleGetFunction", &function, module, "add");

        std::vector<float> a(count);
        std::vector<float> sum(count);
        std::iota(a.begin(), a.end(), 1.0F);
        std::array memory{upload(a), upload(std::vector<float>(count, 3)), upload(sum)};
        int length = count;
        std::array<void *, 4> parameters{&memory[0], &memory[1], &memory[2], &length};
        constexpr unsigned threads = 256;
        call(m_cuda, "cuLaunchKernel", function, count / threads + 1, 1U, 1U, threads, 1U, 1U, 0U,
             static_cast<void *>(nullptr), parameters.data(), static_cast<void *>(nullptr));
        call(m_cuda, "cuMemcpyDtoH_v2", sum.data(), memory[2], sum.size() * sizeof(float));
        return sum;
    }

    NvidiaLibrary m_nvrtc;
    NvidiaLibrary m_cuda{libcudaName};
    QList<Version> m_codes;
};

} // namespace

int runProbe(const QStringList &arguments)
{
    const QString kind = arguments.value(0);
    if (kind == "libraries")
        return loadLibraries(arguments.mid(1));
    if (kind == "kernel")
        return RuntimeKernel(arguments.value(1), mapped(arguments.mid(2), &Version::leading)).run();
    std::puts(QJsonDocument(probeDriver()).toJson(QJsonDocument::Compact).prepend('\n'));
    return 0;
}

} // namespace cudawizard
