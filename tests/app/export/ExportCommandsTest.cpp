#include "app/export/ExportCommands.h"

#include "app/common/files/RecentFiles.h"
#include "app/export/FilmPreview.h"
#include "app/ui/actions/ActionRegistry.h"
#include "core/engine/Engine.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QSvgRenderer>
#include <QTest>
#include <QtWidgets>

using namespace chromalife;
using namespace chromalife::test;

namespace {

struct Host : ScratchHome {
    explicit Host(const World& world) : workspace(Pattern{world}) {}

    Document& document() const { return workspace.document(); }
    void trigger(const QString& id) const { actions.action(id)->trigger(); }

    QWidget window;
    Workspace workspace;
    ActionRegistry actions{window};
    ExportCommands commands{workspace, actions};
};

template <typename Field>
Field& field(QDialog& dialog, const QString& name) {
    for (Field* candidate : dialog.findChildren<Field*>()) {
        if (candidate->accessibleName() == name) {
            return *candidate;
        }
    }
    qFatal("no field is called %s", qPrintable(name));
}

QPushButton& exportButton(const QDialog& dialog) {
    return *dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
}

QImage imageOf(const Board& board, const Rect& area, int cellPixels, const Style& style) {
    const Picture picture = rendered(board, Camera::framing(area, cellPixels), style);
    return QImage{reinterpret_cast<const uchar*>(picture.pixels.data()), picture.size.width, picture.size.height,
                  QImage::Format_RGB32}
        .copy();
}

QImage loaded(const QString& path) {
    return QImage{path}.convertToFormat(QImage::Format_RGB32);
}

struct Outcome {
    int status;
    QString complaint;
};

Outcome render(const ScratchHome& home, const QString& arguments) {
    QProcess process;
    process.setWorkingDirectory(home.path());
    process.start(programPath("chromalife-cli"), QProcess::splitCommand("render " + arguments));
    process.waitForFinished();
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

class ExportCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exportsALoopAndLeavesTheDocumentAlone() {
        const Host host{{boardOf("RGB")}};
        const ProjectState before = host.document().state();
        DialogScript script;
        script.then([](QDialog& dialog) {
            QTRY_VERIFY2(remarkOf(dialog).contains("loops seamlessly"), qPrintable(remarkOf(dialog)));
            auto& preview = field<FilmPreview>(dialog, "Preview");
            const QImage first = preview.grab().toImage();
            QTRY_VERIFY(preview.grab().toImage() != first);
            exportButton(dialog).click();
        });
        script.chooseFile(host.path("blinker.v2"));
        host.trigger("file.export");

        QImageReader gif{host.path("blinker.v2.gif")};
        QCOMPARE(gif.imageCount(), 2);
        QCOMPARE(gif.loopCount(), -1);
        QCOMPARE(gif.size(), QSize(7 * 32, 7 * 32));
        QVERIFY(host.document().world() == before.shown);
        QVERIFY(host.document().project() == before.project);
        QVERIFY(!host.document().isModified());
    }

    void exportsTheSelectionAtAnotherGenerationWithoutWaitingForThePreview() {
        const World world{boardOf(".R./..G/BBB")};
        const Rect area = Rect::ofSize({1, 0}, 4, 6);
        const Host host{world};
        host.document().select("Select", {Board::filled(area)});
        DialogScript script;
        script.then([](QDialog& dialog) {
            field<QComboBox>(dialog, "Format").setCurrentText("PNG picture");
            field<QComboBox>(dialog, "Background").setCurrentText("Paper");
            field<QSpinBox>(dialog, "Cell size in pixels").setValue(6);
            field<QLineEdit>(dialog, "From generation").setText("+5");
            exportButton(dialog).click();
        });
        script.chooseFile(host.path("part.png"));
        host.trigger("file.export");
        QCOMPARE(loaded(host.path("part.png")), imageOf(advanced(world, 5).board, area, 6, {Look::Paper, true}));

        host.trigger("file.copyImage");
        QCOMPARE(QGuiApplication::clipboard()->image(), imageOf(world.board, area, 32, {Look::Paper, true}));
    }

    void followsTheCurrentBranch() {
        const Host host{{boardOf("OO/OO")}};
        const Project& project = host.document().project();
        const Timeline other = project.timeline().withEdit(World{boardOf("RR/RR"), {}, {}, {}, Generation{5}});
        host.document().setProject("Branch",
                                   project.withBranch({BranchNumber{2}, "Red", other, {}}).switchedTo(BranchNumber{2}));
        DialogScript script;
        script.then([](QDialog& dialog) {
            field<QLineEdit>(dialog, "From generation").setText("9");
            exportButton(dialog).click();
        });
        script.chooseFile(host.path("branch.png"));
        host.trigger("file.export");
        QCOMPARE(loaded(host.path("branch.png")), imageOf(boardOf("RR/RR"), {-2, -2, 3, 3}, 32, {Look::Dark, true}));
    }

    void labelsGoIntoPicturesUnlessSwitchedOff() {
        const World world{boardOf("RR/RR"), {}, Grid::bounded(8, 8)};
        const QImage plain = imageOf(world.board, world.grid.area(), 32, {Look::Dark, true});
        const Host host{world};
        host.document().revise("Label", {.labels = Labels{{{0, -2}, "<b>Input</b>"}}});
        for (const bool isWanted : {true, false}) {
            DialogScript script;
            script.then([&](QDialog& dialog) {
                auto& labels = field<QCheckBox>(dialog, "Labels");
                QVERIFY(labels.isVisible() && labels.isChecked());
                labels.setChecked(isWanted);
                exportButton(dialog).click();
            });
            const QString path = host.path(isWanted ? QString{"with.png"} : QString{"without.png"});
            script.chooseFile(path);
            host.trigger("file.export");
            QCOMPARE(loaded(path).size(), plain.size());
            QCOMPARE(loaded(path) != plain, isWanted);
            host.trigger("file.copyImage");
            QCOMPARE(QGuiApplication::clipboard()->image(), loaded(path));
        }
    }

    void noDefaultReplacesAFile() {
        const Host host{{boardOf("OOO")}};
        host.document().setPath(host.write("art.rle", "3o!"));
        host.write("art.gif", "old");
        rememberFile(host.path("art.rle"));
        DialogScript script;
        script.then([](QDialog& dialog) {
            exportButton(dialog).click();
            dialog.reject();
        });
        script.then([&](QDialog& dialog) {
            auto& chooser = dynamic_cast<QFileDialog&>(dialog);
            QCOMPARE(chooser.selectedFiles(), QStringList{host.path("art 2.gif")});
            chooser.findChild<QLineEdit*>("fileNameEdit")->setText("art.gif");
            dialog.accept();
        });
        script.then([](QDialog& question) { dynamic_cast<QMessageBox&>(question).defaultButton()->click(); });
        script.then([](QDialog& chooser) { chooser.reject(); });
        host.trigger("file.export");
        QCOMPARE(host.read("art.gif"), "old");
    }

    void aTypedExtensionChoosesTheFormat() {
        const World world{boardOf("RGB")};
        const Host host{world};
        DialogScript script;
        script.then([](QDialog& dialog) {
            QTRY_VERIFY2(remarkOf(dialog).contains("loops seamlessly"), qPrintable(remarkOf(dialog)));
            exportButton(dialog).click();
        });
        script.chooseFile(host.path("art.png"));
        host.trigger("file.export");
        QCOMPARE(loaded(host.path("art.png")),
                 imageOf(world.board, world.board.bounds().grown(2), 32, {Look::Dark, true}));
    }

    void previewAndSummaryTellWhatTheFileWillHold() {
        const Host host{{boardOf("OO/OO"), {}, Grid::bounded(200, 200)}};
        DialogScript script;
        script.then([](QDialog& dialog) {
            QTRY_VERIFY2(remarkOf(dialog).contains("only one"), qPrintable(remarkOf(dialog)));
            QVERIFY(!remarkOf(dialog).contains("grid lines"));
            auto& preview = field<FilmPreview>(dialog, "Preview");
            auto& gridLines = field<QCheckBox>(dialog, "Grid lines");
            const QImage withLines = preview.grab().toImage();
            gridLines.setChecked(false);
            QVERIFY(preview.grab().toImage() != withLines);
            gridLines.setChecked(true);
            field<QSpinBox>(dialog, "Cell size in pixels").setValue(3);
            QVERIFY2(remarkOf(dialog).contains("too small for grid lines"), qPrintable(remarkOf(dialog)));
            dialog.reject();
        });
        host.trigger("file.export");
    }

    void aVideoStartsWithoutGridLines() {
        const Host host{{boardOf("OOO")}};
        DialogScript script;
        script.then([](QDialog& dialog) {
            auto& format = field<QComboBox>(dialog, "Format");
            auto& gridLines = field<QCheckBox>(dialog, "Grid lines");
            QVERIFY(gridLines.isChecked());
            QTest::keyClick(&format, Qt::Key_Down);
            QCOMPARE(format.currentText(), "MP4 video");
            QVERIFY(!gridLines.isChecked());
            gridLines.setChecked(true);
            QTest::keyClick(&format, Qt::Key_Down);
            QVERIFY(gridLines.isChecked());
            dialog.reject();
        });
        host.trigger("file.export");
    }

    void saysWhatIsWrongAndStaysOpen() {
        const Host host{{boardOf("OO/OO"), {}, Grid::bounded(3000, 3000)}};
        DialogScript script;
        script.then([](QDialog& dialog) {
            field<QSpinBox>(dialog, "Cell size in pixels").setValue(3);
            QTRY_VERIFY2(remarkOf(dialog).contains("67,108,864 pixels"), qPrintable(remarkOf(dialog)));
            QVERIFY(!exportButton(dialog).isEnabled());
            field<QSpinBox>(dialog, "Cell size in pixels").setValue(0);
            QVERIFY2(remarkOf(dialog).contains("4 × 4 cells"), qPrintable(remarkOf(dialog)));
            field<QLineEdit>(dialog, "From generation").setText("soon");
            QVERIFY(!exportButton(dialog).isEnabled());
            field<QLineEdit>(dialog, "From generation").clear();
            exportButton(dialog).click();
            QVERIFY(dialog.isVisible());
            dialog.reject();
        });
        QVERIFY(QDir{host.path()}.mkdir("taken.gif"));
        script.chooseFile(host.path("taken")).click("Replace").click("OK", "taken.gif");
        host.trigger("file.export");
    }

    void svgLooksLikeThePng() {
        const ScratchHome home;
        home.write("soup.txt", "1101001110\n0111010011\n1010111001\n0011100110\n");
        for (const QString& options :
             QStringList{"--cell 7 --grid --rule B3/S23:T24,6", "--cell 3 --style paper --region -9,-9,12,20"}) {
            QCOMPARE(render(home, "soup.txt --mutation 1 --seed 1 --from 4 -o a.png " + options).status, 0);
            QCOMPARE(render(home, "soup.txt --mutation 1 --seed 1 --from 4 -o a.svg " + options).status, 0);
            QSvgRenderer svg{home.path("a.svg")};
            QImage drawn{svg.defaultSize(), QImage::Format_RGB32};
            QPainter painter{&drawn};
            svg.render(&painter);
            QCOMPARE(drawn, loaded(home.path("a.png")));
        }
    }

    void commandLineRendersFrames() {
        const ScratchHome home;
        home.write("glider.rle", "#CXRLE Pos=0,0 Gen=50\nx = 3, y = 3\nbo$2bo$3o!");
        QCOMPARE(render(home, "glider.rle -o a.GIF --cell 4 --from 4 --frames 3 --step 4 --fps 25").status, 0);
        QImageReader gif{home.path("a.GIF")};
        QCOMPARE(gif.imageCount(), 3);
        for (const Coordinate shift : {1, 2, 3}) {
            QCOMPARE(gif.read().convertToFormat(QImage::Format_RGB32),
                     imageOf(boardOf(gliderPicture, {shift, shift}), Rect::ofSize({1, 1}, 5, 5), 4, {}));
            QCOMPARE(gif.nextImageDelay(), 40);
        }
    }

    void commandLineRefusesAndKeepsTheOldFile_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("saying");
        QTest::newRow("extension") << "a.rle -o old.jpg" << 2 << ".png, .svg, .gif, .mp4 or .webm";
        QTest::newRow("frames") << "a.rle -o old.png --frames 2" << 2 << "Only a GIF";
        QTest::newRow("region") << "a.rle -o old.png --region 0,0,5" << 2 << "0,0,5";
        QTest::newRow("edge") << "a.rle -o old.png --region 9,0,9223372036854775807,5" << 2 << "top-left cell";
        QTest::newRow("off the board") << "a.rle -o old.png --rule B3/S23:P8,8 --region 9,0,5,5" << 1 << "-4,-4,8,8";
        QTest::newRow("labels") << "a.rle -o old.png --labels" << 2 << "only into an SVG";
        QTest::newRow("pixels") << "a.rle -o old.png --size 100x" << 2 << "1920x1080";
        QTest::newRow("length") << "a.rle -o a.gif --frames 4 --duration 2" << 2 << "either";
        QTest::newRow("size") << "a.rle -o old.png --region 0,0,900,900 --cell 10" << 1 << "900";
        QTest::newRow("generation") << "a.rle -o old.png --from 4611686018427387904" << 1 << "2^62";
        QTest::newRow("input") << "missing.rle -o old.png" << 1 << "missing.rle";
        QTest::newRow("output") << "a.rle -o nowhere/old.png" << 1 << "nowhere/old.png";
    }

    void commandLineRefusesAndKeepsTheOldFile() {
        QFETCH(QString, arguments);
        QFETCH(QString, saying);
        const ScratchHome home;
        home.write("a.rle", "#CXRLE Gen=1\nx = 3, y = 1\n3o!");
        home.write("old.png", "old");
        const Outcome outcome = render(home, arguments);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.complaint.contains(saying), qPrintable(outcome.complaint));
        QCOMPARE(home.read("old.png"), "old");
    }
};

CHROMALIFE_TEST(ExportCommandsTest, QApplication)
#include "ExportCommandsTest.moc"
