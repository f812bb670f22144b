#include "core/profile/profile.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/profile/lock_lines.h"
#include "core/resolve/spec.h"

#define SI_NO_CONVERSION
// Debian's header has its code only with this.
#define SI_IMPLEMENTATION
#include <SimpleIni.h>

namespace cudawizard {
namespace {

const QStringList sections{"install", "environment", "verify"};
const QString lockSection = "lock";
const QStringList productKeys{"cuda", "cudnn", "nccl"};

constexpr qint64 largestProfile = 256'000;
constexpr qsizetype mostSettings = 500;

struct Setting {
    QString key;
    QString value;
    int line = 0;
    bool isLocked = false;
};

QString keyOf(const Option &option)
{
    return QString(option.name).replace('-', '_');
}

/// A switch named no_X may also be written as X, with the opposite value.
QStringList knownKeys()
{
    QStringList keys = QStringList{"frameworks", "yes"} + productKeys;
    for (const Option &option : Option::all()) {
        keys << keyOf(option);
        if (option.name.startsWith("no-"))
            keys << keyOf(option).mid(3);
    }
    return keys;
}

/// Takes off a comment that follows white space, and quotes around the value or around each item of a list.
QString bareValue(const QString &raw)
{
    static const QRegularExpression token(
        R"re((?<![^\s,\[])(?:"([^"]*)"|'([^']*)'|[\x{201c}\x{201e}]([^\x{201c}\x{201d}]*)[\x{201c}\x{201d}])|((?<!\S)[;#].*)|.)re");
    QString value;
    for (const QRegularExpressionMatch &match : token.globalMatch(raw)) {
        if (!match.hasCaptured(4))
            value += match.captured(match.lastCapturedIndex());
    }
    return value.trimmed();
}

class ProfileReader {
public:
    explicit ProfileReader(QString path) : m_path(std::move(path)) {}

    void apply(Options &options)
    {
        // People leave keys out of their section, or put them in a neighbouring one. No key has two meanings,
        // so sections are only checked for their spelling.
        const QList<Setting> settings = readSettings();
        QMap<QString, QStringList> values;
        LockReader lock;
        for (const Setting &setting : settings) {
            m_line = setting.line;
            if (setting.isLocked) {
                locating([&] { lock.add(setting.key, setting.value); });
                continue;
            }
            if (!knownKeys().contains(setting.key)) {
                throw located(Tr::tr("\"%1\" is not a known key.").arg(setting.key),
                              Tr::tr("Did you mean \"%1\"?").arg(nearestWord(setting.key, knownKeys())));
            }
            if (setting.value.isEmpty())
                continue;
            QStringList &given = values[setting.key];
            const QStringList repeatable{"frameworks", "requirements", "catalog", "machine", "ignore"};
            if (!given.isEmpty() && given.last() != setting.value && !repeatable.contains(setting.key)) {
                throw located(Tr::tr("\"%1\" is set twice, to different values.").arg(setting.key),
                              Tr::tr("Keep one of the two lines."));
            }
            given << setting.value;
            try {
                applyValues(setting.key, given, options);
            } catch (const Error &error) {
                throw located(setting.key + ": " + error.finding.message, error.finding.fix);
            }
        }
        locating([&] { options.locked = lock.toolkits(); });
    }

private:
    Error located(const QString &problem, const QString &fix) const
    {
        return usageError("bad-profile", atLine(m_path, m_line, problem), fix);
    }

    void locating(const std::function<void()> &work) const
    {
        try {
            work();
        } catch (const Error &error) {
            throw located(error.finding.message, error.finding.fix);
        }
    }

    /// The parser gets one line at a time, because it keeps no line numbers and passes over what it cannot read.
    QList<Setting> readSettings()
    {
        static const QRegularExpression lineEnd("\r\n|\r|\n");
        QList<Setting> settings;
        QString section;
        for (const QString &raw : readText(m_path, largestProfile).split(lineEnd)) {
            ++m_line;
            const QString line = raw.trimmed();
            if (line.isEmpty() || line.startsWith(';') || line.startsWith('#'))
                continue;
            if (bareValue(line).contains(QChar::ReplacementCharacter) || line.contains(QChar::Null))
                throw located(Tr::tr("the text is not UTF-8."), Tr::tr("Save the file as UTF-8."));
            if (settings.size() >= mostSettings)
                throw located(Tr::tr("it has far more than any real one."),
                              Tr::tr("Check that this is the right file."));
            CSimpleIniA ini;
            CSimpleIniA::TNamesDepend headings;
            ini.LoadData(line.toStdString());
            ini.GetAllSections(headings);
            const CSimpleIniA::TKeyVal *pairs = ini.GetSection("");
            // A list may go on over indented lines.
            const bool goesOn = !settings.isEmpty() && settings.last().key == "frameworks" && raw[0].isSpace();
            static const QRegularExpression assignment(R"(^(\[|[\w -]+=(?!=)))");

            if (goesOn && !assignment.match(line).hasMatch()) {
                settings << Setting{"frameworks", bareValue(line), m_line};
            } else if (pairs && !pairs->empty()) {
                static const QRegularExpression separator("[ -]");
                const QString key = QString(pairs->begin()->first.pItem).trimmed().toLower().replace(separator, "_");
                const bool isLocked = section == lockSection && LockReader::isKey(key);
                const QString value = pairs->begin()->second;
                settings << Setting{QString(key).replace("licence", "license"), isLocked ? value : bareValue(value),
                                    m_line, isLocked};
            } else if (!headings.empty()) {
                section = QString(headings.front().pItem).trimmed().toLower();
                checkSection(section);
            } else {
                throw located(
                    Tr::tr("\"%1\" is neither a [section] nor a key = value.").arg(withoutCredentials(line.left(80))),
                    Tr::tr("Write it as key = value, or start the line with ; to make it a comment."));
            }
        }
        return settings;
    }

    void checkSection(const QString &name) const
    {
        if (!sections.contains(name) && name != lockSection) {
            throw located(Tr::tr("[%1] is not a known section.").arg(name),
                          Tr::tr("Did you mean [%1]?").arg(nearestWord(name, sections)));
        }
    }

    void applyValues(const QString &key, const QStringList &values, Options &options) const
    {
        const Context context{QFileInfo(m_path).absoluteDir(), TypedIn::Text};
        const QString name = QString(key).replace('_', '-');
        if (key == "frameworks")
            addSpecs(splitSpecs(values.last()), options);
        else if (productKeys.contains(key))
            addSpecs(productSpec(key, values.last()), options);
        else if (const Option *option = Option::named(name))
            setOption(*option, values, context, options);
        else if (const Option *opposite = Option::named("no-" + name))
            opposite->set(options, {parseSwitch(values.last()) ? "no" : "yes"}, context);
        else
            parseSwitch(values.last());
    }

    void setOption(const Option &option, const QStringList &values, const Context &context, Options &options) const
    {
        option.set(options, values, context);
        options.origins.add(option.name, option.get(options), m_path, m_line);
    }

    void addSpecs(const QStringList &specs, Options &options) const
    {
        for (const QString &text : specs) {
            options.origins.add(Origins::specs, {text}, m_path, m_line);
            appendOnce(options.specs, text);
        }
    }

    /// "cuda = 12.9", "cudnn = >=9.8" or "nccl = yes".
    static QStringList productSpec(const QString &key, const QString &value)
    {
        if (QStringList{"auto", "latest", "any"}.contains(value.toLower()))
            return {key};
        const QString range = value[0].isDigit() ? "==" + value : value;
        if (value != "0" && value != "1") {
            if (VersionRange::parse(range))
                return {key + range};
            if (std::ranges::any_of(value, [](QChar letter) { return letter.isDigit(); }))
                throw usageError("bad-value", Tr::tr("\"%1\" is not a version.").arg(value),
                                 Tr::tr("Write it like 12.9, or yes for the newest that fits."));
        }
        return parseSwitch(value) ? QStringList{key} : QStringList();
    }

    QString m_path;
    int m_line = 0;
};

QString quoted(const QString &value)
{
    if (bareValue(value) == value)
        return value;
    const QChar quote = value.contains('"') ? '\'' : '"';
    return quote + value + quote;
}

} // namespace

void readProfile(const QString &path, Options &options)
{
    ProfileReader(path).apply(options);
}

void checkSpecs(const Options &options)
{
    const Catalog catalog = Catalog::load(options.catalogFolders);
    for (const QString &text : options.specs)
        options.origins.locating(Origins::specs, {text}, [&] { Spec::parse(text, catalog); });
}

QString profileText(const Options &options)
{
    QString text = "; cudawizard --unattended THIS-FILE\n";
    for (const QString &section : sections) {
        text += "\n[" + section + "]\n";
        if (section == "install" && !options.specs.isEmpty())
            text += "frameworks = " + options.specs.join(", ") + '\n';
        for (const Option &option : Option::all()) {
            const bool isLeftToLock = !options.locked.isEmpty() && option.get(options) == option.get({}) &&
                                      QStringList{"components", "source", "library-path"}.contains(option.name);
            if (option.section != section || isLeftToLock)
                continue;
            for (const QString &value : option.get(options)) {
                if (option.name.startsWith("no-"))
                    text += keyOf(option).mid(3) + (parseSwitch(value) ? " = no\n" : " = yes\n");
                else
                    text += keyOf(option) + " = " + quoted(value.contains("://") ? value : escapedPath(value)) + '\n';
            }
        }
    }
    return options.locked.isEmpty() ? text : text + "\n[" + lockSection + "]\n" + lockLines(options.locked);
}

QString lockText(const QList<Toolkit> &toolkits, const Options &options, const QString &folder)
{
    Options kept = options.withoutChoices();
    kept.catalogFolders = kept.machineFiles = {};
    kept.locked = toolkits;
    if (kept.mirror.isLocalFile() && resolvedPath(kept.mirror.toLocalFile()) == resolvedPath(folder))
        kept.mirror = QUrl::fromLocalFile(".");
    return profileText(kept);
}

} // namespace cudawizard
