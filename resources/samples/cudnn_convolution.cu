#include "sample.h"

#include <cudnn.h>

enum { Channels = 3, Filters = 4, Side = 16, Window = 3, Out = Side - Window + 1 };

static std::vector<float> correlate(const std::vector<float> &image, const std::vector<float> &weights)
{
    std::vector<float> result(Filters * Out * Out);
    for (size_t i = 0; i < result.size(); ++i) {
        const int filter = i / (Out * Out), y = i / Out % Out, x = i % Out;
        for (int tap = 0; tap < Channels * Window * Window; ++tap) {
            const int channel = tap / (Window * Window), dy = tap / Window % Window, dx = tap % Window;
            result[i] +=
                image[(channel * Side + y + dy) * Side + x + dx] * weights[filter * Channels * Window * Window + tap];
        }
    }
    return result;
}

int main()
{
    // The descriptors need no GPU, and make cuDNN load its sub-libraries.
    cudnnTensorDescriptor_t input, output;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    CHECK_STATUS(cudnnCreateTensorDescriptor(&input));
    CHECK_STATUS(cudnnCreateTensorDescriptor(&output));
    CHECK_STATUS(cudnnCreateFilterDescriptor(&filter));
    CHECK_STATUS(cudnnCreateConvolutionDescriptor(&convolution));
    CHECK_STATUS(cudnnSetTensor4dDescriptor(input, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, Channels, Side, Side));
    CHECK_STATUS(cudnnSetTensor4dDescriptor(output, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, Filters, Out, Out));
    CHECK_STATUS(
        cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, Filters, Channels, Window, Window));

#if CUDNN_MAJOR < 6
    CHECK_STATUS(cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION));
#else
    CHECK_STATUS(
        cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
#endif
    if (cudnnGetVersion() != CUDNN_VERSION)
        finish(Failed, "the headers are of cuDNN %d, but the library is %d", CUDNN_VERSION, (int)cudnnGetVersion());
    requireGpus();

    const std::vector<float> image = pattern(Channels * Side * Side, 13);
    const std::vector<float> weights = pattern(Filters * Channels * Window * Window, 5);
    const std::vector<float> expected = correlate(image, weights);
    float *onImage = toDevice(image), *onWeights = toDevice(weights);
    float *result = toDevice(std::vector<float>(expected.size()));

    const cudnnConvolutionFwdAlgo_t algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    const float one = 1, zero = 0;
    cudnnHandle_t handle;
    size_t workBytes = 0;
    CHECK_STATUS(cudnnCreate(&handle));
    CHECK_STATUS(
        cudnnGetConvolutionForwardWorkspaceSize(handle, input, filter, convolution, output, algorithm, &workBytes));
    float *work = toDevice(std::vector<float>(workBytes / sizeof(float) + 1));
    CHECK_STATUS(cudnnConvolutionForward(handle, &one, input, onImage, filter, onWeights, convolution, algorithm, work,
                                         workBytes, &zero, output, result));
    expectOnDevice(result, expected, 0.01f);
    addValue((double)cudnnGetVersion());
    finish(Passed, "%s", "a convolution with cuDNN %1 is right");
}
