#include "app/cli/console.h"
#include "app/cli/installer_step.h"
#include "core/environment/launchers.h"
#include "core/environment/registry_windows.h"

namespace cudawizard {

int runInstallerStep(const QStringList &arguments)
try {
    const RegistryKey key = RegistryKey::environment(false);
    RegistryEdit edit{"Path", QDir::toNativeSeparators(QCoreApplication::applicationDirPath()), ';'};
    std::optional<RegistryValue> path = withoutEdit(key.read(edit.name), edit);
    if (arguments == QStringList{"add"})
        path = withEdit(path, edit);
    else if (arguments == QStringList{"remove"})
        setStartsAtLogin(false);
    else
        return int(ExitCode::Usage);
    key.write(edit.name, path);
    announceEnvironment();
    return 0;
} catch (const Error &error) {
    print(error.finding.message + '\n', stderr);
    return int(error.code);
}

} // namespace cudawizard
