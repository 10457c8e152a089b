#pragma once

#include <QCoreApplication>

#include "core/script/Host.h"

class QWidget;

namespace chromalife {

/// The questions of one run of a script. They do what script::Host says, and each offers a way to stop the script.
class ScriptDialogs {
    Q_DECLARE_TR_FUNCTIONS(ScriptDialogs)

public:
    ScriptDialogs(QWidget& window, QString scriptName) : m_window(&window), m_scriptName(std::move(scriptName)) {}

    bool tell(const std::string& message, bool isWarning) const;
    std::optional<std::string> askText(const std::string& prompt, const std::string& initial,
                                       const std::string& title) const;
    std::optional<std::string> askToSave(const std::string& query, const std::string& message) const;
    std::optional<std::string> askPath(const script::PathQuestion& question);
    script::Consent askConsent(const script::Request& request) const;

private:
    QWidget* m_window;
    QString m_scriptName;
    int m_canceledInARow = 0;
};

} // namespace chromalife
