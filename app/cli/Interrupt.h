#pragma once

namespace chromalife::cli {

/// From now on the first Ctrl-C is only noted, and a second one ends the program at once.
void catchInterrupt();
bool isInterrupted();

} // namespace chromalife::cli
