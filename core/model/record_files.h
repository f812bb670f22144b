#pragma once

#include <QString>

namespace cudawizard {

/// The files that describe a toolkit, relative to it.
namespace record {
inline const QString folder = ".cudawizard";
inline const QString toolkit = folder + "/toolkit.json";
inline const QString files = folder + "/files.json";
/// The root of its home, if it lies outside that.
inline const QString home = folder + "/home";
/// The list that it will have, while it is updated where it lies.
inline const QString nextFiles = folder + "/files.next.json";
/// The record, while the toolkit is being removed.
inline const QString removed = folder + "/removed.json";
} // namespace record

} // namespace cudawizard
