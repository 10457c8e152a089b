#pragma once

#include "app/ui/dialogs/FormDialog.h"
#include "core/formats/Formats.h"
#include "core/project/ProjectState.h"

class QComboBox;

namespace chromalife {

class Tab;

/// Chooses between the board and the selection, and a format, and lists what the copy will lack.
class PatternExportDialog : public FormDialog {
    Q_OBJECT

public:
    PatternExportDialog(ProjectState state, Format format, QWidget* parent);

    Pattern pattern() const;
    Format format() const;

private:
    void showLosses();

    ProjectState m_state;
    QComboBox* m_source;
    QComboBox* m_format;
};

/// Writes a copy of the board as shown, or of the selection. The document and its own file stay as they are. `format`
/// is offered first, and becomes the one that was used.
void exportPattern(Tab& tab, Format& format, QWidget& window);

} // namespace chromalife
