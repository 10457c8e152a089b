#include "app/common/text/Language.h"
#include "app/preferences/Preferences.h"
#include "app/window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

#include <iostream>

namespace {

constexpr int wrongUsage = 2;

/// Answers --help and --version by ending the program.
std::optional<std::vector<chromalife::FilePath>> filesToOpen(const QCoreApplication& application,
                                                             std::span<char*> words) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "An editor and pattern workbench for Conway’s Game of Life in color."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QCoreApplication::translate("main", "Patterns, projects or pictures to open."),
                                 "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        std::cerr << qPrintable(parser.errorText()) << '\n';
        return std::nullopt;
    }
    parser.process(application);
    // Qt's own copy of a name that is not UTF-8 is damaged, so each is taken from the program's arguments.
    std::vector<chromalife::FilePath> files;
    const QStringList names = parser.positionalArguments();
    for (const char* word : words.subspan(1)) {
        if (QString::fromLocal8Bit(word) == names.value(std::ssize(files))) {
            files.push_back(chromalife::FilePath::fromBytes(word));
        }
    }
    return files;
}

bool asksOnlyForText(std::span<char*> arguments) {
    return std::ranges::any_of(arguments, [](std::string_view word) {
        return word == "--help" || word == "--help-all" || word == "-h" || word == "--version" || word == "-v";
    });
}

} // namespace

int main(int argc, char** argv) {
    using namespace chromalife;
    if (asksOnlyForText({argv, argv + argc})) {
        // These must work without a display.
        qputenv("QT_QPA_PLATFORM", "minimal");
    }
    QApplication application{argc, argv};
    setUpApplication();
    const Language language{Preferences::load().language};
    const auto files = filesToOpen(application, {argv, argv + argc});
    if (!files) {
        return wrongUsage;
    }
    applyStyle();
    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(*files); });
    return QApplication::exec();
}
