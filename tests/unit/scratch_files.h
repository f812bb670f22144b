#pragma once

// Tests change their own scratch files freely.

#include "core/base/overwrite.h"
#include "core/base/ownership.h"

inline void writeFile(const QString &path, const QByteArray &contents)
{
    cudawizard::Owned::onRequest(path).write(contents, cudawizard::Owned::Flush::No);
}
