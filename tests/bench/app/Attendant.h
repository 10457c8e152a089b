#pragma once

#include <QApplication>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QTimer>

#include "tests/app/support/TestWindow.h"

namespace chromalife::bench {

/// Accepts the dialogs that come up, and cancels work that goes on for too long.
class Attendant {
public:
    Attendant(test::TestWindow& window, QString fileToOpen) : m_window(window), m_fileToOpen(std::move(fileToOpen)) {
        m_timer.callOnTimeout([this] { attend(); });
        m_timer.start(50);
        m_age.start();
    }

    static constexpr qint64 patience = 2000; ///< In milliseconds.

    /// 0 if nothing was canceled.
    qint64 millisecondsSinceCancel() const { return m_sinceCancel.isValid() ? m_sinceCancel.elapsed() : 0; }

private:
    void attend() {
        constexpr int mostAnswers = 5;
        QWidget* modal = QApplication::activeModalWidget();
        const QWidget* front = modal ? modal : &m_window;
        if (const auto* panel = front->findChild<QWidget*>("progress", Qt::FindDirectChildrenOnly)) {
            if (auto* cancel = panel->findChild<QPushButton*>(); m_age.hasExpired(patience) && cancel->isEnabled()) {
                m_sinceCancel.start();
                cancel->click();
            }
            return;
        }
        auto* dialog = qobject_cast<QDialog*>(modal);
        if (!dialog || QApplication::overrideCursor()) {
            return;
        }
        // From another timer, since this one cannot fire again before the answer has returned.
        QTimer::singleShot(0, dialog, [this, dialog] {
            if (++m_answers > mostAnswers || m_age.hasExpired(patience) || !accept(*dialog)) {
                dialog->reject();
            }
        });
    }

    bool accept(QDialog& dialog) {
        if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            const QString suggested = QFileInfo{files->selectedFiles().value(0)}.fileName();
            const bool saves = files->acceptMode() == QFileDialog::AcceptSave;
            QFile::remove(m_window.path("copy-" + suggested));
            files->findChild<QListView*>("listView")->clearSelection();
            files->findChild<QLineEdit*>("fileNameEdit")
                ->setText(saves ? m_window.path("copy-" + suggested) : m_fileToOpen);
            dialog.accept();
            return !dialog.isVisible();
        }
        const auto* box = dialog.findChild<QDialogButtonBox*>();
        for (QAbstractButton* button : box ? box->buttons() : QList<QAbstractButton*>{}) {
            const QDialogButtonBox::ButtonRole role = box->buttonRole(button);
            if (role == QDialogButtonBox::AcceptRole || role == QDialogButtonBox::DestructiveRole) {
                button->click();
                return true;
            }
        }
        return false;
    }

    test::TestWindow& m_window;
    QString m_fileToOpen;
    QTimer m_timer;
    QElapsedTimer m_age;
    QElapsedTimer m_sinceCancel;
    int m_answers = 0;
};

} // namespace chromalife::bench
