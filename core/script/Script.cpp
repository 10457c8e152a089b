#include "core/script/Script.h"

#include "core/script/lua/Interpreter.h"

#include <filesystem>

namespace chromalife::script {

Source Source::ofFile(const std::string& file) {
    return {file, std::filesystem::path{file}.filename()};
}

Runner::Runner(Setup setup, Host& host) : m_interpreter(std::make_unique<Interpreter>(std::move(setup), host)) {}

Runner::~Runner() = default;

RunResult Runner::run(const Source& source, const ScriptState& initial, const std::stop_token& stop,
                      const std::stop_token& finalStop) {
    return m_interpreter->run(source, initial, stop, finalStop);
}

bool Runner::isTidyingUp() const {
    return m_interpreter->isTidyingUp();
}

std::optional<ScriptState> Runner::stateIfAvailable() {
    return m_interpreter->stateIfAvailable();
}

} // namespace chromalife::script
