#include "tests/app/file/SavingWindow.h"

#include "app/common/files/PatternFile.h"
#include "tests/support/TestRegistry.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>

using namespace chromalife;
using namespace chromalife::test;

namespace {

/// A red bar of 192 by 96 pixels on white.
QImage logo() {
    QImage image{400, 320, QImage::Format_RGB32};
    image.fill(Qt::white);
    QPainter{&image}.fillRect(96, 96, 192, 96, Qt::red);
    return image;
}

void importWithDefaults(SavingWindow& window, const QString& path) {
    DialogScript dialogs;
    dialogs.then(acceptDefault);
    window.open(path);
}

} // namespace

class PictureImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLogoOpensWithoutItsBackgroundFromEveryFormat() {
        SavingWindow window;
        window.write("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 400 320'>"
                                 "<rect x='96' y='96' width='192' height='96' fill='red'/></svg>");
        for (const QString& name :
             QStringList{"logo.png", "logo.jpg", "logo.webp", "logo.bmp", "logo.ppm", "logo.svg"}) {
            QVERIFY(name == "logo.svg" || logo().save(window.path(name), nullptr, 95));
            importWithDefaults(window, window.path(name));
            QCOMPARE(window.document().title(), "Copy of logo");
            QVERIFY2(window.document().world().grid == Grid::bounded(240, 200), qPrintable(name));
            QVERIFY2(std::abs(static_cast<int>(window.board().population()) - 96 * 48) < 300, qPrintable(name));
            QVERIFY(window.board().at({}).red() > 240 && window.board().at({}).green() < 15);
        }
    }

    void aBoardThatWeSavedOpensExactly() {
        SavingWindow window;
        const Grid grid = Grid::bounded(300, 90);
        Random random{Seed{1}};
        const World soup{randomBoard(random, grid.area(), 0.3), {}, grid};
        const World likeALogo{Board::filled(grid.area(), red).with({}, blue), {}, grid};
        for (const auto& [name, world] : {std::pair{"soup.bmp", soup}, {"soup.ppm", soup}, {"plain.png", likeALogo}}) {
            const QString path = window.path(QString::fromLatin1(name));
            QVERIFY(savePattern(path, {world, {}}));
            importWithDefaults(window, path);
            QVERIFY2(window.document().world() == world, name);
        }
    }

    void thePreviewFollowsTheOptionsAndPlaysOnACopy() {
        SavingWindow window;
        QVERIFY(logo().save(window.path("logo.png")));
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("width")->setValue(25);
            dialog.findChild<QSpinBox*>("margin")->setValue(0);
            dialog.findChild<QComboBox*>("style")->setCurrentIndex(1);
            QTRY_COMPARE(remarkOf(dialog), QStringLiteral("A board of 25 × 20. Live cells: 32."));
            const QImage atStart = dialog.findChild<QLabel*>("preview")->pixmap().toImage();
            dialog.findChild<QPushButton*>("play")->click();
            QTRY_VERIFY(remarkOf(dialog).contains("generation"));
            QVERIFY(dialog.findChild<QLabel*>("preview")->pixmap().toImage() != atStart);
            dialog.accept();
        });
        window.open(window.path("logo.png"));
        QCOMPARE(window.document().world().generation, Generation{});
        QCOMPARE(pictureOf(window.board()),
                 "RRRRRRRRRRRR/R..........R/R..........R/R..........R/R..........R/RRRRRRRRRRRR");
    }

    void aDroppedPictureOpensAndAPastedOneIsAStamp() {
        SavingWindow window;
        DialogScript dialogs;
        dialogs.then(acceptDefault).then(acceptDefault);
        QMimeData dragged;
        dragged.setImageData(logo());
        QDragEnterEvent enter{window.rect().center(), Qt::CopyAction, &dragged, Qt::LeftButton, {}};
        QDropEvent drop{window.rect().center(), Qt::CopyAction, &dragged, Qt::LeftButton, {}};
        QApplication::sendEvent(window.windowHandle(), &enter);
        QApplication::sendEvent(window.windowHandle(), &drop);
        QTRY_COMPARE(window.board().population(), 96 * 48);

        QApplication::clipboard()->setImage(logo());
        window.view().setFocus();
        window.press(Qt::CTRL | Qt::Key_V);
        window.click({40, 60});
        QCOMPARE(window.board().population(), 2 * 96 * 48);
    }

    void aDamagedPictureIsExplained() {
        SavingWindow window;
        QVERIFY(logo().save(window.path("logo.png")));
        DialogScript dialogs;
        dialogs.click("OK", "logo.png");
        window.open(window.write("logo.png", window.read("logo.png").left(100)));
        QVERIFY(window.board().isEmpty());
    }
};

CHROMALIFE_TEST(PictureImportTest, QApplication)
#include "PictureImportTest.moc"
