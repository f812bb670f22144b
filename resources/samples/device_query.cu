#include "sample.h"

#include <string>

int main()
{
    const int count = requireGpus();
    std::string summary;
    for (int device = 0; device < count; ++device) {
        cudaDeviceProp properties;
        CHECK_CUDA(cudaGetDeviceProperties(&properties, device));
        char line[400];
        snprintf(line, sizeof line, "%s%s, compute capability %d.%d, %.1f GB", device ? "; " : "", properties.name,
                 properties.major, properties.minor, properties.totalGlobalMem / 1e9);
        summary += line;
    }
    finish(Passed, "%s", summary.c_str());
}
