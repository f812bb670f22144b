#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace cudawizard {

template <typename T, typename Convert = QJsonObject (T::*)() const>
QJsonArray toJsonArray(const QList<T> &items, Convert convert = &T::toJson)
{
    QJsonArray array;
    for (const T &item : items)
        array.append(std::invoke(convert, item));
    return array;
}

template <typename T>
QList<T> fromJsonArray(const QJsonValue &array, T (*convert)(const QJsonObject &) = &T::fromJson)
{
    QList<T> items;
    for (const QJsonValue item : array.toArray())
        items << convert(item.toObject());
    return items;
}

inline QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

inline QStringList toStringList(const QJsonValue &array)
{
    return array.toVariant().toStringList();
}

} // namespace cudawizard
