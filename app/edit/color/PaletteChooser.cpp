#include "app/edit/color/PaletteChooser.h"

#include "app/canvas/EditorState.h"
#include "app/canvas/PaletteFiles.h"
#include "app/edit/color/PaletteDialog.h"
#include "app/ui/dialogs/Messages.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QKeyEvent>

namespace chromalife {

PaletteChooser::PaletteChooser(EditorState& editor) : m_editor(editor) {
    setAccessibleName(tr("Palette"));
    setToolTip(tr("The palette, which Random and Rainbow draw from too"));
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this, [this](int index) {
        // The entries are listed anew first, so that the box does not name a command while that runs.
        const std::function<void()> effect = m_effects.at(index);
        listEntries();
        effect();
    });
    connect(&editor, &EditorState::optionsChanged, this, [this] {
        if (m_shown != std::pair{m_editor.options().palette, m_editor.options().ownPalette}) {
            listEntries();
        }
    });
    listEntries();
}

void PaletteChooser::showPopup() {
    listEntries();
    constexpr int widest = 400;
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, widest));
    QComboBox::showPopup();
}

void PaletteChooser::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void PaletteChooser::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down || event->key() == Qt::Key_Space) {
        showPopup();
    } else {
        event->ignore();
    }
}

void PaletteChooser::listEntries() {
    const EditorOptions& options = m_editor.options();
    m_shown = {options.palette, options.ownPalette};
    const bool isOwn = options.palette == PaletteName::Own;
    clear();
    m_effects.clear();
    const auto add = [this](const QString& text, bool isCurrent, std::function<void()> effect) {
        addItem(text);
        m_effects.push_back(std::move(effect));
        setCurrentIndex(isCurrent ? count() - 1 : currentIndex());
    };
    const auto addBuiltIn = [&](const QString& text, PaletteName name) {
        add(text, name == options.palette, [this, name] { choose(name); });
    };
    addBuiltIn(tr("Any color"), PaletteName::AnyColor);
    addBuiltIn(tr("Bright"), PaletteName::Bright);
    addBuiltIn(tr("Pastel"), PaletteName::Pastel);
    addBuiltIn(tr("Color-blind safe"), PaletteName::ColorBlindSafe);
    for (const OwnPalette& own : keptPalettes()) {
        add(own.name, isOwn && own.path == options.ownPalette.path, [this, own] { choose(PaletteName::Own, own); });
    }
    insertSeparator(count());
    m_effects.emplace_back([] {});
    add(tr("New Palette…"), false, [this] { edit({tr("My palette"), m_editor.options().paletteColors()}); });
    add(tr("From a File or Picture…"), false, [this] { load(); });
    if (isOwn) {
        add(tr("Edit This Palette…"), false, [this] { edit(m_editor.options().ownPalette); });
        add(tr("Delete This Palette…"), false, [this] { remove(); });
    }
}

void PaletteChooser::choose(PaletteName name, const OwnPalette& own) {
    EditorOptions options = m_editor.options();
    options.palette = name;
    options.ownPalette = own;
    const std::vector<Color> colors = options.paletteColors();
    if (name == PaletteName::ColorBlindSafe && std::ranges::find(colors, options.color) == colors.end()) {
        options.color = colors[1];
    }
    m_editor.setOptions(options);
}

void PaletteChooser::edit(const OwnPalette& start) {
    PaletteDialog dialog{start, window()};
    while (dialog.exec() == QDialog::Accepted) {
        const auto kept = keepPalette(dialog.edited());
        if (kept) {
            choose(PaletteName::Own, *kept);
            return;
        }
        showError(window(), kept.error());
    }
}

void PaletteChooser::load() {
    const QString path = QFileDialog::getOpenFileName(
        window(), tr("Take a Palette from a File"), {},
        tr("Palettes and pictures") + " (*.gpl *.hex *.png *.jpg *.jpeg *.gif *.webp *.bmp *.svg);;" + tr("All files") +
            " (*)");
    if (path.isEmpty()) {
        return;
    }
    if (const auto read = readPalette(path)) {
        edit(*read);
    } else {
        showError(window(), tr("“%1” gives no palette. %2").arg(QFileInfo{path}.fileName(), read.error()));
    }
}

void PaletteChooser::remove() {
    const OwnPalette own = m_editor.options().ownPalette;
    if (!ask(window(), tr("Delete the palette “%1”?").arg(own.name), {{tr("&Delete"), QMessageBox::DestructiveRole}})) {
        return;
    }
    if (QFile file{own.path}; file.exists() && !file.remove()) {
        showError(window(), tr("The palette cannot be deleted: %1").arg(file.errorString()));
    } else {
        choose(PaletteName::AnyColor);
    }
}

} // namespace chromalife
