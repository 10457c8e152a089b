#include "app/ui/widgets/Swatch.h"

#include "app/ui/widgets/BoardImage.h"

#include <QColorDialog>
#include <QMessageBox>
#include <QPainter>

namespace chromalife {

Swatch::Swatch(QWidget* parent) : QAbstractButton(parent) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setColor(Color::dead());
}

void Swatch::setColor(Color color) {
    m_color = color;
    setEnabled(color.isAlive());
    setText(color.isAlive() ? toQColor(color).name() : tr("No color"));
    setToolTip(text());
    update();
}

void Swatch::setMarked(bool isMarked) {
    m_isMarked = isMarked;
    update();
}

void Swatch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = QRectF{rect()}.adjusted(1, 1, -1, -1);
    const bool isRinged = m_isMarked || hasFocus();
    if (isRinged) {
        painter.setPen(QPen{palette().color(hasFocus() ? QPalette::Highlight : QPalette::WindowText), 2});
        painter.drawRoundedRect(box, 4, 4);
    }
    QColor edge = palette().color(QPalette::Active, QPalette::WindowText);
    edge.setAlpha(50);
    const qreal inset = isRinged ? 2.5 : 0.5;
    painter.setPen(edge);
    painter.setBrush(m_color.isAlive() ? QBrush{toQColor(m_color)} : QBrush{});
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 2.5, 2.5);
}

QIcon colorIcon(Color color, Color rim, QSize size) {
    QPixmap square{size};
    square.fill(toQColor(rim));
    QPainter{&square}.fillRect(square.rect().adjusted(1, 1, -1, -1), toQColor(color));
    QIcon icon{square};
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

std::optional<Color> askForColor(Color start, QWidget* parent) {
    while (true) {
        const QColor picked = QColorDialog::getColor(toQColor(start), parent, Swatch::tr("Choose a Color"));
        if (!picked.isValid()) {
            return std::nullopt;
        }
        if (toColor(picked).isAlive()) {
            return toColor(picked);
        }
        QMessageBox::information(parent, Swatch::tr("Choose a Color"),
                                 Swatch::tr("Black is the color of dead cells. Choose any other color."));
    }
}

} // namespace chromalife
