#pragma once

#include <QThreadPool>

#include <atomic>
#include <memory>

namespace chromalife {

/// Destroys `value` on another thread. Freeing many large boards would freeze the window.
template <typename Value>
void freeInBackground(std::unique_ptr<Value> value) {
    // Through an atomic, since ThreadSanitizer cannot see the lock inside Qt.
    auto* slot = new std::atomic<Value*>;
    slot->store(value.release());
    QThreadPool::globalInstance()->start([slot] {
        delete slot->load();
        delete slot;
    });
}

} // namespace chromalife
