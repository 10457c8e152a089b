#include "app/edit/color/PaletteDialog.h"

#include "app/ui/widgets/BoardImage.h"
#include "app/ui/widgets/Swatch.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace chromalife {
namespace {

constexpr QSize paletteEntrySize{24, 24};

Color colorOfEntry(const QListWidgetItem& entry) {
    return Color::fromRgb(entry.data(Qt::UserRole).toUInt());
}

void setColorOfEntry(QListWidgetItem& entry, Color color) {
    entry.setIcon(colorIcon(color, {128, 128, 128}, paletteEntrySize));
    entry.setData(Qt::UserRole, color.rgb());
    entry.setData(Qt::AccessibleTextRole, toQColor(color).name());
    entry.setToolTip(toQColor(color).name());
    entry.setSizeHint(paletteEntrySize + QSize{6, 6});
}

} // namespace

PaletteDialog::PaletteDialog(const OwnPalette& start, QWidget* parent)
    : FormDialog(tr("Palette"), parent), m_path(start.path), m_name(new QLineEdit(start.name)),
      m_colors(new QListWidget) {
    m_name->selectAll();
    m_colors->setFlow(QListView::LeftToRight);
    m_colors->setWrapping(true);
    m_colors->setResizeMode(QListView::Adjust);
    m_colors->setIconSize(paletteEntrySize);
    m_colors->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_colors->setDragDropMode(QAbstractItemView::InternalMove);
    for (const Color color : start.colors) {
        setColorOfEntry(*new QListWidgetItem(m_colors), color);
    }
    addField(tr("&Name:"), m_name);
    addField(tr("&Colors:"), m_colors);
    form().addRow(QString{}, makeButtons());
    connect(m_name, &QLineEdit::textChanged, this, &PaletteDialog::check);
    connect(m_colors, &QListWidget::itemDoubleClicked, this, &PaletteDialog::change);
    check();
}

QLayout* PaletteDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const QString& text, bool needsSelection, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, run] {
            run();
            check();
        });
        if (needsSelection) {
            button->setEnabled(false);
            connect(m_colors, &QListWidget::itemSelectionChanged, button,
                    [this, button] { button->setEnabled(m_colors->selectionModel()->hasSelection()); });
        }
        row->addWidget(button);
    };
    addButton(tr("&Add…"), false, [this] { add(); });
    addButton(tr("C&hange…"), true, [this] { change(m_colors->selectedItems().front()); });
    addButton(tr("&Remove"), true, [this] { qDeleteAll(m_colors->selectedItems()); });
    return row;
}

OwnPalette PaletteDialog::edited() const {
    OwnPalette result{m_name->text(), {}, m_path};
    for (int row = 0; row < m_colors->count(); ++row) {
        const Color color = colorOfEntry(*m_colors->item(row));
        if (std::ranges::find(result.colors, color) == result.colors.end()) {
            result.colors.push_back(color);
        }
    }
    return result;
}

void PaletteDialog::add() {
    const QListWidgetItem* current = m_colors->currentItem();
    if (const std::optional<Color> color = askForColor(current ? colorOfEntry(*current) : Color::white(), this)) {
        auto* entry = new QListWidgetItem(m_colors);
        setColorOfEntry(*entry, *color);
        m_colors->setCurrentItem(entry, QItemSelectionModel::ClearAndSelect);
    }
}

void PaletteDialog::change(QListWidgetItem* entry) {
    setColorOfEntry(*entry, askForColor(colorOfEntry(*entry), this).value_or(colorOfEntry(*entry)));
}

void PaletteDialog::check() {
    if (m_name->text().trimmed().isEmpty()) {
        showProblem(tr("Give the palette a name."));
    } else if (m_colors->count() == 0 || std::cmp_greater(m_colors->count(), OwnPalette::mostColors)) {
        showProblem(tr("A palette needs from 1 to %1 colors.").arg(OwnPalette::mostColors));
    } else {
        showRemark(tr("Drag the colors into the order that a rainbow should take."));
    }
}

} // namespace chromalife
