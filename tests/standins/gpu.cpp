// Preloaded into the samples, it does on the CPU what they ask of CUDA 12's runtime, cuBLAS and cuDNN,
// by those libraries' documented conventions. That tests the samples' own logic, and nothing about a GPU.
//   STANDIN_WRONG   "numbers": results are off; "launch": the launch fails with 209, as for another GPU's code

#include <array>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string_view>

namespace {

bool goesWrong(std::string_view how)
{
    const char *setting = std::getenv("STANDIN_WRONG");
    return setting && setting == how;
}

float finish(float value)
{
    return goesWrong("numbers") ? value + 1 : value;
}

struct Dim3 {
    unsigned x, y, z;
};

std::map<const void *, std::array<int, 4>> shapes;

} // namespace

#define SUCCEEDS(name)                                                                                                 \
    int name()                                                                                                         \
    {                                                                                                                  \
        return 0;                                                                                                      \
    }

extern "C" {

SUCCEEDS(cudaSetDevice)
SUCCEEDS(cudaDeviceSynchronize)
SUCCEEDS(cudaEventCreate)
SUCCEEDS(cudaEventRecord)
SUCCEEDS(cudaEventSynchronize)
SUCCEEDS(cublasCreate_v2)
SUCCEEDS(cudnnCreate)
SUCCEEDS(cudnnGetConvolutionForwardWorkspaceSize)

int cudaGetLastError()
{
    return goesWrong("launch") ? 209 : 0;
}

int cudaGetDeviceCount(int *count)
{
    *count = 1;
    return 0;
}

int cudaGetDeviceProperties_v2(char *properties, int)
{
    constexpr std::string_view name = "Stand-in";
    std::memset(properties, 0, 512);
    name.copy(properties, name.size());
    return 0;
}

int cudaMalloc(void **memory, size_t bytes)
{
    *memory = std::malloc(bytes);
    return 0;
}

int cudaMallocHost(void **memory, size_t bytes)
{
    return cudaMalloc(memory, bytes);
}

int cudaMemcpy(void *to, const void *from, size_t bytes, int)
{
    std::memcpy(to, from, bytes);
    return 0;
}

int cudaMemcpyAsync(char *to, const void *from, size_t bytes, int, void *)
{
    std::memcpy(to, from, bytes);
    to[bytes - 1] = char(finish(to[bytes - 1]));
    return 0;
}

int cudaEventElapsedTime(float *milliseconds, void *, void *)
{
    *milliseconds = 10;
    return 0;
}

int cudaLaunchKernel(const void *, Dim3 blocks, Dim3 threads, void **arguments, size_t, void *)
{
    const auto vector = [&](int index) { return *static_cast<float **>(arguments[index]); };
    for (unsigned i = 0; i < *static_cast<unsigned *>(arguments[3]) && i < blocks.x * threads.x; ++i)
        vector(2)[i] = finish(vector(0)[i] + vector(1)[i]);
    return 0;
}

int cublasSgemm_v2(void *, int, int, int m, int n, int k, const float *alpha, const float *a, int lda, const float *b,
                   int ldb, const float *, float *c, int ldc)
{
    for (int cell = 0; cell < m * n; ++cell) {
        float sum = 0;
        for (int i = 0; i < k; ++i)
            sum += a[cell % m + i * lda] * b[i + cell / m * ldb];
        c[cell % m + cell / m * ldc] = finish(*alpha * sum);
    }
    return 0;
}

int cudnnSetTensor4dDescriptor(const void *tensor, int, int, int n, int c, int h, int w)
{
    shapes[tensor] = {n, c, h, w};
    return 0;
}

int cudnnSetFilter4dDescriptor(const void *filter, int, int, int k, int c, int h, int w)
{
    return cudnnSetTensor4dDescriptor(filter, 0, 0, k, c, h, w);
}

int cudnnConvolutionForward(void *, const float *, const void *input, const float *x, const void *filter,
                            const float *w, void *, int, void *, size_t, const float *, const void *output, float *y)
{
    const std::array in = shapes[input], window = shapes[filter], out = shapes[output];
    for (int k = 0; k < out[1]; ++k)
        for (int row = 0; row < out[2]; ++row)
            for (int column = 0; column < out[3]; ++column) {
                float sum = 0;
                const float *weight = w + k * window[1] * window[2] * window[3];
                for (int c = 0; c < window[1]; ++c)
                    for (int r = 0; r < window[2]; ++r)
                        for (int s = 0; s < window[3]; ++s)
                            sum += *weight++ * x[(c * in[2] + row + r) * in[3] + column + s];
                *y++ = finish(sum);
            }
    return 0;
}
}
