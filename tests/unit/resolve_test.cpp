#include "core/base/lists.h"
#include "core/resolve/resolve.h"
#include "core/resolve/specs.h"
#include "tests/unit/suite.h"

#include <QTest>

using namespace cudawizard;

/// The resolver's rules, called with values.
class ResolveTest : public QObject {
    Q_OBJECT

private slots:
    void aRequestGets_data()
    {
        for (const char *column : {"specs", "driver", "capability", "toolkits", "finding"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char *promise, const QStringList &cells) {
            QTest::newRow(promise) << cells[0] << cells[1] << cells[2] << cells[3] << cells.value(4);
        };
        row("what the framework was built with", {"tensorflow==2.13", "580.1", "8.0", "11.8 cudnn 8.6"});
        row("no cuDNN for CUDA alone", {"cuda==12.9", "580.1", "8.0", "12.9"});
        row("the newest that the driver fully supports", {"cuda", "550.54.15", "8.0", "12.4"});
        row("a newer minor, with a warning", {"cuda==12.9", "550.54.15", "8.0", "12.9", "minor-version-compatibility"});
        row("no newer major than the driver runs", {"cuda==13.0", "550.54.15", "8.0", "", "driver-too-old"});
        row("a CUDA that still has an old GPU", {"cuda", "580.178.04", "6.1", "12.9"});
        row("a cuDNN that still has an old GPU", {"cudnn", "580.178.04", "6.1", "12.9 cudnn 9.10"});
        row("no CUDA that has dropped the GPU", {"cuda==13.0", "580.178.04", "6.1", "", "gpu-unsupported"});
        row("no CUDA outside the framework's range",
            {"tensorflow==2.13 cuda==12.9", "580.1", "8.0", "", "cuda-out-of-range"});
        row("no cuDNN outside the framework's range",
            {"tensorflow==2.13 cudnn==9.1", "580.1", "8.0", "", "cudnn-out-of-range"});
        row("a toolkit each where none can be shared", {"tensorflow==2.13 tensorflow==2.18", "580.1", "8.0",
                                                        "11.8 cudnn 8.6, 12.5 cudnn 9.3", "several-toolkits"});
        row("no release beyond the catalog", {"cuda==99", "580.1", "8.0", "", "newer-than-catalog"});
        row("the CUDA that has the named library", {"tensorrt==10.4", "595.99", "8.0", "12.9 tensorrt 10.4"});
        row("the TensorRT that ONNX Runtime was built with",
            {"onnxruntime==1.20 cudnn==9.5 tensorrt", "595.99", "8.0", "12.9 cudnn 9.5 tensorrt 10.4"});
        row("no older TensorRT than that",
            {"onnxruntime==1.21 tensorrt==10.4", "595.99", "8.0", "", "tensorrt-mismatch"});
        row("no TensorRT of another major",
            {"onnxruntime==1.16 tensorrt", "595.99", "8.0", "11.8 cudnn 8.2", "tensorrt-unavailable"});
        row("the library's archive for that CUDA", {"cuda==11.8 cutensor", "595.99", "8.0", "11.8 cutensor 2.2"});
        row("no library without a checksum", {"cuda==12.9 nccl", "595.99", "8.0", "12.9", "nccl-unavailable"});
    }

    void aRequestGets()
    {
        QFETCH(QString, specs);
        QFETCH(QString, driver);
        QFETCH(QString, capability);
        QFETCH(QString, toolkits);
        QFETCH(QString, finding);
        Machine machine;
        machine.platform = Platform::Linux;
        machine.driver = {Driver::State::Ready, Version::leading(driver), {}, {}};
        machine.gpus = QList<Gpu>{{"GPU", Version::leading(capability)}};
        Request request;
        request.machines = {machine};
        request.specs = mapped(splitSpecs(specs), [&](const QString &text) { return parseSpec(text, m_catalog); });

        const Plan plan = resolve(request, m_catalog);
        QCOMPARE(mapped(plan.toolkits, summaryOf).join(", "), toolkits);
        QCOMPARE(plan.isRefused(), toolkits.isEmpty());
        const QStringList ids = mapped(plan.findings, &Finding::id);
        QVERIFY2(finding.isEmpty() ? plan.omissions().isEmpty() : ids.contains(finding), qPrintable(ids.join(' ')));
    }

    void specsMergeUnlessTheirPinsClash_data()
    {
        for (const char *column : {"one", "other"})
            QTest::addColumn<QString>(column);
        QTest::addColumn<bool>("merges");
        QTest::newRow("a series and its release") << "cuda==12"
                                                  << "cuda==12.9" << true;
        QTest::newRow("a series and a bound in it") << "cuda==12"
                                                    << "cuda>=12.4" << true;
        QTest::newRow("two releases") << "cuda==12.8"
                                      << "cuda==12.9" << false;
        QTest::newRow("a pin outside a bound") << "torch==2.1"
                                               << "torch>=2.4" << false;
    }

    void specsMergeUnlessTheirPinsClash()
    {
        QFETCH(QString, one);
        QFETCH(QString, other);
        Spec spec = parseSpec(one, m_catalog);
        QTEST(mergeSpec(spec, parseSpec(other, m_catalog)), "merges");
    }

    void aPlanWithNoToolkitChangesNothing()
    {
        const Plan plan;
        QVERIFY(!plan.main() && !plan.isRefused() && !plan.changesAnything());
    }

private:
    static QString summaryOf(const PlannedToolkit &planned)
    {
        QString text = planned.toolkit.cuda.series().toString();
        for (const auto &[name, version] : planned.toolkit.libraries().toStdMap())
            text += ' ' + name + ' ' + version.series().toString();
        return text;
    }

    const Catalog m_catalog = Catalog::load();
};

static const Registered<ResolveTest> registered;
#include "resolve_test.moc"
