#include "app/cli/TerminalView.h"

#include "app/cli/Console.h"
#include "app/common/text/Numbers.h"
#include "core/render/Renderer.h"
#include "core/rules/Conversion.h"

namespace chromalife::cli {
namespace {

/// Not black, so that the edges of the board show on a black terminal.
constexpr Color deadColor{32, 32, 38};
constexpr int largestCellDots = 4;

std::string colorCode(std::string_view layer, Color color) {
    return "\x1b[" + std::string{layer} + ";2;" + std::to_string(color.red()) + ';' + std::to_string(color.green()) +
           ';' + std::to_string(color.blue()) + 'm';
}

/// Each character is an upper half block: its foreground is one cell and its background the cell below.
std::string lineOf(const Picture& dots, int y) {
    const auto at = [&](int x, int row) {
        return dots.at(x, row) == Style{}.background() ? deadColor : dots.at(x, row);
    };
    std::string line;
    for (int x = 0; x < dots.size.width; ++x) {
        if (x == 0 || at(x, y) != at(x - 1, y)) {
            line += colorCode("38", at(x, y));
        }
        if (y + 1 < dots.size.height && (x == 0 || at(x, y + 1) != at(x - 1, y + 1))) {
            line += colorCode("48", at(x, y + 1));
        }
        line += "▀";
    }
    return line + "\x1b[0m";
}

QString statusOf(const World& world, const Camera& camera) {
    const QString generation = localized(world.generation);
    const QString population = localized(populationOf(world.board, world.rule));
    return camera.scale >= 1 ? Command::tr("Generation %1, population %2").arg(generation, population)
                             : Command::tr("Generation %1, population %2, scale 1:%3")
                                   .arg(generation, population, localized(static_cast<Coordinate>(1 / camera.scale)));
}

} // namespace

std::string TerminalView::frame(const World& world, int columns, int lines) {
    constexpr std::string_view lineEnd = "\x1b[K\n";
    constexpr int fewestDots = 4;
    m_reach = m_reach.united(world.board.bounds());
    // The last column stays free, since clearing the rest of a full line would erase it.
    const PixelSize room{std::max(fewestDots, columns - 1), std::max(fewestDots, 2 * (lines - 2))};
    const Rect area = world.grid.area(m_reach);
    const Camera camera = Camera::inWholePixels(area.isEmpty() ? Rect::ofSize({}, 1, 1) : area, room, largestCellDots);
    const Picture dots = rendered(world.board, camera, Style{}.showing(world.rule, world.board), world.grid.area());
    std::string text = m_linesDrawn == 0 ? "" : "\r\x1b[" + std::to_string(m_linesDrawn) + 'A';
    for (int y = 0; y < dots.size.height; y += 2) {
        text.append(lineOf(dots, y)).append(lineEnd);
    }
    m_linesDrawn = (dots.size.height + 1) / 2 + 1;
    // With wrapping off, the terminal cuts a long line itself.
    const QString status = Command::tr("%1 (Ctrl-C quits)").arg(statusOf(world, camera));
    return text + "\x1b[?7l" + status.toStdString() + "\x1b[?7h" + std::string{lineEnd} + "\x1b[J";
}

} // namespace chromalife::cli
