#include "sample.h"

#include <cublas_v2.h>

int main()
{
    requireGpus();
    const int rows = 96, columns = 64, depth = 80;
    const std::vector<float> a = pattern(rows * depth, 7), b = pattern(depth * columns, 11);
    // cuBLAS stores matrices column by column.
    std::vector<float> expected(rows * columns);
    for (int column = 0; column < columns; ++column)
        for (int row = 0; row < rows; ++row)
            for (int k = 0; k < depth; ++k)
                expected[column * rows + row] += a[k * rows + row] * b[column * depth + k];

    const float one = 1, zero = 0;
    float *onA = toDevice(a), *onB = toDevice(b), *product = toDevice(std::vector<float>(expected.size()));
    cublasHandle_t handle;
    CHECK_STATUS(cublasCreate(&handle));
    CHECK_STATUS(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, rows, columns, depth, &one, onA, rows, onB, depth, &zero,
                             product, rows));
    expectOnDevice(product, expected, 0.01f);
    addValue(rows);
    addValue(columns);
    finish(Passed, "%s", "a %1 x %2 matrix product is right");
}
