#pragma once

#include "core/base/finding.h"

#include <QObject>

#include <functional>
#include <memory>

inline QList<std::function<std::unique_ptr<QObject>()>> &testSuites()
{
    static QList<std::function<std::unique_ptr<QObject>()>> suites;
    return suites;
}

/// All test classes live in one program, which keeps the build short. Each registers itself with one of these.
template <typename Test>
struct Registered {
    Registered()
    {
        testSuites() << [] { return std::make_unique<Test>(); };
    }
};

/// The finding of the Error that the call throws; an empty one if it throws none.
inline cudawizard::Finding errorOf(const std::function<void()> &call)
{
    try {
        call();
    } catch (const cudawizard::Error &error) {
        return error.finding;
    }
    return {};
}
