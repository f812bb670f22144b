#pragma once

#include "core/base/finding.h"
#include "core/base/job.h"
#include "core/store/home.h"

namespace cudawizard {

/// Runs work that changes packages or toolkits: under the store lock, with a log, after recovering from any
/// killed run, and with its progress and outcome visible to other processes under `title`.
/// The work fails by throwing, or by returning an error among its findings.
void runSession(const Home &home, const QString &title, Job &job, const std::function<QList<Finding>()> &work);

} // namespace cudawizard
