#include "core/fetch/lanes.h"
#include "tests/unit/suite.h"

#include <QTest>

using namespace cudawizard;

class LanesTest : public QObject {
    Q_OBJECT

private slots:
    void downloadsAreAddedWhileThatMayHelp_data()
    {
        QTest::addColumn<double>("eachAtMost");
        QTest::addColumn<double>("allAtMost");
        QTest::addColumn<int>("lanes");
        QTest::newRow("a slow link") << 5e6 << 5e6 << 4;
        QTest::newRow("a fast link that one fills") << 100e6 << 100e6 << 1;
        QTest::newRow("a fast link that two fill") << 60e6 << 120e6 << 2;
        QTest::newRow("a server that limits each") << 50e6 << 1e9 << 4;
    }

    void downloadsAreAddedWhileThatMayHelp()
    {
        QFETCH(double, eachAtMost);
        QFETCH(double, allAtMost);
        Lanes lanes;
        for (int round = 0; round < 20; ++round)
            lanes.observe(std::min(eachAtMost * lanes.count(), allAtMost));
        QTEST(lanes.count(), "lanes");
    }
};

static const Registered<LanesTest> registered;
#include "lanes_test.moc"
