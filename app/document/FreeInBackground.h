#pragma once

#include <QThreadPool>

#include <memory>

namespace chromalife {

/// Destroys `value` on another thread. Freeing many large boards would freeze the window.
template <typename Value>
void freeInBackground(std::unique_ptr<Value> value) {
    QThreadPool::globalInstance()->start([owned = value.release()] { delete owned; });
}

} // namespace chromalife
