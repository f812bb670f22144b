#include "sample.h"

#include <string.h>

static const size_t bytes = 32 << 20;

static double gigabytesPerSecond(void *to, const void *from, cudaMemcpyKind kind)
{
    const int rounds = 10;
    cudaEvent_t start, stop;
    CHECK_CUDA(cudaEventCreate(&start));
    CHECK_CUDA(cudaEventCreate(&stop));
    CHECK_CUDA(cudaMemcpy(to, from, bytes, kind));
    CHECK_CUDA(cudaEventRecord(start, 0));
    for (int round = 0; round < rounds; ++round)
        CHECK_CUDA(cudaMemcpyAsync(to, from, bytes, kind, 0));
    CHECK_CUDA(cudaEventRecord(stop, 0));
    CHECK_CUDA(cudaEventSynchronize(stop));
    float milliseconds = 0;
    CHECK_CUDA(cudaEventElapsedTime(&milliseconds, start, stop));
    return (double)bytes * rounds / milliseconds / 1e6;
}

int main()
{
    requireGpus();
    const std::vector<float> values = pattern(bytes / sizeof(float), 251);
    void *host = 0, *first = 0, *second = 0;
    CHECK_CUDA(cudaMallocHost(&host, bytes));
    CHECK_CUDA(cudaMalloc(&first, bytes));
    CHECK_CUDA(cudaMalloc(&second, bytes));

    memcpy(host, &values[0], bytes);
    const double up = gigabytesPerSecond(first, host, cudaMemcpyHostToDevice);
    const double across = gigabytesPerSecond(second, first, cudaMemcpyDeviceToDevice);
    memset(host, 0, bytes);
    const double down = gigabytesPerSecond(host, second, cudaMemcpyDeviceToHost);
    if (memcmp(host, &values[0], bytes) != 0)
        finish(Failed, "the data changed on its way through the GPU");
    printf("value: %.1f\nvalue: %.1f\nvalue: %.0f\n", up, down, across);
    finish(Passed, "%s", "%1 GB/s to the GPU, %2 GB/s from it, %3 GB/s within it");
}
