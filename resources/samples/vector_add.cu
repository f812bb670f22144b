#include "sample.h"

__global__ void add(const float *a, const float *b, float *sum, int count)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        sum[i] = a[i] + b[i];
}

int main()
{
    const int gpus = requireGpus();
    const int count = 1000003;
    const std::vector<float> a = pattern(count, 101), b = pattern(count, 37);
    std::vector<float> expected(count);
    for (int i = 0; i < count; ++i)
        expected[i] = a[i] + b[i];

    for (int device = 0; device < gpus; ++device) {
        CHECK_CUDA(cudaSetDevice(device));
        float *onA = toDevice(a), *onB = toDevice(b), *sum = toDevice(std::vector<float>(count));
        add<<<(count + 255) / 256, 256>>>(onA, onB, sum, count);
        // A kernel built for another GPU fails here, while the synchronisation still reports success.
        checkCuda(cudaGetLastError(), "the launch");
        CHECK_CUDA(cudaDeviceSynchronize());
        expectOnDevice(sum, expected, 0);
    }
    addValue(count);
    finish(Passed, "%s", "%1 sums are right on each GPU");
}
