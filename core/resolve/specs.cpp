#include "core/resolve/specs.h"

#include "core/base/finding.h"
#include "core/base/lists.h"

namespace cudawizard {
namespace {

/// The build is named in the package (cupy-cuda12x), an extra (jax[cuda12]), a local version (+cu111) or,
/// for PaddlePaddle, a post release (.post116).
Version buildIn(const QString &text)
{
    static const QRegularExpression tag(R"((?:[-_+\[,]\s*cu(?:da)?|\.post(?=\d{3}\b))(\d+(?:\.\d+)?))");
    Version build;
    for (const QRegularExpressionMatch &match : tag.globalMatch(text)) {
        const Version named = cudaFromTag(match.captured(1));
        if (named.size() >= build.size())
            build = named;
    }
    return build;
}

Error unknownName(const QString &name, const Catalog &catalog)
{
    const QStringList known = specNames(catalog);
    static const QRegularExpression gluedVersion(R"(^([a-z-]*?)-?([0-9][0-9.]*)$)");
    const QRegularExpressionMatch glued = gluedVersion.match(name);
    QString guess = nearestWord(name, known + mapped(catalog.frameworks, &Framework::name));
    if (glued.hasMatch())
        guess =
            (glued.captured(1).isEmpty() ? "cuda" : nearestWord(glued.captured(1), known)) + "==" + glued.captured(2);
    return usageError("unknown-name", Tr::tr("\"%1\" is not a framework that cudawizard knows.").arg(name),
                      Tr::tr("Did you mean \"%1\"? The choices are: %2.").arg(guess, known.join(", ")));
}

} // namespace

Version cudaFromTag(const QString &digits)
{
    const bool isMajorOnly = digits.size() == 2 && digits[0] < '8';
    if (digits.contains('.') || digits.size() < 2 || isMajorOnly)
        return Version::leading(digits);
    return Version::leading(digits.chopped(1) + '.' + digits.back());
}

QString packageNameIn(const QString &text)
{
    static const QRegularExpression name("^[A-Za-z0-9._-]*");
    return name.match(text.trimmed()).captured().toLower().replace('_', '-');
}

bool namesCpuBuild(const QString &text)
{
    static const QRegularExpression cpu(R"(\+(cpu|rocm|xpu)|\[cpu\]|^[\w-]+[-_]cpu\b)",
                                        QRegularExpression::CaseInsensitiveOption);
    return cpu.match(text).hasMatch();
}

Spec parseSpec(const QString &text, const Catalog &catalog)
{
    const QString lower = text.trimmed().toLower();
    const QString name = packageNameIn(lower);
    const Framework *framework = catalog.library(name) ? nullptr : catalog.framework(name);
    Spec spec{framework ? framework->name : name};
    if (name == "cudatoolkit" || name == "cuda-toolkit")
        spec.name = "cuda";
    if (lower.endsWith(".ini") || lower.endsWith(".txt")) {
        throw usageError("bad-spec", Tr::tr("%1 is a file, and not a spec.").arg(text),
                         Tr::tr("Did you mean \"%1\"?").arg((lower.endsWith(".ini") ? "--unattended " : "-r ") + text));
    }
    if (!framework && catalog.isFramework(spec.name))
        throw unknownName(name.isEmpty() ? text : name, catalog);
    if (namesCpuBuild(lower)) {
        throw usageError("cpu-package", Tr::tr("%1 has no GPU support.").arg(text),
                         Fix::running({"cudawizard", "plan", (framework ? framework->pipName : name)},
                                      Tr::tr("For its GPU build, see: %1")));
    }

    static const QRegularExpression extrasAndBrackets(R"(^\s*\[[^\]]*\]|[()])");
    QString rest = lower.mid(name.size()).remove(extrasAndBrackets).trimmed();
    if (!rest.isEmpty() && rest[0].isDigit())
        rest.prepend("==");
    const std::optional<VersionRange> versions = VersionRange::parse(rest);
    if (!versions) {
        throw usageError("bad-spec", Tr::tr("The version in \"%1\" cannot be read.").arg(text),
                         Tr::tr("Write it as for pip: %1==1.2 or \"%1>=1.2,<2\".").arg(name));
    }
    spec.versions = framework ? *versions : versions->byWholeSeries();
    if (framework)
        spec.build = buildIn(lower);
    return spec;
}

bool mergeSpec(Spec &spec, const Spec &other)
{
    const auto admitsPinOf = [](const Spec &one, const Spec &pinning) {
        const Version pin = pinning.versions.pinned();
        // A pin of a whole series leaves room for what the other asks within it.
        return !pin.isKnown() || one.versions.contains(pin) || one.versions.anchor().startsWith(pin);
    };
    if (!admitsPinOf(spec, other) || !admitsPinOf(other, spec))
        return false;
    spec.versions.intersect(other.versions);
    return true;
}

QStringList splitSpecs(const QString &text)
{
    // A spec starts at a name: after a comma or a space, outside brackets, and not after a comparison.
    static const QRegularExpression boundary(R"((?<![=<>~\s])[,;\s]+(?=[A-Za-z]|$)(?![^\[]*\]))");
    QString list = text.trimmed();
    if (list.startsWith('[') && list.endsWith(']'))
        list = list.mid(1).chopped(1).trimmed();
    return list.split(boundary, Qt::SkipEmptyParts);
}

QStringList specNames(const Catalog &catalog)
{
    return mapped(catalog.frameworks, &Framework::pipName) + QStringList{"cuda"} +
           mapped(catalog.libraries, &Library::name);
}

} // namespace cudawizard
