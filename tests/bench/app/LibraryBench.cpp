#include "app/common/files/PatternFile.h"
#include "app/library/LibraryModel.h"
#include "tests/app/support/TestWindow.h"
#include "tests/bench/support/Measure.h"

#include <QApplication>
#include <QThread>

using namespace chromalife;
using namespace chromalife::bench;

int main(int argc, char** argv) {
    constexpr int fileCount = 5000;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application{argc, argv};
    const test::ScratchHome home;
    for (int index = 0; index < fileCount; ++index) {
        const Pattern& pattern = library()[index % library().size()].pattern;
        home.write(QString::number(index) + ".rle",
                   QByteArray::fromStdString(patternText(pattern, Format::Rle).value()));
    }

    printHeading("A library with 5,000 files of the user's");
    LibraryModel model;
    double longestPause = 0;
    const auto waitUntil = [&](const std::function<bool()>& isDone) {
        return millisecondsOf([&] {
            while (!isDone()) {
                QThread::msleep(1);
                longestPause = std::max(longestPause, millisecondsOf([] { QCoreApplication::processEvents(); }));
            }
        });
    };
    model.load({home.path()});
    printFigure("Until all are listed", waitUntil([&] { return model.rowCount() > fileCount; }), "ms");
    printFigure("Then until all have a kind and a period", waitUntil([&] { return !model.isLoading(); }), "ms");
    printFigure("The longest pause of the GUI thread meanwhile", longestPause, "ms");
    printFigure("A search", medianMilliseconds(21, [&] { model.setQuery({"glider p30"}); }), "ms");
}
