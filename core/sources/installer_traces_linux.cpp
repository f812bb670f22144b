#include "core/sources/installer_traces.h"

#include "core/base/files.h"
#include "core/base/overwrite.h"
#include "core/base/ownership.h"
#include "core/base/process.h"
#include "core/base/system.h"

#include <QFileInfo>

#include <unistd.h>

namespace cudawizard {
namespace {

constexpr auto systemLink = "/usr/local/cuda";

bool isOwnFile(const QString &path)
{
    const QFileInfo info(path);
    return !info.isSymLink() && info.isFile() && info.ownerId() == geteuid() && info.isWritable();
}

} // namespace

SharedInstallerLog::SharedInstallerLog(bool isWanted)
{
    // Root's goes to /var/log.
    if (isAdministrator() || !isWanted)
        m_isOurs = isAdministrator();
    else
        m_isOurs = QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly);
}

SharedInstallerLog::~SharedInstallerLog()
{
    if (m_isOurs && !isAdministrator())
        QFile::remove(path);
}

QString SharedInstallerLog::contents()
{
    return QString::fromUtf8(readFileIfAny(isAdministrator() ? "/var/log/cuda-installer.log" : path));
}

QString takePerlInstallerLog(const QString &output)
{
    static const QRegularExpression name(R"(/tmp/cuda_(install|patch)_\d+\.log)");
    const QString path = name.match(output).captured();
    if (!isOwnFile(path))
        return {};
    const QString text = QString::fromUtf8(readFileIfAny(path));
    QFile::remove(path);
    return text;
}

SystemLinks::SystemLinks(const Version &release, Job &job)
    : m_job(job), m_configuration(QString("/etc/ld.so.conf.d/cuda-%1-%2.conf").arg(release[0]).arg(release[1])),
      m_hadLink(pathExists(systemLink)), m_linkTarget(linkTarget(systemLink))
{
    if (pathExists(m_configuration))
        m_contents = readFileIfAny(m_configuration);
}

SystemLinks::~SystemLinks()
{
    try {
        restore();
    } catch (const Error &error) {
        m_job.say(error.finding.message);
    }
}

void SystemLinks::restore()
{
    QStringList restored;
    if (linkTarget(systemLink) != m_linkTarget && (!m_hadLink || !m_linkTarget.isEmpty())) {
        QFile::remove(systemLink);
        if (m_hadLink)
            makeLink(m_linkTarget, systemLink);
        restored << systemLink;
    }
    if (m_contents ? readFileIfAny(m_configuration) != *m_contents : pathExists(m_configuration)) {
        if (m_contents)
            Owned::onRequest(m_configuration).write(*m_contents);
        else
            removePath(m_configuration);
        runProcess({"/sbin/ldconfig"});
        restored << m_configuration;
    }
    if (!restored.isEmpty())
        m_job.say(Tr::tr("The installer's changes to %1 were undone.").arg(restored.join(", ")));
}

} // namespace cudawizard
