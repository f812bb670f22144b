#pragma once

#include "core/base/win32_windows.h"
#include "core/environment/settings.h"
#include <optional>

namespace cudawizard {

struct RegistryValue {
    QString text;
    /// REG_EXPAND_SZ, in which %NAME% stands for a variable.
    bool expands = false;

    QString expanded() const;
    bool operator==(const RegistryValue &) const = default;
};

/// QSettings cannot serve, because it loses the type. Each method throws an Error if it is refused.
struct RegistryKey {
    HKEY root;
    QString path;

    static RegistryKey environment(bool ofAllUsers);
    QString title() const;
    std::optional<RegistryValue> read(const QString &name) const;
    /// Nothing deletes it.
    void write(const QString &name, const std::optional<RegistryValue> &value) const;
};

/// The value with an edit made, which then knows its reverse; and with it taken back, keeping later changes.
RegistryValue withEdit(const std::optional<RegistryValue> &value, RegistryEdit &edit);
std::optional<RegistryValue> withoutEdit(std::optional<RegistryValue> value, const RegistryEdit &edit);

/// Makes Explorer, and so each program started from now on, read the environment again.
void announceEnvironment();

} // namespace cudawizard
