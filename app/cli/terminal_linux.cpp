#include "app/cli/terminal.h"

#include "core/base/lists.h"
#include "core/base/system.h"

#include <csignal>
#include <sys/ioctl.h>
#include <unistd.h>

namespace cudawizard {
namespace {

Job *interruptible = nullptr;
QByteArrayList ownArguments;

/// Activation only adds and removes whole entries of a list, so each of the others can get its own bytes back.
QByteArray withOwnBytes(const QString &value, const QByteArray &before, char separator)
{
    const QByteArrayList entries = before.split(separator);
    return mapped(value.split(separator),
                  [&](const QString &entry) {
                      const QByteArray *own = findIf(
                          entries, [&](const QByteArray &each) { return QString::fromLocal8Bit(each) == entry; });
                      return own ? *own : entry.toLocal8Bit();
                  })
        .join(separator);
}

QByteArrayList variablesOf(QProcessEnvironment environment)
{
    QByteArrayList variables;
    for (char **each = environ; *each; ++each) {
        const QByteArray pair(*each);
        const QByteArray name = pair.left(pair.indexOf('='));
        const QString key = QString::fromLocal8Bit(name);
        if (key.toLocal8Bit() != name)
            variables << pair;
        else if (environment.contains(key))
            variables << name + '=' + withOwnBytes(environment.value(key), pair.mid(name.size() + 1), ':');
        environment.remove(key);
    }
    for (const QString &pair : environment.toStringList()) {
        if (!pair.section('=', 0, 0).contains(QChar::ReplacementCharacter))
            variables << pair.toLocal8Bit();
    }
    return variables;
}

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
    ownArguments = QByteArrayList(words + 1, words + count);
    return mapped(ownArguments, [](const QByteArray &word) { return QString::fromLocal8Bit(word); });
}

bool writeText(const QString &text, FILE *stream, bool)
{
    const QByteArray bytes = text.toUtf8();
    return std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream) == size_t(bytes.size()) &&
           std::fflush(stream) == 0;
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
    action.sa_handler = [](int) {
        interruptible->cancel();
        interruptInput();
    };
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // A file size limit then shows as a failed write. A handler, unlike SIG_IGN, is not passed on by exec.
    action.sa_handler = [](int) {};
    sigaction(SIGXFSZ, &action, nullptr);
}

QString becomeProcess(const QString &program, const QStringList &command, const QProcessEnvironment &environment)
{
    const auto decoded = [](const QByteArray &word) { return QString::fromLocal8Bit(word); };
    QByteArrayList arguments = ownArguments.mid(std::max<qsizetype>(ownArguments.size() - command.size(), 0));
    if (mapped(arguments, decoded) != command)
        arguments = mapped(command, [](const QString &word) { return word.toLocal8Bit(); });
    QByteArrayList variables = variablesOf(environment);
    execvpe(program == command.first() ? arguments.first() : QFile::encodeName(program), pointersTo(arguments).data(),
            pointersTo(variables).data());
    return qt_error_string(errno);
}

} // namespace cudawizard
