#include "app/help/RulesPage.h"

#include "core/engine/Engine.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace chromalife {
namespace {

constexpr Color red{255, 60, 60};
constexpr Color yellow{255, 220, 40};
constexpr Color blue{50, 130, 255};
constexpr Color green{60, 220, 130};

Board boardOf(std::initializer_list<std::pair<Point, Color>> cells) {
    Board board;
    for (const auto& [cell, color] : cells) {
        board = board.with(cell, color);
    }
    return board;
}

/// Nine cells, an arrow, and the same cells with only the middle one changed.
class Illustration : public QWidget {
public:
    Illustration(Board before, Color middleAfter) : m_before(std::move(before)), m_middleAfter(middleAfter) {
        setFixedSize(8 * cellSize, 3 * cellSize + 2);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        paintBlock(painter, m_before, 0, 1);
        paintBlock(painter, m_before.with({}, m_middleAfter), 5 * cellSize - 2, 0.3);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen({palette().windowText(), 1.5});
        const QPointF tip{4.5 * cellSize, height() / 2.0};
        painter.drawLine(tip - QPointF{cellSize, 0}, tip);
        painter.drawPolyline(QPolygonF{{tip + QPointF{-5, -5}, tip, tip + QPointF{-5, 5}}});
    }

private:
    static constexpr int cellSize = 22;

    static void paintBlock(QPainter& painter, const Board& board, int left, double neighborOpacity) {
        painter.fillRect(left, 0, 3 * cellSize + 2, 3 * cellSize + 2, QColor{0x34363d});
        for (int index = 0; index < 9; ++index) {
            const Point cell{index % 3 - 1, index / 3 - 1};
            const QRect square{left + 2 + index % 3 * cellSize, 2 + index / 3 * cellSize, cellSize - 2, cellSize - 2};
            painter.fillRect(square, Qt::black);
            painter.setOpacity(cell == Point{} ? 1 : neighborOpacity);
            painter.fillRect(square, QColor{board.at(cell).rgb()});
            painter.setOpacity(1);
        }
        painter.setPen(Qt::white);
        painter.drawRect(left + cellSize, cellSize, cellSize + 1, cellSize + 1);
    }

    Board m_before;
    Color m_middleAfter;
};

QLabel* paragraph(const QString& text) {
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    return label;
}

} // namespace

RulesPage::RulesPage(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("The Rules of the Game"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(20, 18, 20, 14);
    layout->setHorizontalSpacing(20);
    layout->setVerticalSpacing(14);
    layout->addWidget(paragraph(tr("A black cell is dead, and a cell of any other color is alive. In each generation "
                                   "all cells look at their eight neighbors and change at once.")),
                      0, 0, 1, 2);
    const auto addRow = [&](const QString& title, const QString& text, const Board& before,
                            std::optional<Color> mutation = {}) {
        const int row = layout->rowCount();
        auto* picture = new Illustration(before, mutation.value_or(advanced({before}, 1).board.at({})));
        picture->setAccessibleName(title);
        layout->addWidget(picture, row, 0);
        layout->addWidget(paragraph(QStringLiteral("<b>%1</b><br>%2").arg(title, text)), row, 1);
    };
    addRow(tr("Birth"), tr("A dead cell with exactly three live neighbors comes to life, in their average color."),
           boardOf({{{-1, -1}, red}, {{1, 0}, yellow}, {{-1, 1}, red}}));
    addRow(tr("Survival"), tr("A live cell with two or three live neighbors lives on, and keeps its color."),
           boardOf({{{0, 0}, green}, {{1, -1}, blue}, {{-1, 0}, yellow}}));
    addRow(tr("Loneliness"), tr("With fewer than two, it dies."), boardOf({{{0, 0}, green}, {{1, 1}, blue}}));
    addRow(tr("Crowding"), tr("With more than three, it dies too."),
           boardOf({{{0, 0}, green}, {{0, -1}, red}, {{1, -1}, blue}, {{-1, 0}, yellow}, {{1, 1}, blue}}));
    addRow(tr("Mutation"),
           tr("In a Petri dish, about one generation in a hundred gives one random cell a random color. The switch "
              "is at the top right."),
           {}, Color{220, 80, 255});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons, layout->rowCount(), 0, 1, 2);
    resize(600, heightForWidth(600));
}

} // namespace chromalife
