#include "app/cli/terminal.h"
#include "core/base/win32_windows.h"
#include <io.h>
#include <shellapi.h>

namespace cudawizard {
namespace {

Job *interruptible = nullptr;

HANDLE handleOf(FILE *stream)
{
    return GetStdHandle(stream == stdin ? STD_INPUT_HANDLE : stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

} // namespace

QStringList programArguments(int count, char **)
{
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int i = 1; i < count; ++i)
        arguments << QString::fromWCharArray(words[i]);
    LocalFree(words);
    return arguments;
}

bool writeText(const QString &text, FILE *stream, bool isForPrompt)
{
    DWORD count = 0;
    if (GetConsoleMode(handleOf(stream), &count))
        return WriteConsoleW(handleOf(stream), wide(text), DWORD(text.size()), &count, nullptr);
    const UINT codePage = !isForPrompt ? CP_UTF8 : GetConsoleOutputCP() != 0 ? GetConsoleOutputCP() : CP_OEMCP;
    QByteArray bytes(text.size() * 4, Qt::Uninitialized);
    bytes.resize(WideCharToMultiByte(codePage, 0, wide(text), int(text.size()), bytes.data(), int(bytes.size()),
                                     nullptr, nullptr));
    return std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream) == size_t(bytes.size()) &&
           std::fflush(stream) == 0;
}

bool isTerminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) &&
           (stream == stdin || SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING));
}

bool hasDisplay()
{
    USEROBJECTFLAGS station{};
    return GetUserObjectInformationW(GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station, nullptr) &&
           (station.dwFlags & WSF_VISIBLE) != 0;
}

int terminalWidth()
{
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return GetConsoleScreenBufferInfo(handleOf(stderr), &screen) ? screen.srWindow.Right - screen.srWindow.Left + 1
                                                                 : 80;
}

void cancelOnInterrupt(Job &job)
{
    interruptible = &job;
    SetConsoleCtrlHandler(
        [](DWORD) -> BOOL {
            interruptible->cancel();
            return TRUE;
        },
        TRUE);
}

/// Windows cannot replace a process, so this one waits. Ctrl-C reaches both.
QString becomeProcess(const QString &program, const QStringList &command, const QProcessEnvironment &environment)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.start(program, command.mid(1));
    if (!process.waitForStarted())
        return process.errorString();
    process.waitForFinished(-1);
    ExitProcess(UINT(process.exitCode()));
}

} // namespace cudawizard
