#include "app/edit/TextDialog.h"

#include "app/canvas/AcceptOnEnter.h"
#include "app/common/text/Numbers.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/base/FreshSeed.h"
#include "core/board/BoardBuilder.h"
#include "core/edit/Resize.h"

#include <QCheckBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace chromalife {
namespace {

constexpr int tallestLetter = 500;

/// The smallest size at which a capital is as high as asked for.
QFont fontOfHeight(QFont font, int height) {
    font.setStyleStrategy(QFont::NoAntialias);
    for (int pixels = height; pixels <= 2 * height; pixels += 1 + height / 200) {
        font.setPixelSize(pixels);
        if (QFontMetrics{font}.tightBoundingRect("H").height() >= height) {
            break;
        }
    }
    return font;
}

} // namespace

std::optional<Board> cellsOfText(const Lettering& lettering) {
    constexpr qsizetype longestText = 10'000;
    constexpr int longestSide = 30'000;
    constexpr qint64 mostPixels = 1 << 24;
    if (lettering.text.size() > longestText) {
        return std::nullopt;
    }
    const QFont font = fontOfHeight(lettering.font, lettering.height);
    constexpr int flags = Qt::AlignHCenter | Qt::TextExpandTabs | Qt::TextDontClip;
    const QRect box{{}, QFontMetrics{font}.size(flags, lettering.text)};
    // Slanted and ornate letters reach beyond their boxes.
    const int margin = lettering.height;
    const QSize size = box.size() + 2 * QSize{margin, margin};
    if (std::max(size.width(), size.height()) > longestSide || qint64{size.width()} * size.height() > mostPixels) {
        return std::nullopt;
    }
    QImage image{size, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setFont(font);
    painter.drawText(box.translated(margin, margin), flags, lettering.text);
    painter.end();

    const auto isInk = [](Pixel pixel) { return qAlpha(pixel) >= 128; };
    BoardBuilder builder;
    for (int y = 0; y < size.height(); ++y) {
        const auto row = pixelsOf(image).subspan(static_cast<std::size_t>(y) * size.width(), size.width());
        for (auto first = std::ranges::find_if(row, isInk); first != row.end();) {
            const auto end = std::find_if_not(first, row.end(), isInk);
            builder.setRun({first - row.begin(), y}, end - first);
            first = std::find_if(end, row.end(), isInk);
        }
    }
    return builder.build();
}

TextDialog::TextDialog(const Lettering& start, EditorOptions options, const Grid& grid, QWidget* parent)
    : FormDialog(tr("Text in Cells"), parent), m_options(std::move(options)), m_grid(grid),
      m_text(new QPlainTextEdit(start.text)), m_font(new QFontComboBox), m_bold(new QCheckBox(tr("&Bold"))),
      m_height(new QSpinBox), m_sample(new QLabel) {
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_text->selectAll();
    acceptOnEnter(*m_text, *this);
    m_font->setCurrentFont(start.font);
    m_bold->setChecked(start.font.bold());
    m_height->setRange(5, tallestLetter);
    m_height->setValue(start.height);
    m_height->setToolTip(tr("Of a capital letter"));
    addField(tr("&Text:"), m_text);
    addField(tr("&Font:"), m_font);
    form().addRow(QString{}, m_bold);
    addField(tr("&Height in cells:"), m_height);
    addField(tr("Sample:"), m_sample);
    connect(m_text, &QPlainTextEdit::textChanged, this, &TextDialog::showCells);
    connect(m_font, &QFontComboBox::currentFontChanged, this, &TextDialog::showCells);
    connect(m_bold, &QCheckBox::toggled, this, &TextDialog::showCells);
    connect(m_height, &QSpinBox::valueChanged, this, &TextDialog::showCells);
    showCells();
}

Lettering TextDialog::lettering() const {
    QFont chosen{m_font->currentFont().family()};
    chosen.setBold(m_bold->isChecked());
    return {m_text->toPlainText(), chosen, m_height->value()};
}

void TextDialog::showCells() {
    std::optional<Board> made = cellsOfText(lettering());
    const Rect box = made.value_or(Board{}).bounds();
    if (made) {
        made = m_options.colored(*made, {box.topLeft(), {box.right, box.top}}, freshSeed());
    }
    m_cells = made.value_or(Board{});
    m_sample->setPixmap(QPixmap::fromImage(thumbnail(m_cells, {366, 110}, devicePixelRatio())));
    if (!made) {
        showProblem(tr("That takes too many cells. Make it shorter or lower."));
    } else if (m_cells.isEmpty()) {
        showProblem(tr("Type some text. Shift+Enter starts a new line."));
    } else if (!hasRoomFor(m_grid, box)) {
        showRemark(tr("%1 × %2 cells. The board will be enlarged to hold them.")
                       .arg(localized(box.width()), localized(box.height())));
    } else {
        showRemark(tr("%1 × %2 cells").arg(localized(box.width()), localized(box.height())));
    }
}

} // namespace chromalife
