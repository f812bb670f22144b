#include "core/profile/markers.h"

#include "core/base/finding.h"

#include <QRegularExpression>

namespace cudawizard {
namespace {

using Truth = std::optional<bool>;

class MarkerParser {
public:
    MarkerParser(const QString &marker, const MarkerContext &context) : m_marker(marker)
    {
        static const QRegularExpression token(R"("[^"]*"|'[^']*'|[<>=!~]+|not\s+in\b|[\w.]+|\S)");
        for (const QRegularExpressionMatch &match : token.globalMatch(marker))
            m_tokens << match.captured();

        const bool windows = isWindows(context.platform);
        const bool x86 = context.platform == Platform::Linux || context.platform == Platform::Windows;
        m_variables = {{"sys_platform", windows ? "win32" : "linux"},
                       {"platform_system", windows ? "Windows" : "Linux"},
                       {"os_name", windows ? "nt" : "posix"},
                       {"platform_machine", windows ? (x86 ? "AMD64" : "ARM64") : (x86 ? "x86_64" : "aarch64")},
                       {"implementation_name", "cpython"},
                       {"platform_python_implementation", "CPython"}};
        if (context.python.isKnown()) {
            m_variables["python_version"] = context.python.series().toString();
            m_variables["python_full_version"] = context.python.toString();
        }
    }

    Truth evaluate()
    {
        // The length also bounds how deeply brackets can nest.
        constexpr qsizetype mostTokens = 2000;
        if (m_tokens.size() > mostTokens)
            throw badSyntax();
        const Truth truth = chain("or");
        if (!m_tokens.isEmpty())
            throw badSyntax();
        return truth;
    }

private:
    Error badSyntax() const
    {
        return usageError("bad-marker", Tr::tr("\"%1\" is not a marker that pip would accept.").arg(m_marker.left(80)),
                          Tr::tr("Write it like: sys_platform == \"linux\""));
    }

    QString take()
    {
        if (m_tokens.isEmpty())
            throw badSyntax();
        return m_tokens.takeFirst();
    }

    bool accept(const QString &token) { return m_tokens.value(0) == token && !take().isEmpty(); }

    /// One true operand settles "or", and one false operand "and", whatever is unknown about the others.
    Truth chain(const QString &word)
    {
        const bool settling = word == "or";
        Truth truth = !settling;
        do {
            const Truth operand = settling ? chain("and") : comparison();
            if (truth != settling && operand != !settling)
                truth = operand;
        } while (accept(word));
        return truth;
    }

    std::optional<QString> value()
    {
        const QString token = take();
        if (token.size() >= 2 && (token[0] == '"' || token[0] == '\''))
            return token.mid(1).chopped(1);
        if (!token[0].isLetter())
            throw badSyntax();
        return m_variables.contains(token) ? std::optional(m_variables[token]) : std::nullopt;
    }

    Truth comparison()
    {
        if (accept("(")) {
            const Truth inner = chain("or");
            if (!accept(")"))
                throw badSyntax();
            return inner;
        }
        const std::optional<QString> left = value();
        const QString relation = take();
        const std::optional<QString> right = value();
        if (!left || !right)
            return std::nullopt;
        if (relation.endsWith("in"))
            return right->contains(*left) == (relation == "in");
        const std::optional<Version> version = Version::parse(*left);
        if (const std::optional<VersionRange> range = VersionRange::parse(relation + *right); range && version)
            return range->contains(*version);
        if (relation != "==" && relation != "===" && relation != "!=")
            throw badSyntax();
        return (*left == *right) == (relation != "!=");
    }

    QString m_marker;
    QStringList m_tokens;
    QHash<QString, QString> m_variables;
};

} // namespace

std::optional<bool> evaluateMarker(const QString &marker, const MarkerContext &context)
{
    return MarkerParser(marker, context).evaluate();
}

} // namespace cudawizard
