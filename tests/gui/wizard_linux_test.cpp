#include "app/wizard/computer_page.h"
#include "core/machine/machine_file.h"
#include "tests/gui/driving.h"
#include "tests/unit/suite.h"

#include <QClipboard>
#include <QJsonDocument>
#include <QMimeData>

using namespace cudawizard;

class WizardTest : public QObject {
    Q_OBJECT

private slots:
    void installsRealBinariesFromFirstPageToLast()
    {
        if (qEnvironmentVariableIsEmpty("TEST_CONDA_MIRROR"))
            QSKIP("needs the real packages");
        Desk desk;
        desk.expectText("Free space");
        desk.click("next");
        desk.clickRow("frameworks", "cuda");
        desk.clickRow("versions", "cuda==12.9");
        QCOMPARE(desk.window().choices().options().specs, QStringList{"cuda==12.9"});
        desk.click("next");
        desk.click("compiler");
        desk.click("advanced");
        desk.type("mirror", qEnvironmentVariable("TEST_CONDA_MIRROR"));
        desk.click("next");
        desk.expectText("added by cudawizard");
        QVERIFY(!desk.visible("next")->isEnabled());
        QVERIFY(!pathExists(Home::locate().root()));

        QList<int> values;
        connect(desk.window().findChild<QProgressBar *>("overall"), &QProgressBar::valueChanged, this,
                [&](int value) { values << value; });
        desk.click("acceptLicences");
        desk.click("next");
        desk.expectPage("done");
        QVERIFY(values.size() > 3 && std::ranges::is_sorted(values) && values.last() == 1000);
        desk.expectText("nvcc compiled and linked 3 samples");
        desk.click("copy");
        QVERIFY(Desk::newShell(QApplication::clipboard()->text() + " && nvcc --version").contains("release 12.9"));
        desk.click("next");
        desk.expectPage("manager");
    }

    void worksByKeyboardAndNamesEveryControl()
    {
        Desk desk;
        for (const char *page : {"computer", "framework", "components", "review"}) {
            desk.expectPage(page);
            if (page == QByteArray("review"))
                desk.expect([&] { return desk.visible("acceptLicences"); }, "the licences");
            else
                desk.expect([&] { return desk.visible("next")->isEnabled(); }, "Next");
            for (const QWidget *widget : desk.window().currentPage().findChildren<QWidget *>()) {
                const bool takesFocus =
                    widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
                QVERIFY2(!takesFocus || !(widget->accessibleName() + widget->property("text").toString()).isEmpty(),
                         widget->metaObject()->className());
            }
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        }
        desk.expect([] { return QApplication::focusWidget()->objectName() == "acceptLicences"; },
                    "the focus on the licences");
        QCOMPARE(desk.window().currentPage().objectName(), "review");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QVERIFY(desk.visible("next")->isEnabled());
    }

