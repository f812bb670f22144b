#pragma once

#include <QList>

#include <algorithm>
#include <functional>

namespace cudawizard {

/// The first element that passes the test, or null.
template <typename Range, typename Test>
auto findIf(Range &range, Test test) -> decltype(&*range.begin())
{
    const auto found = std::find_if(range.begin(), range.end(), test);
    return found == range.end() ? nullptr : &*found;
}

template <typename T, typename Test>
QList<T> filtered(const QList<T> &list, Test test)
{
    QList<T> kept;
    std::copy_if(list.begin(), list.end(), std::back_inserter(kept), test);
    return kept;
}

template <typename T, typename Function>
auto mapped(const QList<T> &list, Function function)
{
    QList<std::decay_t<std::invoke_result_t<Function, const T &>>> results;
    results.reserve(list.size());
    for (const T &item : list)
        results << std::invoke(function, item);
    return results;
}

template <typename T>
void appendOnce(QList<T> &list, const std::type_identity_t<T> &item)
{
    if (!list.contains(item))
        list << item;
}

} // namespace cudawizard
