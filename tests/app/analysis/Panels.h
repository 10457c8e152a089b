#pragma once

#include "app/canvas/BoardView.h"
#include "app/ui/widgets/PatternList.h"
#include "tests/app/support/TestWindow.h"

#include <QLabel>
#include <QTest>
#include <QToolButton>
#include <QTranslator>

// What the tests of the workbench's panels share.
namespace chromalife::test {

inline QStringList titlesOf(const QAbstractItemModel& model) {
    QStringList titles;
    for (int row = 0; row < model.rowCount(); ++row) {
        titles.push_back(model.index(row, 0).data().toString());
    }
    return titles;
}

inline QString textOf(const QWidget& panel) {
    QStringList lines;
    for (const QLabel* label : panel.findChildren<QLabel*>()) {
        lines.push_back(label->isVisible() ? label->text() : QString{});
    }
    return lines.join('\n');
}

inline void clickRow(PatternList& list, const QString& title) {
    const QModelIndex index = list.model()->index(static_cast<int>(titlesOf(*list.model()).indexOf(title)), 0);
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
}

inline void clickButton(const QWidget& panel, const QString& text) {
    const auto buttons = panel.findChildren<QToolButton*>();
    QTest::mouseClick(buttons.at(std::ranges::find(buttons, text, &QToolButton::text) - buttons.begin()),
                      Qt::LeftButton);
}

inline QRgb pixelAt(BoardView& view, Point cell) {
    return view.viewport()->grab().toImage().pixel(view.positionOf(cell));
}

inline void open(TestWindow& window, const World& world) {
    window.workspace().open(Pattern{world, {}});
    QCoreApplication::processEvents();
    window.view().viewpoint().fit({-25, -25, 25, 25});
}

/// A language in which the texts of patterns and kinds read backward.
class Backward : public QTranslator {
public:
    Backward() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*note*/, int /*count*/) const override {
        QString text = QString::fromUtf8(source);
        std::ranges::reverse(text);
        return context == std::string_view{"Patterns"} || text == "snuG" ? text : QString{};
    }
};

} // namespace chromalife::test
