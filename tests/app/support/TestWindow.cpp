#include "tests/app/support/TestWindow.h"
#include "app/canvas/BoardView.h"
#include "app/preferences/Preferences.h"
#include "app/ui/widgets/PlainText.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace chromalife::test {

QString remarkOf(const QDialog& dialog) {
    return dialog.findChild<QLabel*>("remark")->text();
}

ScratchHome::ScratchHome() {
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, QFile::encodeName(m_folder.path()));
    }
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    QLocale::setDefault(QLocale{QLocale::English, QLocale::UnitedStates});
    setUpApplication();
}

QString ScratchHome::write(const QString& name, const QByteArray& content) const {
    QFile file{path(name)};
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        qFatal("cannot write %s", qPrintable(path(name)));
    }
    return path(name);
}

QByteArray ScratchHome::read(const QString& name) const {
    QFile file{path(name)};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

ShownWindow::ShownWindow() {
    resize(1280, 800);
    show();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this)) {
        qFatal("the window did not become active");
    }
    view().setFocus();
}

void ShownWindow::press(QKeyCombination key) {
    // Offscreen, nothing gives the focus back after a dialog.
    if (!isActiveWindow()) {
        QApplication::setActiveWindow(this);
    }
    QTest::keyClick(windowHandle(), key.key(), key.keyboardModifiers());
}

DialogScript::DialogScript() {
    qApp->installEventFilter(this);
}

DialogScript::~DialogScript() {
    QTest::qVerify(m_answers.empty(), "every expected dialog came up", "", __FILE__, __LINE__);
}

DialogScript& DialogScript::then(std::function<void(QDialog&)> answer) {
    m_answers.push_back(std::move(answer));
    return *this;
}

DialogScript& DialogScript::click(const QString& button, const QString& saying) {
    return then([=](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY2(saying.isEmpty() || (box && box->text().contains(saying)), box ? qPrintable(box->text()) : "no box");
        for (QAbstractButton* candidate : dialog.findChildren<QAbstractButton*>()) {
            if (withoutMnemonic(candidate->text()) == button) {
                candidate->click();
                return;
            }
        }
        QFAIL(qPrintable("no button is called " + button));
    });
}

DialogScript& DialogScript::chooseFile(const QString& path) {
    return then([=](QDialog& dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(&dialog));
        // Typing would deselect the suggested file, but offscreen the field has no focus.
        dialog.findChild<QListView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

bool DialogScript::eventFilter(QObject* watched, QEvent* event) {
    auto* dialog = event->type() == QEvent::Show && !event->spontaneous() ? qobject_cast<QDialog*>(watched) : nullptr;
    if (dialog != nullptr && dialog->isModal()) {
        QTimer::singleShot(0, dialog, [this, dialog] { answer(*dialog); });
    }
    return false;
}

void DialogScript::answer(QDialog& dialog) {
    if (m_answers.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QTest::qFail(qPrintable("unexpected dialog: " + (box ? box->text() : dialog.windowTitle())), __FILE__,
                     __LINE__);
    } else {
        const auto next = std::move(m_answers.front());
        m_answers.pop_front();
        next(dialog);
    }
    if (QTest::currentTestFailed()) {
        dialog.reject();
    }
}

} // namespace chromalife::test
