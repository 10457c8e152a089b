#include "app/canvas/BoardView.h"
#include "app/ui/actions/ActionRegistry.h"
#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/edit/RandomFill.h"
#include "tests/app/support/TestWindow.h"
#include "tests/bench/support/Measure.h"

#include <QApplication>
#include <QTest>

using namespace chromalife;
using namespace chromalife::bench;

namespace {

constexpr QSize fullHd{1920, 1080};

Rect squareOf(Coordinate side) {
    return Rect::ofSize({-side / 2, -side / 2}, side, side);
}

/// A view whose every paint is forced, so that a time runs up to the window's pixels.
class Editor {
public:
    explicit Editor(const Board& board, const Rule& rule = {})
        : m_document(Pattern{World{board, rule}}), m_view(m_document, m_state) {
        m_view.resize(fullHd);
        m_view.show();
        if (!QTest::qWaitForWindowExposed(&m_view)) {
            qFatal("the view did not show");
        }
    }

    Document& document() { return m_document; }
    EditorState& state() { return m_state; }
    Viewpoint& viewpoint() { return m_view.viewpoint(); }
    void zoomTo(double scale) { viewpoint().zoomBy(scale / viewpoint().zoom()); }

    double millisecondsToShow(const std::function<void()>& change) {
        return millisecondsOf([&] {
            change();
            m_view.viewport()->repaint();
        });
    }

    double millisecondsOfMouse(QTest::MouseAction action, QPoint place) {
        const Qt::MouseButton button = action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton;
        // The test library lets the event loop paint before it returns.
        return millisecondsOf([&] {
            QTest::mouseEvent(action, m_view.windowHandle(), button, {}, place);
            QCoreApplication::processEvents();
        });
    }

    /// The time of each event of a drag from the middle.
    std::vector<double> drag(int moves) {
        QPoint place = m_view.rect().center();
        std::vector times{millisecondsOfMouse(QTest::MousePress, place)};
        for (int move = 0; move < moves; ++move) {
            place += {17, move % 2 == 0 ? 23 : -15};
            times.push_back(millisecondsOfMouse(QTest::MouseMove, place));
        }
        times.push_back(millisecondsOfMouse(QTest::MouseRelease, place));
        return times;
    }

private:
    Document m_document;
    EditorState m_state;
    BoardView m_view;
};

std::string zoomName(double scale) {
    return (scale >= 1 ? QString::number(scale) + ":1" : "1:" + QString::number(1 / scale)).toStdString();
}

void measureStrokes(const Board& board) {
    printHeading("Stroke to pixels, 10 million colored cells, 1920x1080, 95th percentile");
    for (const double scale : {16.0, 1.0, 0.2}) {
        Editor editor{board};
        editor.millisecondsToShow([&] { editor.zoomTo(scale); });
        printFigure("zoom " + zoomName(scale), percentile(editor.drag(50), 0.95), "ms", 16);
        if (editor.document().world().board == board) {
            qFatal("the stroke painted nothing");
        }
    }
}

void measureMoving(const Board& board) {
    printHeading("Moving a selection of a million live, colored cells on that board");
    Editor editor{board};
    const Board mask = Board::filled(squareOf(1650));
    editor.document().select({}, {mask});
    editor.state().chooseTool("selectRectangle");
    editor.millisecondsToShow([&] { editor.zoomTo(0.5); });
    printFigure("slowest event of a drag", percentile(editor.drag(10), 1), "ms", 100);
    if (editor.document().selection().mask == mask || within(board, mask).population() < 1'000'000) {
        qFatal("a million cells did not move");
    }
}

void measureFrames(const std::string& title, const Board& board, const Board& other, const Rule& rule = {}) {
    printHeading("A 1920x1080 frame of " + title + ", median");
    Editor editor{board, rule};
    for (const double scale : {64.0, 8.0, 2.5, 1.0, 0.5, 0.25, 0.2, 1 / 16.0, 1 / 128.0, 1e-6}) {
        editor.zoomTo(scale);
        std::vector<double> panning(11);
        std::vector<double> changing(12);
        for (int frame = 0; frame < 11; ++frame) {
            panning[frame] = editor.millisecondsToShow([&] { editor.viewpoint().pan({frame % 2 * 80.0 - 40, 0}); });
        }
        for (int frame = 0; frame < 12; ++frame) {
            changing[frame] = editor.millisecondsToShow(
                [&] { editor.document().moveCursor({frame % 2 == 0 ? other : board, rule}); });
        }
        printFigure("zoom " + zoomName(scale) + ", panning", percentile(panning, 0.5), "ms", 8);
        printFigure("zoom " + zoomName(scale) + ", every cell new", percentile(changing, 0.5), "ms", 8);
    }
}

} // namespace

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application{argc, argv};
    const test::ScratchHome home;
    const Board soup = randomFill(squareOf(5200), {.density = 0.37, .seed = Seed{1}});
    const Board other = randomFill(squareOf(5200), {.density = 0.37, .seed = Seed{2}});
    measureStrokes(soup);
    measureMoving(soup);
    measureFrames("10 million cells in random colors", soup, other);
    measureFrames("10 million white cells", inOneColor(soup), inOneColor(other));
    const auto withStates = [](const Board& cells) {
        return withEachCell(cells, [](Cell cell) { return Cell{stateNumbered(1 + cell.color().blue() % 3)}; });
    };
    measureFrames("10 million cells in three states", withStates(soup), withStates(other),
                  Rule::generations({}, 4).value());
    constexpr Coordinate vast = 1'000'000'000'000;
    measureFrames("10^24 cells", Board::filled(squareOf(vast)), Board::filled(squareOf(vast), Color{255, 0, 0}));
}
