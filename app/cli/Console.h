#pragma once

#include "app/cli/Command.h"
#include "core/base/Error.h"
#include "core/base/Job.h"

#include <chrono>

namespace chromalife::cli {

/// A line on standard output, made safe for a terminal.
void printLine(const QString& text);
/// The same on standard error, after the program's name.
void complain(const QString& text);
/// Complains, and adds the text to `warnings`.
void warn(const QString& text, QStringList& warnings);
/// Complains of the error, and returns ExitStatus::Failed.
ExitStatus fail(const Error& error, const QString& fileName = {});

/// Shows how far a job has come once it has taken a while, if standard error is a terminal.
class Progress {
public:
    explicit Progress(QString activity);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    const Job& job() const { return m_job; }

private:
    void show(double fraction);

    QString m_activity;
    Job m_job;
    std::chrono::steady_clock::time_point m_due;
    bool m_isShown = false;
};

} // namespace chromalife::cli
