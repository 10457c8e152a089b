#include "app/cli/TerminalView.h"

#include "app/cli/Console.h"
#include "app/common/text/Numbers.h"
#include "core/board/Node.h"

#include <vector>

namespace chromalife::cli {
namespace {

/// Not black, so that the edges of the board show on a black terminal.
constexpr Color deadColor{32, 32, 38};
constexpr Coordinate largestMagnification = 4;

/// A board with one dot for each square of 2^zoom cells a side, or with several for each cell of a small board.
class Dots {
public:
    Dots(const Board& board, const Rect& area, Coordinate mostAcross, Coordinate mostDown) : m_area(area) {
        while (m_area.width() > mostAcross || m_area.height() > mostDown) {
            m_area = {m_area.left >> 1, m_area.top >> 1, m_area.right >> 1, m_area.bottom >> 1};
            ++m_zoom;
        }
        if (m_zoom == 0 && !m_area.isEmpty()) {
            m_magnification = std::min({mostAcross / m_area.width(), mostDown / m_area.height(), largestMagnification});
        }
        m_colors.resize(m_area.width() * m_area.height(), deadColor);
        paint(board.rootAt(std::max(board.level(), m_zoom + 1)),
              Board::rootCorner(std::max(board.level(), m_zoom + 1)));
    }

    Coordinate width() const { return m_area.width() * m_magnification; }
    Coordinate height() const { return m_area.height() * m_magnification; }
    int zoom() const { return m_zoom; }
    Color at(Coordinate x, Coordinate y) const {
        return m_colors[y / m_magnification * m_area.width() + x / m_magnification];
    }

private:
    void set(Point cell, Color color) {
        const Point dot{cell.x >> m_zoom, cell.y >> m_zoom};
        if (m_area.contains(dot)) {
            m_colors[(dot.y - m_area.top) * m_area.width() + dot.x - m_area.left] = color;
        }
    }

    void paint(const NodePtr& node, Point corner) {
        if (!node) {
            return;
        }
        if (node->level() <= m_zoom) {
            set(corner, node->color());
        } else if (node->isLeaf()) {
            node->tile().forEachCell([&](int x, int y, Cell cell) { set(corner + Point{x, y}, cell.color()); });
        } else {
            for (int index = 0; index < 4; ++index) {
                paint(node->quadrants()[index], corner + quadrantOffset(node->level(), index));
            }
        }
    }

    Rect m_area;
    int m_zoom = 0;
    Coordinate m_magnification = 1;
    std::vector<Color> m_colors;
};

std::string colorCode(std::string_view layer, Color color) {
    return "\x1b[" + std::string{layer} + ";2;" + std::to_string(color.red()) + ';' + std::to_string(color.green()) +
           ';' + std::to_string(color.blue()) + 'm';
}

/// Each character is an upper half block: its foreground is one cell and its background the cell below.
std::string lineOf(const Dots& dots, Coordinate y) {
    std::string line;
    for (Coordinate x = 0; x < dots.width(); ++x) {
        if (x == 0 || dots.at(x, y) != dots.at(x - 1, y)) {
            line += colorCode("38", dots.at(x, y));
        }
        if (y + 1 < dots.height() && (x == 0 || dots.at(x, y + 1) != dots.at(x - 1, y + 1))) {
            line += colorCode("48", dots.at(x, y + 1));
        }
        line += "▀";
    }
    return line + "\x1b[0m";
}

QString statusOf(const World& world, int zoom) {
    const QString generation = localized(world.generation);
    const QString population = localized(world.board.population());
    return zoom == 0 ? Command::tr("Generation %1, population %2").arg(generation, population)
                     : Command::tr("Generation %1, population %2, scale 1:%3")
                           .arg(generation, population, localized(Coordinate{1} << zoom));
}

} // namespace

std::string TerminalView::frame(const World& world, int columns, int lines) {
    constexpr std::string_view lineEnd = "\x1b[K\n";
    constexpr int fewestDots = 4;
    m_reach = m_reach.united(world.board.bounds());
    // The last column stays free, since clearing the rest of a full line would erase it.
    const Dots dots{world.board, world.grid.area(m_reach), std::max(fewestDots, columns - 1),
                    std::max(fewestDots, 2 * (lines - 2))};
    std::string text = m_linesDrawn == 0 ? "" : "\r\x1b[" + std::to_string(m_linesDrawn) + 'A';
    for (Coordinate y = 0; y < dots.height(); y += 2) {
        text.append(lineOf(dots, y)).append(lineEnd);
    }
    m_linesDrawn = (dots.height() + 1) / 2 + 1;
    QString status = Command::tr("%1 (Ctrl-C quits)").arg(statusOf(world, dots.zoom()));
    while (!status.isEmpty() && columnsOf(status) >= columns) {
        status.chop(1);
    }
    return text.append(status.toStdString()).append(lineEnd).append("\x1b[J");
}

} // namespace chromalife::cli
