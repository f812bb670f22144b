#include "core/machine/machine.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/catalog/catalog.h"

namespace cudawizard {
namespace {

/// Reads a machine file strictly: a value silently taken as unknown would switch a check off.
class MachineReader {
public:
    explicit MachineReader(QString path) : m_path(std::move(path)) {}

    Machine read() const
    {
        const QJsonObject json = readJson(m_path);
        const QStringList keys{"platform", "os", "glibc", "driver", "gpus", "compilers"};
        if (!json.isEmpty() && std::ranges::none_of(keys, [&](const QString &key) { return json.contains(key); }))
            throw problem(Tr::tr("it has none of the keys %1").arg(keys.join(", ")));

        Machine machine;
        machine.platform = named(json, "platform", platformName).value_or(machine.platform);
        machine.os = typed(json, "os", QJsonValue::String, "\"ubuntu 24.04\"").toString();
        machine.glibc = version(json, "glibc", "2.39");
        machine.isWsl = typed(json, "wsl", QJsonValue::Bool, "true").toBool();
        machine.isContainer = typed(json, "container", QJsonValue::Bool, "true").toBool();
        if (typed(json, "secure_boot", QJsonValue::Bool, "true").isBool())
            machine.secureBoot = json["secure_boot"].toBool();

        const QJsonObject driver = typed(json, "driver", QJsonValue::Object, R"({"version": "580.178.04"})").toObject();
        machine.driver = {named(driver, "state", driverStateName).value_or(Driver::State::Unknown),
                          version(driver, "version", "580.178.04"), version(driver, "loaded_version", "580.178.04"),
                          version(driver, "cuda", "13.0")};
        machine.gpus = list<Gpu>(json, "gpus", [&](const QJsonObject &gpu) {
            Gpu read{gpu["name"].toString(), version(gpu, "compute_capability", "9.0"),
                     gpu["memory_bytes"].toInteger()};
            if (read.capability.isKnown() && read.capability.size() != 2)
                throw wrongValue("compute_capability", "\"9.0\"");
            if (!read.capability.isKnown())
                read.capability = gpuByName(read.name).value_or(GpuModel()).capability;
            return read;
        });
        machine.compilers = list<Compiler>(json, "compilers", [&](const QJsonObject &compiler) {
            return Compiler{named(compiler, "kind", compilerKindName).value_or(Compiler::Kind::Gcc),
                            version(compiler, "version", "13.3.0"), compiler["path"].toString()};
        });
        return machine;
    }

private:
    Error problem(const QString &text) const
    {
        return usageError("bad-machine-file", Tr::tr("%1 does not describe a machine: %2.").arg(m_path, text),
                          Tr::tr("Correct it, or write it again with \"cudawizard detect --json\" on that machine."));
    }

    Error wrongValue(const QString &key, const QString &example) const
    {
        return problem(Tr::tr("\"%1\" needs a value such as %2").arg(key, example));
    }

    QJsonValue typed(const QJsonObject &json, const QString &key, QJsonValue::Type type, const QString &example) const
    {
        const QJsonValue value = json[key];
        if (!value.isUndefined() && !value.isNull() && value.type() != type)
            throw wrongValue(key, example);
        return value;
    }

    Version version(const QJsonObject &json, const QString &key, const QString &example) const
    {
        const QString quoted = '"' + example + '"';
        const QString text = typed(json, key, QJsonValue::String, quoted).toString().trimmed();
        const std::optional<Version> parsed = Version::parse(text);
        if (!text.isEmpty() && !parsed)
            throw wrongValue(key, quoted);
        return parsed.value_or(Version());
    }

    template <typename Enum>
    std::optional<Enum> named(const QJsonObject &json, const QString &key, const Names<Enum> &names) const
    {
        const QString nearest = '"' + nearestWord(json[key].toString(), names.all()) + '"';
        const QJsonValue value = typed(json, key, QJsonValue::String, nearest);
        const std::optional<Enum> parsed = names.parse(value.toString());
        if (value.isString() && !parsed)
            throw wrongValue(key, nearest);
        return parsed;
    }

    template <typename T>
    std::optional<QList<T>> list(const QJsonObject &json, const QString &key,
                                 const std::function<T(const QJsonObject &)> &readItem) const
    {
        if (!typed(json, key, QJsonValue::Array, "[{...}]").isArray())
            return std::nullopt;
        QList<T> items;
        for (const QJsonValue item : json[key].toArray()) {
            if (!item.isObject())
                throw wrongValue(key, "[{...}]");
            items << readItem(item.toObject());
        }
        return items;
    }

    QString m_path;
};

} // namespace

QJsonObject Gpu::toJson() const
{
    return {{"name", name},
            {"compute_capability", capability.toJson()},
            {"memory_bytes", memoryBytes > 0 ? QJsonValue(memoryBytes) : QJsonValue()}};
}

Gpu Gpu::fromJson(const QJsonObject &json)
{
    return {json["name"].toString(), Version::leading(json["compute_capability"].toString()),
            json["memory_bytes"].toInteger()};
}

QString Compiler::title() const
{
    return compilerKindName(kind) + ' ' + version.toString();
}

QJsonObject Compiler::toJson() const
{
    return {{"kind", compilerKindName(kind)}, {"version", version.toJson()}, {"path", path}};
}

QJsonObject ForeignCopy::toJson() const
{
    return {{"path", path}, {"version", version.toJson()}, {"origin", originName(origin)}};
}

QJsonObject Machine::toJson() const
{
    QJsonObject driverJson{{"state", textOrNull(driverStateName(driver.state))},
                           {"version", driver.version.toJson()},
                           {"loaded_version", driver.loadedVersion.toJson()},
                           {"cuda", driver.cuda.toJson()}};
    QJsonObject json{{"platform", platformName(platform)},
                     {"os", textOrNull(os)},
                     {"glibc", glibc.toJson()},
                     {"wsl", isWsl},
                     {"container", isContainer},
                     {"driver", driverJson},
                     {"toolkits", toJsonArray(toolkits)},
                     {"cudnn", toJsonArray(cudnnCopies)}};
    if (secureBoot)
        json["secure_boot"] = *secureBoot;
    if (gpus)
        json["gpus"] = toJsonArray(*gpus);
    if (compilers)
        json["compilers"] = toJsonArray(*compilers);
    return json;
}

Machine Machine::read(const QString &path)
{
    return MachineReader(path).read();
}

} // namespace cudawizard
