#pragma once

#include <stdexcept>
#include <stop_token>

// What the functions that a script calls throw. Each becomes a Lua error, as does std::bad_alloc.
namespace chromalife::script {

/// A mistake in the script. Like Lua's own messages, these are in English, since scripts may look at them.
class ScriptError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The script is to end without an error.
class Abort : public std::exception {};

inline void abortIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Abort{};
    }
}

} // namespace chromalife::script
