#pragma once

#include <QComboBox>

#include "app/canvas/Palettes.h"

namespace chromalife {

class EditorState;

/// Chooses the palette. The end of its list makes, loads, edits and deletes the user's own.
class PaletteChooser : public QComboBox {
    Q_OBJECT

public:
    explicit PaletteChooser(EditorState& editor);

    /// Another window may have changed the user's palettes.
    void showPopup() override;

protected:
    /// The wheel and the arrows must not run a command in passing.
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listEntries();
    void choose(PaletteName name, const OwnPalette& own = {});
    void edit(const OwnPalette& start);
    void load();
    void remove();

    EditorState& m_editor;
    std::vector<std::function<void()>> m_effects; ///< Of each entry.
    std::pair<PaletteName, OwnPalette> m_shown;
};

} // namespace chromalife
