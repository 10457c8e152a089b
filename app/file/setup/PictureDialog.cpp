#include "app/file/setup/PictureDialog.h"

#include "app/common/files/PatternFile.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/ui/jobs/Progress.h"
#include "app/ui/widgets/BoardImage.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace chromalife {
namespace {

constexpr QSize previewSize{420, 300};

} // namespace

PictureDialog::PictureDialog(FilePath path, Pattern plain, QWidget* parent)
    : FormDialog(tr("Import Picture"), parent), m_path(std::move(path)), m_pattern(std::move(plain)),
      m_preview(new QLabel), m_deadColor(new QComboBox), m_scale(new QSpinBox) {
    const Grid& grid = m_pattern.world.grid;
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_deadColor->setObjectName("deadColor");
    m_deadColor->addItem(tr("Other…"));
    addDeadColor(tr("Black"), Color::dead());
    addDeadColor(tr("White"), Color::white());
    const Color corner = m_pattern.world.board.at(grid.area().topLeft());
    if (corner.isAlive() && corner != Color::white()) {
        addDeadColor(tr("The top-left pixel"), corner);
    }
    m_deadColor->setCurrentIndex(0);
    m_scale->setObjectName("scale");
    m_scale->setRange(1, static_cast<int>(std::min(grid.width, grid.height)));
    m_scale->setKeyboardTracking(false);

    form().addRow(m_preview);
    addField(tr("&Dead color:"), m_deadColor);
    addField(tr("&Pixels per cell:"), m_scale);
    setAcceptText(tr("Import"));
    connect(m_deadColor, &QComboBox::activated, this, &PictureDialog::chooseDeadColor);
    connect(m_scale, &QSpinBox::valueChanged, this, &PictureDialog::readAgain);
    showPreview();
}

void PictureDialog::addDeadColor(const QString& text, Color color) {
    QPixmap swatch{16, 16};
    swatch.fill(QColor{color.rgb()});
    const int index = m_deadColor->count() - 1;
    m_deadColor->insertItem(index, swatch, text, color.rgb());
    m_deadColor->setCurrentIndex(index);
}

void PictureDialog::chooseDeadColor(int index) {
    if (!m_deadColor->itemData(index).isValid()) {
        const QColor color = QColorDialog::getColor(Qt::white, this);
        m_deadColor->setCurrentIndex(m_deadColorIndex);
        if (color.isValid()) {
            addDeadColor(color.name(), Color::fromRgb(color.rgb()));
        }
    }
    m_deadColorIndex = m_deadColor->currentIndex();
    readAgain();
}

void PictureDialog::readAgain() {
    const ReadOptions options{Color::fromRgb(m_deadColor->currentData().toUInt()), m_scale->value()};
    Result<Reading> reading = runWithProgress(this, tr("Reading the picture…"),
                                              [&](const Job& job) { return loadPattern(m_path, options, job); });
    if (!reading) {
        showProblem(errorText(reading.error(), m_path.text()));
        return;
    }
    m_pattern = std::move(reading->pattern);
    showPreview();
}

void PictureDialog::showPreview() {
    const World& world = m_pattern.world;
    m_preview->setPixmap(
        QPixmap::fromImage(thumbnail(world.board, previewSize, devicePixelRatio(), world.grid.area())));
    showRemark(
        tr("A board of %1 × %2. Live cells: %3.")
            .arg(localized(world.grid.width), localized(world.grid.height), localized(world.board.population())));
}

} // namespace chromalife
