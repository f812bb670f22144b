#pragma once

#include "core/base/finding.h"
#include "core/store/toolkit.h"

namespace cudawizard {

struct Check {
    enum class Result { Passed, Failed, Skipped };

    QString id;
    Result result;
    QString detail;
    /// The file that each of NVIDIA's libraries was loaded from.
    QStringList libraries = {};

    QJsonObject toJson() const;
};
inline const Names<Check::Result> resultName{
    {Check::Result::Passed, "passed"}, {Check::Result::Failed, "failed"}, {Check::Result::Skipped, "skipped"}};

/// The framework build that a plan settled on, and how to get it.
struct PlannedFramework {
    QString name, title, version;
    Version cuda, cudnn;
    Version pythonMin, pythonMax;
    bool bringsCuda = false;
    /// Empty where the catalog cannot name the wheel; the note then says how to find it.
    QString pipCommand;
    QString note;

    /// "3.9 to 3.12", or empty.
    QString pythonVersions() const;
    QJsonObject toJson() const;
};

struct PlannedToolkit {
    Toolkit toolkit;
    QList<PlannedFramework> frameworks = {};
    /// Why this one, as a short chain.
    QStringList reasons = {};
    /// Those of its packages that must be fetched.
    QList<Package> downloads = {};
    /// Present already, exactly as planned.
    bool isInstalled = false;
    QList<Check> checks = {};
    /// For the packages that another toolkit has too.
    qint64 copiedBytes = 0;

    /// The downloads, with each patch on its own.
    QList<Package> downloadFiles() const;
    qint64 downloadBytes() const;
    bool hasEstimatedSize() const;
    /// The disk needed while installing, at the worst moment.
    qint64 peakBytes() const;
    QJsonObject toJson(const QUrl &mirror) const;
};

struct Plan {
    /// Empty after a refusal.
    QList<PlannedToolkit> toolkits;
    QList<Finding> findings;
    /// The default as the plan found it, and the toolkit that takes its place if its checks pass. Empty for none.
    QString presentDefault = {};
    QString newDefault = {};

    /// Describes toolkits that are there already.
    static Plan ofInstalled(const QList<Toolkit> &installed);

    bool isRefused() const { return hasError(findings); }
    void throwIfRefused() const;
    qint64 downloadBytes() const;
};

} // namespace cudawizard
