#include "app/common/script/HeadlessScriptHost.h"

#include "core/base/Ascii.h"
#include "core/script/ScriptError.h"

#include <QCoreApplication>

#include <filesystem>
#include <thread>

namespace chromalife {

void HeadlessScriptHost::show(std::string_view message) {
    // A blank one only clears Golly's status bar.
    if (!ascii::trimmed(message).empty()) {
        print(std::string{message} + '\n');
    }
}

bool HeadlessScriptHost::tell(const std::string& message, bool /*isWarning*/) {
    show(message);
    return true;
}

std::string HeadlessScriptHost::nextAnswer(const std::string& usual) {
    if (answers.empty()) {
        return usual;
    }
    std::string answer = std::move(answers.front());
    answers.pop_front();
    return answer;
}

std::optional<std::string> HeadlessScriptHost::askText(const std::string& prompt, const std::string& initial,
                                                       const std::string& /*title*/) {
    constexpr int mostDefaults = 1000;
    if (answers.empty() && ++m_defaultsTaken > mostDefaults) {
        throw script::ScriptError{
            QCoreApplication::translate("ScriptText", "The script keeps asking “%1”. Give it an --answer.")
                .arg(QString::fromStdString(prompt))
                .toStdString()};
    }
    return nextAnswer(initial);
}

std::optional<std::string> HeadlessScriptHost::askToSave(const std::string& /*query*/, const std::string& /*message*/) {
    return nextAnswer("cancel");
}

std::optional<std::string> HeadlessScriptHost::askPath(const script::PathQuestion& /*question*/) {
    const std::string path = nextAnswer({});
    return path.empty() ? path : std::filesystem::absolute(path).native();
}

std::string HeadlessScriptHost::nextEvent(std::chrono::milliseconds wait) {
    std::this_thread::sleep_for(wait);
    return {};
}

} // namespace chromalife
