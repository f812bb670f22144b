#include "core/base/files.h"
#include "core/machine/needed_files.h"
#include "core/store/records.h"
#include "core/verify/verifier.h"

#include <QDir>

using namespace std::chrono_literals;

namespace cudawizard {

Check Verifier::files(Scrutiny scrutiny) const
{
    if (m_toolkit.owner == Toolkit::Owner::Other)
        return {"files", Check::Result::Skipped, Tr::tr("cudawizard did not install it, and has no list of its files")};
    if (const std::optional<Finding> missing = displacementOf(m_toolkit))
        return {"files", Check::Result::Failed, missing->message};
    QList<Entry> entries;
    try {
        entries = readFileList(m_toolkit.prefix);
    } catch (const Error &error) {
        return {"files", Check::Result::Failed, error.finding.message};
    }
    const QStringList damaged = damagedEntries(m_toolkit.prefix, entries, scrutiny, m_job);
    if (!damaged.isEmpty())
        return {"files", Check::Result::Failed,
                Tr::tr("missing or changed (%1 in all): %2").arg(damaged.size()).arg(damaged.mid(0, 5).join(", "))};
    const QString detail =
        m_toolkit.headerPatches.isEmpty()
            ? Tr::tr("all %1 files and links are as installed")
            : Tr::tr("all %1 files and links are as installed, with crt/math_functions.h patched for glibc");
    return {"files", Check::Result::Passed, detail.arg(entries.size())};
}

Check Verifier::libraries() const
{
    QStringList sonames = m_toolkit.sonames;
    // cuDNN loads its parts late, so a broken one would otherwise show only in the first convolution.
    for (const QString &part :
         glob(m_toolkit.libraryFolder(), cudnnLibrary(m_toolkit.cudnn.first(1).toString(), m_toolkit.platform, "_*")))
        sonames << fileNameOf(part);
    if (sonames.isEmpty())
        return {"libraries", Check::Result::Skipped, Tr::tr("the catalog does not know this release's library names")};
    const ProcessResult child =
        runProcess({consoleProgram(), QStringList{"probe", "libraries"} + sonames, 3min, m_environment}, m_job);
    Check check = checkFromChild("libraries", child, provenance());
    if (onWindows) {
        const LibrarySearch search(m_environment, m_job);
        std::optional<Finding> cause = missingCudnnFile(m_toolkit.libraryFolder(), m_toolkit.cudnn, m_catalog, search);
        if (!cause && check.result == Check::Result::Failed)
            cause = missingRuntime(search);
        if (cause)
            return {check.id, Check::Result::Failed, cause->message + ' ' + cause->fix.text, check.libraries};
    }
    if (check.result == Check::Result::Passed)
        check.detail = Tr::tr("%1 loaded, all from %2")
                           .arg(check.libraries.size())
                           .arg(QDir::toNativeSeparators(m_toolkit.libraryFolder()));
    return check;
}

Check Verifier::nvcc() const
{
    const ProcessResult child = runProcess({m_toolkit.nvccPath(), {"--version"}, 1min, m_environment}, m_job);
    static const QRegularExpression release(R"(release ([\d.]+).*)");
    const QRegularExpressionMatch match = release.match(child.output);
    if (!child.ok() || !match.hasMatch())
        return {"nvcc", Check::Result::Failed, child.complaint()};
    return {"nvcc",
            Version::leading(match.captured(1)) == m_toolkit.cuda.series() ? Check::Result::Passed
                                                                           : Check::Result::Failed,
            match.captured()};
}

} // namespace cudawizard
