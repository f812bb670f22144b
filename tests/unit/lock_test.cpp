#include "core/store/lock.h"
#include "tests/unit/suite.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace cudawizard;

class LockTest : public QObject {
    Q_OBJECT

private slots:
    /// Each is let go at another moment of its heartbeat's start.
    void aLockHeldForAMomentIsLetGo()
    {
        const QTemporaryDir folder;
        Job job;
        for (qint64 nanoseconds = 0; nanoseconds < 1'000'000; nanoseconds += 1000) {
            const HomeLock lock(Home(folder.path()), HomeLock::Scope::Settings, job);
            QElapsedTimer held;
            for (held.start(); held.nsecsElapsed() < nanoseconds;)
                QThread::yieldCurrentThread();
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

static const Registered<LockTest> registered;
#include "lock_test.moc"
