#pragma once

namespace chromalife {

class ActionRegistry;

/// Gives a status tip to the commands that people look for under other words. Find a Command searches these too.
void describeCommands(const ActionRegistry& actions);

} // namespace chromalife
