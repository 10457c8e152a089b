#pragma once

#include <QFont>

#include "app/canvas/EditorOptions.h"
#include "app/ui/dialogs/FormDialog.h"
#include "core/rules/Grid.h"

class QCheckBox;
class QFontComboBox;
class QPlainTextEdit;
class QSpinBox;

namespace chromalife {

struct Lettering {
    QString text;
    QFont font;
    int height = 12; ///< Of a capital letter, in cells.
};

/// The text as white cells. Nothing if it is beyond the edit limit.
std::optional<Board> cellsOfText(const Lettering& lettering);

/// Asks for text to make a stamp of, and shows it in the colors of `options`. It says so if `grid` must grow.
class TextDialog : public FormDialog {
    Q_OBJECT

public:
    TextDialog(const Lettering& start, EditorOptions options, const Grid& grid, QWidget* parent);

    Lettering lettering() const;
    /// In state 1.
    const Board& cells() const { return m_cells; }

private:
    void showCells();

    EditorOptions m_options;
    Grid m_grid;
    QPlainTextEdit* m_text;
    QFontComboBox* m_font;
    QCheckBox* m_bold;
    QSpinBox* m_height;
    QLabel* m_sample;
    Board m_cells;
};

} // namespace chromalife
