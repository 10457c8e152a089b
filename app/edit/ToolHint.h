#pragma once

#include "app/ui/widgets/StatusText.h"

namespace chromalife {

class Workspace;

/// For the status bar: what the buttons and modifiers do just now.
class ToolHint : public StatusText {
    Q_OBJECT

public:
    explicit ToolHint(Workspace& workspace);
};

} // namespace chromalife
