#include "tests/unit/suite.h"

#include <QTemporaryDir>
#include <QTest>

int main(int argc, char *argv[])
{
    const QTemporaryDir home;
    qputenv("HOME", home.path().toLocal8Bit());
    for (const char *name : {"CUDAWIZARD_HOME", "CUDAWIZARD_MIRROR", "XDG_DATA_HOME", "CUDA_HOME", "CUDA_PATH",
                             "CONDA_PREFIX", "LD_LIBRARY_PATH"})
        qunsetenv(name);
    const QCoreApplication application(argc, argv);
    int failures = 0;
    for (const auto &makeSuite : testSuites())
        failures += QTest::qExec(makeSuite().get(), argc, argv);
    return failures == 0 ? 0 : 1;
}
