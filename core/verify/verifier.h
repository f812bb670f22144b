#pragma once

#include "core/base/entry.h"
#include "core/catalog/catalog.h"
#include "core/machine/python.h"
#include "core/model/machine.h"
#include "core/model/options.h"
#include "core/verify/child_check.h"

namespace cudawizard {

/// With no limits, if the catalog does not know it.
CudaRelease releaseOf(const Toolkit &toolkit, const Catalog &catalog);

/// Runs the checks of one toolkit.
class Verifier {
public:
    Verifier(const Toolkit &toolkit, const Catalog &catalog, const Machine &machine, const Options &options, Job &job);
    QList<Check> run(Scrutiny scrutiny);

private:
    /// Where its libraries may really be: another's toolkit can be a tree of links.
    Provenance provenance() const;
    void addGpuCheck(Check check);

    Check files(Scrutiny scrutiny) const;
    Check libraries() const;
    Check nvcc() const;

    QString whyNoCompiler() const;
    /// With a driver that needs a reboot or the like, the toolkit is not at fault.
    Check excusedByDriver(Check check) const;
    void addSamples();
    void addWithoutCompiler(const QString &obstacle);

    void addFrameworks();
    void addFramework(const Python &python, const Framework &framework);

    const Toolkit &m_toolkit;
    const Catalog &m_catalog;
    const Machine &m_machine;
    const Options &m_options;
    Job &m_job;
    const CudaRelease m_release;
    QProcessEnvironment m_environment;
    QList<Check> m_checks;
};

} // namespace cudawizard
