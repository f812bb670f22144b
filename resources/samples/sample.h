// Shared by the samples. They keep to C++98 and to calls that every CUDA from 8.0 and cuDNN from 7 has.
// A sample prints "library: FILE" for what it has loaded and one "result: TEXT", and exits with one of the codes below.
#pragma once

#include <cuda_runtime.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <vector>

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>
#else
#include <link.h>
#endif

enum Verdict { Passed = 0, Failed = 1, Skipped = 77 };

#ifdef _WIN32
inline void printLibraries()
{
    HMODULE modules[1024];
    DWORD bytes = 0;
    K32EnumProcessModules(GetCurrentProcess(), modules, sizeof modules, &bytes);
    for (DWORD i = 0; i < bytes / sizeof(HMODULE) && i < 1024; ++i) {
        wchar_t name[2048] = L"";
        char text[8192] = "";
        GetModuleFileNameW(modules[i], name, 2048);
        WideCharToMultiByte(CP_UTF8, 0, name, -1, text, sizeof text, 0, 0);
        printf("library: %s\n", text);
    }
}
#else
inline int printLibrary(dl_phdr_info *library, size_t, void *)
{
    printf("library: %s\n", library->dlpi_name);
    return 0;
}

inline void printLibraries()
{
    dl_iterate_phdr(printLibrary, 0);
}
#endif

inline void finish(Verdict verdict, const char *format, ...)
{
    printLibraries();
    va_list arguments;
    va_start(arguments, format);
    printf("result: ");
    vprintf(format, arguments);
    printf("\n");
    va_end(arguments);
    exit(verdict);
}

// Fills the next of %1, %2... in the result, so that cudawizard can translate the sentence around them.
inline void addValue(double value)
{
    printf("value: %.10g\n", value);
}

inline void checkCuda(cudaError_t status, const char *call)
{
    if (status != cudaSuccess)
        finish(Failed, "%s gave error %d: %s", call, (int)status, cudaGetErrorString(status));
}
#define CHECK_CUDA(call) checkCuda(call, #call)

// For cuBLAS and cuDNN, whose statuses are 0 for success.
inline void checkStatus(int status, const char *call)
{
    if (status != 0)
        finish(Failed, "%s gave status %d", call, status);
}
#define CHECK_STATUS(call) checkStatus((int)(call), #call)

// Having no driver or no GPU is a reason to skip. A driver that is there and does not work is a failure.
inline int requireGpus()
{
    int driver = 0;
    int count = 0;
    cudaDriverGetVersion(&driver);
    const cudaError_t status = cudaGetDeviceCount(&count);
    if (status == cudaErrorInsufficientDriver && driver == 0)
        finish(Skipped, "no NVIDIA driver");
    if (status == cudaErrorNoDevice || (status == cudaSuccess && count == 0))
        finish(Skipped, getenv("CUDA_VISIBLE_DEVICES") ? "CUDA_VISIBLE_DEVICES hides every GPU" : "no GPU");
    if (status != cudaSuccess)
        printf("cause: driver\n");
    checkCuda(status, "cudaGetDeviceCount");
    return count;
}

inline float *toDevice(const std::vector<float> &values)
{
    void *memory = 0;
    CHECK_CUDA(cudaMalloc(&memory, values.size() * sizeof(float)));
    CHECK_CUDA(cudaMemcpy(memory, &values[0], values.size() * sizeof(float), cudaMemcpyHostToDevice));
    return (float *)memory;
}

// Small whole numbers, whose sums and products are exact in any order, and in TF32 too.
inline std::vector<float> pattern(size_t count, int period)
{
    std::vector<float> values(count);
    for (size_t i = 0; i < count; ++i)
        values[i] = (float)((int)(i % period) - period / 3);
    return values;
}

inline void expectOnDevice(const float *memory, const std::vector<float> &expected, float tolerance)
{
    std::vector<float> found(expected.size());
    CHECK_CUDA(cudaMemcpy(&found[0], memory, found.size() * sizeof(float), cudaMemcpyDeviceToHost));
    for (size_t i = 0; i < found.size(); ++i) {
        if (!(found[i] >= expected[i] - tolerance && found[i] <= expected[i] + tolerance)) {
            addValue((double)i);
            addValue(found[i]);
            addValue(expected[i]);
            finish(Failed, "%s", "element %1 is %2, and should be %3");
        }
    }
}
