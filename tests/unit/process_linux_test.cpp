#include "core/base/process.h"
#include "tests/unit/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cudawizard;
using namespace std::chrono_literals;

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void linesArriveWhileTheChildRuns()
    {
        const QTemporaryDir folder;
        // It goes on only once its first line was seen.
        Command command{"/bin/sh", {"-c", "echo one; until [ -d seen ]; do sleep 0.05; done; printf two >&2"}, 1min};
        command.folder = folder.path();
        QStringList lines;
        command.onLine = [&](const QString &line) {
            lines << line;
            QDir(folder.path()).mkpath("seen");
        };
        const ProcessResult result = runProcess(command);
        QVERIFY(result.ok());
        QCOMPARE(lines, QStringList({"one", "two"}));
        QCOMPARE(result.output, "one\ntwo\n");
    }
};

static const Registered<ProcessTest> registered;
#include "process_linux_test.moc"
