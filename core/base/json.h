#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace cudawizard {

template <typename T>
QJsonArray toJsonArray(const QList<T> &items)
{
    QJsonArray array;
    for (const T &item : items)
        array.append(item.toJson());
    return array;
}

template <typename T>
QList<T> fromJsonArray(const QJsonValue &array)
{
    QList<T> items;
    for (const QJsonValue item : array.toArray())
        items << T::fromJson(item.toObject());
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
