// A user's program: it prints the versions that it was built and run with, and every file that it has mapped.
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#ifdef WITH_LIBRARIES
#include <cublas_v2.h>
#include <cudnn.h>
#endif

#include <fstream>
#include <iostream>

int main(int argc, char **)
{
    // Compiled and linked, but run only on request, since it needs a GPU.
    if (argc > 1) {
        const thrust::device_vector<int> values(argc);
        return thrust::reduce(values.begin(), values.end());
    }
    std::cout << "cuda " << CUDART_VERSION << " gcc " << __GNUC__ << '\n';
#ifdef WITH_LIBRARIES
    int cublas = 0;
    cudnnConvolutionDescriptor_t convolution;
    cublasGetProperty(MAJOR_VERSION, &cublas);
    std::cout << "cublas " << cublas << " cudnn " << cudnnGetVersion() << " status "
              << cudnnCreateConvolutionDescriptor(&convolution) << '\n';
#endif
    std::cout << std::ifstream("/proc/self/maps").rdbuf();
}
