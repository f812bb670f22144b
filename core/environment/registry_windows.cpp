#include "core/environment/registry_windows.h"

namespace cudawizard {
namespace {

Error refusal(const QString &place, LSTATUS status)
{
    return {"registry-not-written", Tr::tr("Cannot write %1: %2.").arg(place, qt_error_string(int(status))),
            Tr::tr("Ask an administrator, or pass --no-modify-path and use the toolkit's activate.ps1.")};
}

} // namespace

QString RegistryValue::expanded() const
{
    std::vector<wchar_t> result(ExpandEnvironmentStringsW(wide(text), nullptr, 0) + 1);
    ExpandEnvironmentStringsW(wide(text), result.data(), DWORD(result.size()));
    return expands ? QString::fromWCharArray(result.data()) : text;
}

RegistryKey RegistryKey::environment(bool ofAllUsers)
{
    return ofAllUsers
               ? RegistryKey{HKEY_LOCAL_MACHINE, R"(SYSTEM\CurrentControlSet\Control\Session Manager\Environment)"}
               : RegistryKey{HKEY_CURRENT_USER, "Environment"};
}

QString RegistryKey::title() const
{
    return (root == HKEY_CURRENT_USER ? "HKCU\\" : "HKLM\\") + path;
}

std::optional<RegistryValue> RegistryKey::read(const QString &name) const
{
    std::vector<wchar_t> text;
    DWORD type = 0;
    DWORD bytes = 0;
    LSTATUS status = ERROR_MORE_DATA;
    while (status == ERROR_MORE_DATA) {
        text.assign(bytes / sizeof(wchar_t) + 2, L'\0');
        bytes = DWORD((text.size() - 1) * sizeof(wchar_t));
        status = RegGetValueW(root, wide(path), wide(name), RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND, &type,
                              text.data(), &bytes);
    }
    if (status == ERROR_FILE_NOT_FOUND)
        return std::nullopt;
    // A value that cannot be read must never be taken for absent, and overwritten.
    if (status != ERROR_SUCCESS)
        throw refusal(title() + '\\' + name, status);
    return RegistryValue{QString::fromWCharArray(text.data()), type == REG_EXPAND_SZ};
}

void RegistryKey::write(const QString &name, const std::optional<RegistryValue> &value) const
{
    const LSTATUS status = value
                               ? RegSetKeyValueW(root, wide(path), wide(name), value->expands ? REG_EXPAND_SZ : REG_SZ,
                                                 wide(value->text), DWORD((value->text.size() + 1) * sizeof(wchar_t)))
                               : RegDeleteKeyValueW(root, wide(path), wide(name));
    if (status != ERROR_SUCCESS && status != ERROR_FILE_NOT_FOUND)
        throw refusal(title() + '\\' + name, status);
}

RegistryValue withEdit(const std::optional<RegistryValue> &value, RegistryEdit &edit)
{
    edit.existed = value.has_value();
    if (edit.separator.isNull()) {
        edit.old = value ? value->text : QString();
        edit.oldExpands = value && value->expands;
        return {edit.ours, false};
    }
    return value ? RegistryValue{edit.ours + edit.separator + value->text, value->expands}
                 : RegistryValue{edit.ours, edit.separator == ';'};
}

std::optional<RegistryValue> withoutEdit(std::optional<RegistryValue> value, const RegistryEdit &edit)
{
    if (!value || (edit.separator.isNull() && value->text != edit.ours))
        return value;
    if (edit.separator.isNull())
        return edit.existed ? std::optional(RegistryValue{edit.old, edit.oldExpands}) : std::nullopt;
    // One by one, since Windows' own dialog lets people reorder them.
    QStringList entries = value->text.split(edit.separator);
    for (const QString &entry : edit.ours.split(edit.separator))
        entries.removeOne(entry);
    value->text = entries.join(edit.separator);
    return value->text.isEmpty() && !edit.existed ? std::nullopt : value;
}

void announceEnvironment()
{
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"Environment"), SMTO_ABORTIFHUNG,
                        1000, nullptr);
}

} // namespace cudawizard
