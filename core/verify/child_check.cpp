#include "core/verify/child_check.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/system.h"

#include <QDir>
#include <QTextStream>

namespace cudawizard {
namespace {

/// The children know no languages, so their usual sentences are recognised here.
QString translated(const QString &result)
{
    static const std::array sentences{QT_TRANSLATE_NOOP("Tr", "no NVIDIA driver"),
                                      QT_TRANSLATE_NOOP("Tr", "no GPU"),
                                      QT_TRANSLATE_NOOP("Tr", "CUDA_VISIBLE_DEVICES hides every GPU"),
                                      QT_TRANSLATE_NOOP("Tr", "%1 sums are right on each GPU"),
                                      QT_TRANSLATE_NOOP("Tr", "%1 sums are right, from a kernel built with NVRTC"),
                                      QT_TRANSLATE_NOOP("Tr", "%1 GB/s to the GPU, %2 GB/s from it, %3 GB/s within it"),
                                      QT_TRANSLATE_NOOP("Tr", "a %1 x %2 matrix product is right"),
                                      QT_TRANSLATE_NOOP("Tr", "a convolution with cuDNN %1 is right"),
                                      QT_TRANSLATE_NOOP("Tr", "a convolution on the GPU is right"),
                                      QT_TRANSLATE_NOOP("Tr", "it sees no GPU"),
                                      QT_TRANSLATE_NOOP("Tr", "element %1 is %2, and should be %3")};
    for (const char *sentence : sentences) {
        const QString pattern = QString(sentence).replace(QRegularExpression("%\\d"), "(\\S+)");
        const QStringList found =
            QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(result).capturedTexts();
        if (found.isEmpty())
            continue;
        QString text = Tr::tr(sentence);
        for (const QString &value : found.mid(1))
            text = text.arg(value);
        return text;
    }
    return result;
}

} // namespace

Check checkFromChild(const QString &id, const ProcessResult &child, const QStringList &roots)
{
    // The driver's own libraries, such as libcuda.so.1, rightly come from the system.
    static const QRegularExpression toolkitLibrary(
        R"(/lib(cu(dart|blas|dnn|fft|rand|solver|sparse|pti)|nvrtc|nvJitLink|nccl)[^/]*\.so[^/]*$|/(cu(dart|blas|dnn|fft|rand|solver|sparse|pti)|nvrtc|nvJitLink)[^/]*\.dll$)",
        QRegularExpression::CaseInsensitiveOption);
    Check check{id, Check::Result::Failed, child.complaint()};
    bool hasResult = false;
    for (const QString &line : child.output.split('\n')) {
        const QString text = line.section(": ", 1);
        if (line.startsWith("library: ") && QDir::fromNativeSeparators(text).contains(toolkitLibrary)) {
            appendOnce(check.libraries, resolvedPath(text));
        } else if (line.startsWith("result: ")) {
            check.detail = translated(text);
            hasResult = true;
        }
    }
    if (hasResult && child.exitCode == int(Verdict::Passed))
        check.result = Check::Result::Passed;
    else if (hasResult && child.exitCode >= int(Verdict::Skipped) && child.exitCode <= int(Verdict::NotApplicable))
        check.result = Check::Result::Skipped;

    const QString *foreign = findIf(check.libraries, [&](const QString &path) {
        return !findIf(roots, [&](const QString &root) { return isInside(path, root); });
    });
    if (foreign && !roots.isEmpty()) {
        check.result = Check::Result::Failed;
        check.detail = Tr::tr("%1 was loaded, which is not this toolkit's").arg(*foreign);
    }
    return check;
}

int reportToParent(Verdict verdict, const QString &text)
{
    QTextStream out(stdout);
    for (const QString &path : loadedLibraries())
        out << "library: " << path << '\n';
    out << "result: " << text.simplified() << '\n';
    return int(verdict);
}

} // namespace cudawizard
