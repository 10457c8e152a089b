#pragma once

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

#include "app/common/files/DocumentFile.h"
#include "app/document/SimulationController.h"
#include "app/file/Opener.h"
#include "tests/app/support/EditorWindow.h"

namespace chromalife::test {

/// What Enter does in a dialog.
inline void acceptDefault(QDialog& dialog) {
    if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
        (box->defaultButton() ? box->defaultButton() : box->buttons().front())->click();
    } else {
        dialog.accept();
    }
}

/// Gives every dialog that comes up its default answer.
class DefaultAnswers : public QObject {
public:
    DefaultAnswers() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* dialog =
            event->type() == QEvent::Show && !event->spontaneous() ? qobject_cast<QDialog*>(watched) : nullptr;
        if (dialog != nullptr && dialog->isModal()) {
            constexpr int mostDialogs = 10;
            const bool goesInCircles = ++m_count > mostDialogs;
            QTest::qVerify(!goesInCircles, "the default answers lead somewhere", "", __FILE__, __LINE__);
            QTimer::singleShot(0, dialog, [=] { goesInCircles ? dialog->reject() : acceptDefault(*dialog); });
        }
        return false;
    }

private:
    int m_count = 0;
};

/// The real window, with ways to open files and to look into them.
class SavingWindow : public EditorWindow {
public:
    void open(const FilePath& file) {
        Opener{workspace(), *this}.openFile(file);
        QCoreApplication::processEvents();
        view().setFocus();
    }

    void waitUntilIdle() { QTRY_VERIFY_WITH_TIMEOUT(workspace().current().controller().isIdle(), 60'000); }

    void goTo(std::int64_t generation) {
        workspace().current().controller().goTo(Generation{generation});
        waitUntilIdle();
    }

    void paint(Point cell, Color color = red) { document().edit("Paint", board().with(cell, color)); }

    void pressWithDefaults(QKeyCombination key) {
        const DefaultAnswers answers;
        press(key);
    }

    ProjectState stateIn(const QString& name) const { return openFile(path(name)).value().content.state; }
    QStringList files() const { return QDir{path()}.entryList(QDir::Files); }
};

} // namespace chromalife::test
