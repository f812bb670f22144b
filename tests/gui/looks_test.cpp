#include "tests/gui/driving.h"
#include "tests/unit/suite.h"

#include <QScrollBar>

using namespace cudawizard;

/// Visits every page in the language, theme and scale that it was started with, and fails if anything is clipped.
/// With TEST_PICTURES, it saves each there.
class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsClipped()
    {
        Desk desk;
        m_desk = &desk;
        if (qEnvironmentVariableIsSet("TEST_SMALLEST"))
            desk.window().resize(desk.window().minimumSize());
        desk.expectText("H200");
        look("1-computer");
        desk.click("next");
        // TensorFlow has no recent GPU build for Windows.
        desk.clickRow("frameworks", onWindows ? "pytorch" : "tensorflow");
        desk.clickRow("versions", onWindows ? "pytorch==2.9.0" : "tensorflow==2.19.0");
        desk.expectText(onWindows ? "PyTorch 2.9.0" : "TensorFlow 2.19.0");
        look("2-framework");
        desk.click("next");
        desk.click("advanced");
        look("3-components");

        // From here on, a framework that the stand-in mirror can serve.
        const QString profile =
            desk.profile("frameworks = ctranslate2\ncuda = 12.9\ncudnn = 9.10\ncomponents = runtime");
        desk.click("next");
        desk.click("acceptLicences");
        look("4-review");
        writeFile(profile, readFile(profile).replace("verify = no", "accept_license = yes"));
        desk.window().openProfile(profile);
        desk.expectText("CTranslate2");
        Desk::setServerMode("stall");
        desk.click("next");
        desk.expect([&] { return desk.visible<QProgressBar>("overall")->value() > 200; }, "progress");
        look("5-install");
        Desk::setServerMode("missing");
        desk.expectText("404");
        look("5-failure");
        Desk::setServerMode("");
        desk.click("retry");
        desk.expectPage("done");
        look("6-done");
        desk.click("next");
        desk.expectText("nvcc");
        look("7-manager");
    }

private:
    /// What does not fit, if anything.
    QString clipped() const
    {
        Window &window = m_desk->window();
        if (window.currentPage().findChild<QScrollArea *>()->horizontalScrollBar()->maximum() > 0)
            return "the page";
        for (const QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->width() < button->sizeHint().width())
                return "the button " + button->text();
        }
        for (const QLabel *label : window.findChildren<QLabel *>()) {
            const QRect needed =
                label->fontMetrics().boundingRect(label->contentsRect(), Qt::TextWordWrap, label->text());
            // With a fallback font, either measure alone can be too high.
            const int height = std::min(needed.height(), label->heightForWidth(label->width()));
            const bool fits = needed.width() <= label->width() + 1 && height <= label->height() + 1;
            if (label->isVisible() && !label->text().isEmpty() && !fits)
                return QString("%1 x %2 in %3 x %4: ")
                           .arg(needed.width())
                           .arg(height)
                           .arg(label->width())
                           .arg(label->height()) +
                       label->text();
        }
        return {};
    }

    void look(const QString &name) const
    {
        QTest::qWait(150);
        // A scroll bar that appears makes the text wrap anew, which takes further turns of the event loop.
        QTRY_VERIFY2(clipped().isEmpty(), qPrintable(name + ": " + clipped()));
        if (const QString folder = qEnvironmentVariable("TEST_PICTURES"); !folder.isEmpty())
            QVERIFY(m_desk->window().grab().save(folder + '/' + name + ".png"));
    }

    Desk *m_desk = nullptr;
};

static const Registered<LooksTest> registered;
#include "looks_test.moc"
