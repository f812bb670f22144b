#include "core/verify/child_check.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/system.h"

#include <QTextStream>

namespace cudawizard {

Check checkFromChild(const QString &id, const ProcessResult &child, const QString &prefix)
{
    // The driver's own libraries, such as libcuda.so.1, rightly come from the system.
    static const QRegularExpression toolkitLibrary(
        R"(/lib(cu(dart|blas|dnn|fft|rand|solver|sparse|pti)|nvrtc|nvJitLink|nccl)[^/]*\.so[^/]*$)");
    Check check{id, Check::Result::Failed, child.complaint()};
    bool hasResult = false;
    for (const QString &line : child.output.split('\n')) {
        const QString text = line.section(": ", 1);
        if (line.startsWith("library: ") && text.contains(toolkitLibrary)) {
            appendOnce(check.libraries, resolvedPath(text));
        } else if (line.startsWith("result: ")) {
            check.detail = text;
            hasResult = true;
        }
    }
    if (hasResult && child.exitCode == int(Verdict::Passed))
        check.result = Check::Result::Passed;
    else if (hasResult && child.exitCode >= int(Verdict::Skipped) && child.exitCode <= int(Verdict::NotApplicable))
        check.result = Check::Result::Skipped;

    const QString *foreign = findIf(check.libraries, [&](const QString &path) { return !isInside(path, prefix); });
    if (foreign && !prefix.isEmpty()) {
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
