#include "core/store/activity.h"

#include "core/base/files.h"
#include "core/base/system.h"

#include <QJsonDocument>
#include <QSysInfo>

namespace cudawizard {
namespace {

using State = Activity::State;
const Names<State> stateName{{State::Running, "running"},
                             {State::Succeeded, "succeeded"},
                             {State::Failed, "failed"},
                             {State::Cancelled, "cancelled"},
                             {State::Died, "died"}};

} // namespace

std::optional<Activity> Activity::read(const Home &home)
{
    const QJsonDocument json = QJsonDocument::fromJson(readFileIfAny(home.activity()));
    const std::optional<State> state = stateName.parse(json["state"].toString());
    if (!state)
        return std::nullopt;
    Activity activity{*state,
                      json["title"].toString(),
                      json["detail"].toString(),
                      json["fraction"].toDouble(),
                      json["pid"].toInteger(),
                      json["host"].toString()};
    if (*state == State::Running && activity.host == QSysInfo::machineHostName() && !isProcessAlive(activity.pid))
        activity.state = State::Died;
    return activity;
}

void Activity::write(const Home &home) const
{
    // Not writeFile(), whose sync would wait behind the gigabytes that an install is writing.
    QFile file(home.activity() + ".new");
    const QByteArray text = QJsonDocument(toJson()).toJson();
    try {
        openForWriting(file);
        writeAll(file, text);
        file.close();
        renamePath(file.fileName(), home.activity());
    } catch (const Error &) {
        file.remove();
    }
}

QJsonObject Activity::toJson() const
{
    return {{"state", stateName(state)}, {"title", title}, {"detail", detail},
            {"fraction", fraction},      {"pid", pid},     {"host", host}};
}

} // namespace cudawizard
