#include "core/verify/verifier.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/environment/activation.h"

namespace cudawizard {

CudaRelease releaseOf(const Toolkit &toolkit, const Catalog &catalog)
{
    const CudaRelease *release = catalog.release(toolkit.cuda);
    release = release ? release : catalog.release(toolkit.cuda.series());
    return release ? *release : CudaRelease();
}

Verifier::Verifier(const Toolkit &toolkit, const Catalog &catalog, const Machine &machine, const Options &options,
                   Job &job)
    : m_toolkit(toolkit), m_catalog(catalog), m_machine(machine), m_options(options), m_job(job),
      m_release(releaseOf(toolkit, catalog))
{
    // The checks are about this toolkit's libraries, whether or not its activation exposes them.
    Toolkit exposed = toolkit;
    exposed.libraryPath = LibraryPath::On;
    m_environment = activated(QProcessEnvironment::systemEnvironment(), activationOf(&exposed));
}

QList<Check> Verifier::run(Scrutiny scrutiny)
{
    m_job.report({Tr::tr("Checking the files"), 0});
    m_checks << files(scrutiny) << libraries();
    if (m_toolkit.has("nvcc"))
        m_checks << nvcc();
    if (const QString obstacle = whyNoCompiler(); obstacle.isEmpty())
        addSamples();
    else
        addWithoutCompiler(obstacle);
    if (!m_options.python.isEmpty())
        addFrameworks();
    return m_checks;
}

Provenance Verifier::provenance() const
{
    QStringList words;
    for (const Library &library : m_catalog.libraries)
        words << library.fileWords;
    QStringList roots{m_toolkit.prefix};
    if (m_toolkit.owner == Toolkit::Owner::Other || !m_toolkit.base.isEmpty())
        roots << mapped(glob(m_toolkit.libraryFolder(), "lib*.so*"), resolvedPath);
    return {words, roots};
}

void Verifier::addGpuCheck(Check check)
{
    if (check.result == Check::Result::Skipped && m_options.requiresGpu)
        check = {check.id, Check::Result::Failed,
                 Tr::tr("a GPU is required, but it could not run: %1").arg(check.detail), check.libraries};
    m_checks << check;
}

} // namespace cudawizard
