#pragma once

#include "core/base/job.h"

#include <QElapsedTimer>
#include <QSet>

namespace cudawizard {

enum class Style { Bold, Dim, Good, Caution, Bad };

/// Plain unless that stream is a terminal and NO_COLOR is unset.
QString styled(const QString &text, Style style, FILE *stream = stdout);

void print(const QString &text, FILE *stream = stdout);
/// In the code page in which Windows' command prompt reads a pipe.
void printForPrompt(const QString &text);
/// Why something printed to stdout did not arrive. Empty if all did.
QString outputFailure();

/// Everything on stderr: messages, progress and questions. Bars on a terminal, plain lines elsewhere.
class Console {
public:
    explicit Console(Job &job);
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    bool canAsk() const;
    /// An empty answer gives `usual`. Ctrl-C cancels the job.
    bool ask(const QString &question, bool usual);
    void clearProgress();

private:
    void drawBars(const Progress &progress);
    void printLines(const Progress &progress);

    Job &m_job;
    qsizetype m_rowsDrawn = 0;
    QString m_phase;
    QSet<QString> m_finished;
    QElapsedTimer m_sinceLine;
};

} // namespace cudawizard
