#pragma once

// Tests change their own scratch files freely.

#include "core/base/overwrite.h"
#include "core/base/ownership.h"

#include <QDir>

inline void writeFile(const QString &path, const QByteArray &contents)
{
    cudawizard::Owned::onRequest(QDir::fromNativeSeparators(path)).write(contents, cudawizard::Owned::Flush::No);
}
