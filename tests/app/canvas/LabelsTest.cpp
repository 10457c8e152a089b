#include "app/ui/widgets/BoardImage.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/TestRegistry.h"

#include <QPlainTextEdit>

using namespace chromalife;
using namespace chromalife::test;

namespace {

std::function<void(QDialog&)> typing(const QString& text) {
    return [text](QDialog& dialog) {
        auto* field = dialog.findChild<QPlainTextEdit*>();
        QTest::keyClick(field, Qt::Key_Delete);
        for (const QString& line : text.split('\n')) {
            QTest::keyClicks(field, line);
            QTest::keyClick(field, Qt::Key_Return, Qt::ShiftModifier);
        }
        QTest::keyClick(field, Qt::Key_Return);
    };
}

/// How many pixels near a cell are about as light or dark as a label's text.
int textPixelsAt(EditorWindow& window, Point cell) {
    const QImage image = window.view().grab({window.view().positionOf(cell) - QPoint{20, 6}, QSize{40, 12}}).toImage();
    const int text = qGray(Style{window.editor().options().look}.labelText().rgb());
    const std::span pixels{reinterpret_cast<const QRgb*>(image.constBits()), std::size_t{40} * 12};
    return static_cast<int>(
        std::ranges::count_if(pixels, [&](QRgb pixel) { return std::abs(qGray(pixel) - text) < 70; }));
}

} // namespace

class LabelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addChangeDragAndDelete() {
        EditorWindow window;
        const Document& document = window.document();
        DialogScript dialogs;
        window.press(Qt::Key_A);
        dialogs.then(typing("<b>a</b> &b\nc"));
        QVERIFY(window.dragIsOneStep({{2, 3}}));
        QVERIFY(document.labels() == (Labels{{{2, 3}, "<b>a</b> &b\nc"}}));
        QVERIFY(document.isModified());
        dialogs.then(typing("a long input"));
        QVERIFY(window.dragIsOneStep({{3, 3}}));
        QVERIFY(window.dragIsOneStep({{3, 3}, {9, -4}}));
        QVERIFY(document.labels() == (Labels{{{8, -4}, "a long input"}}));
        dialogs.click("Cancel");
        window.click({-9, 9});
        QCOMPARE(window.steps(), 3);
        QVERIFY(window.dragIsOneStep({{8, -4}}, {}, Qt::RightButton));
        QVERIFY(document.labels().empty());
        window.press(Qt::CTRL | Qt::Key_Z);
        dialogs.then(typing(" "));
        QVERIFY(window.dragIsOneStep({{8, -4}}));
        QVERIFY(document.labels().empty());
    }

    void markupIsShownAsItIsTyped() {
        QVERIFY(labelSize("<b>a</b>").width() > 2 * labelSize("a").width());
        QVERIFY(labelSize("&a").width() > labelSize("a").width());
        const QSize huge = labelSize(QString(100'000, u'm'));
        QVERIFY(huge.width() < 340 && huge.height() < 260);
    }

    void textIsTheSameAtEveryZoomAndInBothStyles() {
        EditorWindow window;
        window.document().revise({}, {.labels = Labels{{{0, 0}, "HHHHHH"}}});
        for (const Look look : {Look::Dark, Look::Paper}) {
            window.editor().set(&EditorOptions::look, look);
            const int near = textPixelsAt(window, {});
            QVERIFY(near > 30 && near < 300);
            window.view().viewpoint().zoomBy(1e-6);
            QVERIFY(std::abs(textPixelsAt(window, {}) - near) < near / 3);
            window.view().viewpoint().zoomBy(1e6);
        }
        window.trigger("view.labels");
        QCOMPARE(textPixelsAt(window, {}), 0);
    }

    void labelsGoAlongWithASelection() {
        EditorWindow window{boardOf("R.B")};
        const Label bystander{{6, 0}, "stays"};
        window.document().revise({}, {.labels = Labels{bystander, {{2, 0}, "blue"}}});
        const auto isOnBlue = [&] {
            const Labels& labels = window.document().labels();
            return labels.size() == 2 && labels[0] == bystander && window.board().at(labels[1].place) == blue;
        };
        window.press(Qt::Key_M);
        window.drag({{0, 0}, {2, 0}});
        QVERIFY(window.dragIsOneStep({{0, 0}, {5, 0}}) && isOnBlue());
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Greater, Qt::Key_Down}) {
            QVERIFY(window.keyIsOneStep(key) && isOnBlue());
        }
        QVERIFY(window.isOneStep([&] { window.trigger("select.crop"); }));
        QCOMPARE(window.board().at(window.document().labels().at(0).place), blue);
    }

    void erasingKeepsTheLabelsOfOtherGenerationsAndBranches_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"select.delete", "select.clearOutside", "select.crop", "edit.cut"}) {
            QTest::newRow(command) << command;
        }
    }

    void erasingKeepsTheLabelsOfOtherGenerationsAndBranches() {
        QFETCH(const QString, command);
        EditorWindow window{boardOf("OO...OO/OO...OO")};
        Document& document = window.document();
        const Labels labels{{{0, 0}, "left"}, {{5, 0}, "right"}};
        document.revise({}, {.labels = labels});
        const World start = document.world();
        const auto labelsLeftAt = [&](const World& world) {
            document.moveCursor(world);
            document.select({}, {Board::filled({0, 0, 1, 1}), std::nullopt});
            window.trigger(command);
            return window.board().population() == 4 ? document.labels() : Labels{};
        };
        QCOMPARE(labelsLeftAt(start).size(), 1);
        document.undoStack().undo();
        QVERIFY(labelsLeftAt(document.timeline().worldWith(start.board, Generation{3})) == labels);
        QVERIFY(labelsLeftAt(start) == labels);
        QCOMPARE(document.project().branches().size(), 2);
    }

    void labelsGoThroughTheClipboard() {
        EditorWindow window{boardOf("R.B", {7, -3})};
        window.document().revise({}, {.labels = Labels{{{9, -5}, "above blue"}}});
        window.press(Qt::CTRL | Qt::Key_A);
        QVERIFY(window.keyIsOneStep(Qt::CTRL | Qt::Key_X));
        QVERIFY(window.document().labels().empty());
        window.press(Qt::CTRL | Qt::Key_V);
        window.press(Qt::Key_X);
        QVERIFY(window.dragIsOneStep({{-4, 4}}));
        const Label label = window.document().labels().at(0);
        QCOMPARE(label.text, "above blue");
        QCOMPARE(window.board().at(label.place + Point{0, 2}), blue);
    }

    void copyForPosting() {
        EditorWindow window{boardOf("RG...B", {7, -3})};
        window.document().revise({}, {.labels = Labels{{{8, -3}, "in"}, {{12, -3}, "out"}},
                                      .description = Description{"Pair", {}, {"A comment"}}});
        window.press(Qt::Key_M);
        window.drag({{6, -4}, {9, -2}});
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        const Pattern posted = readPattern(QGuiApplication::clipboard()->text().toStdString()).value().pattern;
        QCOMPARE(posted.world.board, boardOf("OO"));
        QVERIFY(posted.description == window.document().description());
        QCOMPARE(posted.labels.size(), 1);
        QCOMPARE(posted.labels[0].place, (Point{1, 0}));
    }
};

CHROMALIFE_TEST(LabelsTest, QApplication)
#include "LabelsTest.moc"
