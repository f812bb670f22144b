#include "app/gui/application.h"
#include "tests/unit/suite.h"

#include <QApplication>
#include <QTest>

/// Runs the one suite that the first argument names, because each needs its own surroundings.
int main(int argc, char *argv[])
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    using cudawizard::Scheme;
    cudawizard::dressApplication(qgetenv("TEST_THEME") == "dark" ? Scheme::Dark : Scheme::Light);
    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    for (const auto &makeSuite : testSuites()) {
        if (const std::unique_ptr<QObject> suite = makeSuite(); suite->metaObject()->className() == wanted)
            return QTest::qExec(suite.get(), arguments);
    }
    qCritical("Name a suite. tests/run starts this program with what it needs.");
    return 2;
}
