#include "core/environment/python_hook.h"

#include "core/base/files.h"
#include "core/base/ownership.h"
#include "core/base/process.h"

namespace cudawizard {
namespace {

constexpr auto hookMark = "Written by cudawizard";
constexpr auto hookModule = "/sitecustomize.py";
constexpr auto cacheBlocker = "/__pycache__";

} // namespace

void writePythonHook(const Home &home)
{
    if (const std::optional<Owned> blocker = Owned::ifMarked(home.pythonHook() + cacheBlocker, hookMark))
        blocker->write(hookMark + QByteArray(", so that Pythons leave no files here.\n"));
    Owned::marked(home.pythonHook() + hookModule, hookMark).write(readFile(":/scripts/sitecustomize.py"));
}

void removePythonHook(const Home &home)
{
    for (const char *name : {hookModule, cacheBlocker}) {
        if (const std::optional<Owned> file = Owned::ifMarked(home.pythonHook() + name, hookMark))
            file->remove();
    }
    removeFolderIfEmpty(home.pythonHook());
}

QString pythonHookCode(Shell shell, const Home &home, const Activation &activation)
{
    return activation.contains("LD_LIBRARY_PATH") ? firstOnPythonPathCode(shell, home.pythonHook()) : QString();
}

QString entryBehindWheels(const QProcessEnvironment &environment)
{
    for (const QString &folder : pathEntries(environment, "PYTHONPATH")) {
        // Python runs only the first.
        if (pathExists(folder + hookModule)) {
            return readFileIfAny(folder + hookModule).contains(hookMark)
                       ? environment.value(ManagedVariable{"LD_LIBRARY_PATH", ':'}.note())
                       : QString();
        }
    }
    return {};
}

} // namespace cudawizard
