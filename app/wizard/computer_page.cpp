#include "app/wizard/computer_page.h"

#include "app/gui/overview.h"
#include "core/base/lists.h"
#include "core/install/driver_install.h"

namespace cudawizard {
namespace {

QWidget *factsCard(const Choices::Computer &computer)
{
    const Machine &machine = computer.machine;
    auto *card = new Column(Column::Look::Card);
    const auto addList = [&](const QString &name, const QStringList &lines, Mark whenEmpty) {
        card->add(factRow(lines.isEmpty() ? whenEmpty : Mark::Good, name,
                          lines.isEmpty() ? Tr::tr("None found") : lines.join('\n')));
    };
    addList(Tr::tr("Graphics card"),
            mapped(*machine.gpus,
                   [](const Gpu &gpu) {
                       return gpu.capability.isKnown()
                                  ? Tr::tr("%1 (compute capability %2)").arg(gpu.name, gpu.capability.toString())
                                  : gpu.name;
                   }),
            Mark::Caution);
    const bool isReady = machine.driver.state == Driver::State::Ready;
    card->add(factRow(isReady ? Mark::Good : Mark::Caution, Tr::tr("Driver"),
                      isReady && machine.driver.cuda.isKnown()
                          ? Tr::tr("%1, which fully supports CUDA up to %2")
                                .arg(machine.driver.version.toString(), machine.driver.cuda.toString())
                          : driverSummary(machine.driver)));
    const QStringList compilers = mapped(*machine.compilers, &Compiler::title);
    addList(Tr::tr("Compiler"), compilers.isEmpty() ? compilers : QStringList{compilers.join(", ")}, Mark::Caution);
    card->add(factRow(Mark::Info, Tr::tr("System"),
                      machine.os + ", " + platformName(machine.platform) +
                          (machine.glibc.isKnown() ? ", glibc " + machine.glibc.toString() : QString())));
    // A standard set with cuDNN takes about this much while it installs.
    constexpr qint64 roomy = 8'000'000'000;
    const bool hasRoom = computer.freeBytes >= roomy;
    card->add(factRow(hasRoom ? Mark::Good : Mark::Caution, Tr::tr("Free space"),
                      hasRoom ? formatBytes(computer.freeBytes)
                              : Tr::tr("%1, which may be too little. You can choose another disk in step 3.")
                                    .arg(formatBytes(computer.freeBytes))));
    addList(
        Tr::tr("Toolkits"),
        mapped(computer.installed, &Toolkit::name) +
            mapped(machine.toolkits,
                   [](const ForeignCopy &copy) {
                       return Tr::tr("CUDA %1 in %2, which stays untouched").arg(copy.version.toString(), copy.path);
                   }),
        Mark::Info);
    return card;
}

} // namespace

ComputerPage::ComputerPage(Choices &choices)
    : Page("computer", Tr::tr("This computer"),
           Tr::tr("What is here decides which CUDA fits. Nothing is changed yet.")),
      m_choices(choices)
{
    connect(&choices, &Choices::computerChanged, this, &ComputerPage::fill);
    fill();
}

void ComputerPage::fill()
{
    body().clear();
    if (const std::optional<Choices::Computer> &computer = m_choices.computer()) {
        body().add(factsCard(*computer));
        const bool hasAdvice = !computer->driver.commands.isEmpty() && !computer->machine.gpus->isEmpty();
        QList<Finding> findings = computer->findings;
        for (Finding &finding : findings) {
            if (hasAdvice && (finding.id == "no-driver" || finding.id == "driver-nouveau"))
                finding.fix = computer->driver.notes.join(' ');
        }
        body().add(findingsCard(m_driverNews ? findings + QList{*m_driverNews} : findings));
        if (hasAdvice)
            addDriverAdvice(computer->driver);
        body().add(button(Tr::tr("Check again"), "checkAgain", [this] { m_choices.detect(); }));
    } else if (m_choices.failure()) {
        body().add(findingsCard({*m_choices.failure()}));
        body().add(button(Tr::tr("Check again"), "checkAgain", [this] { m_choices.detect(); }));
    } else {
        body().add(
            new Column(Column::Look::Card,
                       {markedRow(Mark::Info, Tr::tr("Looking for the graphics card, the driver and compilers…"))}));
    }
    body().addStretch();
    emit stateChanged();
}

void ComputerPage::addDriverAdvice(const DriverAdvice &advice)
{
    for (const QString &command : advice.commands)
        body().add(commandRow(command));
    if (!advice.installer.isEmpty()) {
        const QStringList installer = advice.installer;
        body()
            .add(
                button(Tr::tr("Install the driver…"), "installDriver", [this, installer] { installDriver(installer); }))
            ->setEnabled(!m_driverInstall.isRunning());
    }
}

void ComputerPage::installDriver(const QStringList &installer)
{
    const QStringList command = elevated(installer, false);
    if (!confirm(this, Tr::tr("This runs as administrator:\n%1").arg(shellCommand(command)), Tr::tr("Install")))
        return;

    const auto tell = [this](const Finding &news) {
        m_driverNews = news;
        fill();
    };
    m_driverInstall.start(
        [command](Job &job) { runDriverInstaller(command, job); },
        [tell] {
            tell({"reboot", Severity::Info, Tr::tr("The driver is installed."), Tr::tr("Reboot afterwards.")});
        },
        [tell](const Error &error) { tell(error.finding); });
    tell({"installing", Severity::Info, Tr::tr("Installing the driver. This takes a few minutes…"), {}});
}

} // namespace cudawizard