    void cancelsFailsAndRetriesOnTheInstallPage()
    {
        Desk desk;
        Desk::setServerMode("stall");
        desk.window().openProfile(desk.profile("cuda = 12.9\naccept_license = yes"));
        desk.expectPage("review");
        desk.click("next");
        const QListWidget *transfers = desk.visible<QListWidget>("transfers");
        desk.expect(
            [&] {
                return transfers->count() > 0 &&
                       transfers->item(0)->data(RichList::Detail).toString().startsWith("300 kB of");
            },
            "a stalled row");
        desk.click("cancel");
        desk.expectText("Cancelled");
        QVERIFY(Inventory::read(Home::locate()).toolkits.isEmpty());

        Desk::setServerMode("missing");
        desk.click("retry");
        desk.expectText("404");
        desk.click("copyReport");
        QVERIFY(QApplication::clipboard()->text().contains(QRegularExpression("download-failed.*libcublas")));

        Desk::setServerMode("");
        desk.click("retry");
        desk.expectPage("done");
        QVERIFY(desk.window().choices().outcome->downloadedBytes < 400'000);
    }

    void goingBackChangesThePlanAndTheSavedProfileReplaysIt()
    {
        Desk desk;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(desk.profile("cuda = 12.9\nprefix = <b>bold"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&desk.window(), &enter);
        QApplication::sendEvent(&desk.window(), &drop);
        desk.expectText("12.9.1");
        for (const QLabel *label : desk.window().findChildren<QLabel *>())
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);

        desk.click("step2");
        desk.clickRow("versions", "cuda==12.8");
        desk.click("next");
        desk.click("runtime");
        desk.click("next");
        desk.expectText("12.8.1");
        Desk::chooseInNextDialog(desk.path("saved.ini"));
        desk.click("saveProfile");
        desk.expectText("Saved");

        const Choices &choices = desk.window().choices();
        const QString replay =
            runProcess({consoleProgram(), {"--unattended", desk.path("saved.ini"), "--dry-run", "--json"}}).output;
        const QJsonValue replayed = QJsonDocument::fromJson(replay.toUtf8())["toolkits"][0];
        const Toolkit &shown = choices.planned()->plan.main()->toolkit;
        QCOMPARE(replayed["digest"].toString(), shown.digest());
        QCOMPARE(replayed["prefix"].toString(), shown.prefix);
    }

    void aRefusalIsShownAndBlocksTheWay()
    {
        Desk desk;
        writeFile(desk.path("requirements.txt"), "numpy\ntensorflow==1.15\n");
        desk.click("next");
        desk.clickRow("frameworks", "tensorflow");
        desk.clickRow("versions", "tensorflow==1.15.0");
        const QListWidgetItem *row =
            static_cast<RichList *>(desk.visible<QListWidget>("versions"))->rowWithKey("tensorflow==1.15.0");
        QVERIFY(!row->flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY(row->data(RichList::Detail).toString().contains("H200"));
        QCOMPARE(desk.window().choices().options().specs, QStringList{"torch"});

        Desk::chooseInNextDialog(desk.path("requirements.txt"));
        desk.click("fromRequirements");
        desk.expectText("The nearest that works");
        QVERIFY(!desk.visible("next")->isEnabled());
    }

    void aBadLocationIsNoDeadEndAndIsNotCarriedOver()
    {
        Desk desk;
        desk.window().openProfile(desk.profile("cuda = 12.9\naccept_license = yes\nprefix = profile.ini/cuda"));
        desk.expectText("is in use");
        desk.click("step2");
        desk.click("next");
        desk.type("prefix", "~/cuda");
        desk.click("next");
        desk.click("next");
        desk.expectPage("done");
        QVERIFY(pathExists(desk.path("cuda/bin/nvcc")));
        desk.click("next");
        desk.click("next");
        desk.expectPage("computer");
        QVERIFY(desk.window().choices().options().prefix.isEmpty() && !desk.window().choices().acceptsLicences);
    }

    void checkingAgainSeesANewDriver()
    {
        Desk desk;
        qputenv("STANDIN_INIT", "18");
        desk.expectText("a reboot is needed");
        qputenv("STANDIN_INIT", "0");
        desk.click("checkAgain");
        desk.expectText("NVIDIA H200");
        QVERIFY(!desk.visibleText().contains("reboot"));
    }

    void onUbuntuAMissingDriverIsInstalledAfterAsking()
    {
        const Desk desk;
        // PATH holds nothing but these stand-ins, so no real installer can be reached.
        desk.writeScript("tools/sudo", "exec \"$@\"");
        desk.writeScript("tools/ubuntu-drivers", "echo \"$@\" > \"$HOME/calls\"");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", desk.path("tools").toLocal8Bit());
        writeFile(
            desk.path("machine.json"),
            R"({"os": "ubuntu 24.04", "driver": {"state": "absent"}, "gpus": [{"name": "Tesla T4"}], "compilers": []})");
        Choices choices(Home::locate(), [&](const Job &) { return readMachine(desk.path("machine.json")); });
        ComputerPage page(choices);
        page.show();
        choices.detect();
        desk.expect([&] { return page.findChild<QPushButton *>("installDriver"); }, "the button");
        QVERIFY(!pathExists(desk.path("calls")));
        Desk::confirmNextDialog();
        page.findChild<QPushButton *>("installDriver")->click();
        QVERIFY(!page.canGoOn());
        desk.expect([&] { return page.canGoOn(); }, "the end");
        QCOMPARE(readFile(desk.path("calls")), "install nvidia:580\n");
    }

    void theReviewAnnouncesANewDefaultAndATickBoxAvoidsIt()
    {
        Desk desk;
        QVERIFY(
            runProcess({consoleProgram(), {"--unattended", desk.profile("accept_license = yes\ncuda = 12.8")}}).ok());
        desk.window().openProfile(desk.profile("accept_license = yes\ncuda = 12.9"));
        desk.expectText("cuda-12.9 becomes the default in place of cuda-12.8");
        desk.click("back");
        desk.click("makeDefault");
        desk.click("next");
        desk.expectText("No shell profile is changed");
        desk.click("next");
        desk.expectText("in a shell:");
        QCOMPARE(Desk::newShell("echo $CUDAWIZARD_ACTIVE"), "cuda-12.8");
    }

    void theManagerAsksBeforeItEditsAShellProfile()
    {
        Desk desk;
        const QString profile = desk.profile("accept_license = yes\ncuda = 12.9\ndefault = no");
        QVERIFY(runProcess({consoleProgram(), {"--unattended", profile}}).ok());
        desk.expectText("on disk");
        bool wasEditedBeforeTheAnswer = true;
        QTimer watch;
        watch.callOnTimeout([&] {
            if (QWidget *box = QApplication::activeModalWidget()) {
                wasEditedBeforeTheAnswer = pathExists(desk.path(".bashrc"));
                box->findChild<QPushButton *>("confirm")->click();
            }
        });
        watch.start(20);
        desk.click("use:cuda-12.9");
        desk.expect([&] { return pathExists(desk.path(".bashrc")); }, "our line");
        QVERIFY(!wasEditedBeforeTheAnswer);
    }

    void theManagerActsOnToolkits()
    {
        Desk desk;
        for (const char *release : {"12.8", "12.9"})
            QVERIFY(runProcess({consoleProgram(),
                                {"--unattended", desk.profile(QString("accept_license = yes\ncuda = ") + release)}})
                        .ok());
        desk.expectPage("manager");
        desk.expectText("on disk");
        desk.expectText("nvcc is " + Home::locate().toolkits() + "/cuda-12.9");
        desk.click("use:cuda-12.8");
        desk.expect([&] { return desk.visible("use:cuda-12.9"); }, "the other default");
        QCOMPARE(Desk::newShell("echo $CUDAWIZARD_ACTIVE"), "cuda-12.8");

        const QString library = Home::locate().toolkits() + "/cuda-12.9/lib64/big.a";
        removePath(library);
        desk.click("verify:cuda-12.9");
        desk.expectText("big.a");
        desk.click("repair:cuda-12.9");
        desk.expectText("restored");
        QVERIFY(pathExists(library));

        desk.writeScript("terminal", "bash -ic 'echo $CUDAWIZARD_ACTIVE' > ~/opened");
        qputenv("TERMINAL", desk.path("terminal").toLocal8Bit());
        desk.click("terminal:cuda-12.9");
        desk.expect([&] { return readFileIfAny(desk.path("opened")) == "cuda-12.9\n"; }, "a terminal in that toolkit");

        Desk::confirmNextDialog();
        desk.click("remove:cuda-12.9");
        desk.expect([&] { return !pathExists(library) && !desk.visible("remove:cuda-12.9"); }, "the toolkit go");
        desk.click("next");
        desk.expectPage("computer");
    }
};

static const Registered<WizardTest> registered;
#include "wizard_linux_test.moc"
