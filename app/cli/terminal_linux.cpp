#include "app/cli/terminal.h"

#include "core/base/lists.h"

#include <csignal>
#include <sys/ioctl.h>
#include <unistd.h>

namespace cudawizard {
namespace {

Job *interruptible = nullptr;

std::vector<char *> pointersTo(QByteArrayList &texts)
{
    std::vector<char *> pointers;
    for (QByteArray &text : texts)
        pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace

QStringList programArguments(int count, char **words)
{
    QStringList arguments;
    for (int i = 1; i < count; ++i)
        arguments << QString::fromLocal8Bit(words[i]);
    return arguments;
}

void writeText(const QString &text, FILE *stream, bool)
{
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
    std::fflush(stream);
}

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0 && (stream == stdin || qgetenv("TERM") != "dumb");
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

int terminalWidth()
{
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void cancelOnInterrupt(Job &job)
{
    interruptible = &job;
    struct sigaction action = {};
    action.sa_handler = [](int) { interruptible->cancel(); };
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // A file size limit then shows as a failed write. A handler, unlike SIG_IGN, is not passed on by exec.
    action.sa_handler = [](int) {};
    sigaction(SIGXFSZ, &action, nullptr);
}

QString becomeProcess(const QString &program, const QStringList &command, const QProcessEnvironment &environment)
{
    QByteArrayList arguments = mapped(command, [](const QString &word) { return word.toLocal8Bit(); });
    QByteArrayList variables =
        mapped(environment.toStringList(), [](const QString &pair) { return pair.toLocal8Bit(); });
    execvpe(QFile::encodeName(program), pointersTo(arguments).data(), pointersTo(variables).data());
    return qt_error_string(errno);
}

} // namespace cudawizard
