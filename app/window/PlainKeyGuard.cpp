#include "app/window/PlainKeyGuard.h"

#include "app/canvas/BoardView.h"

#include <QApplication>
#include <QKeyEvent>

namespace chromalife {
namespace {

bool isPlain(const QKeyEvent& event) {
    const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           !isFunctionKey && event.key() != Qt::Key_Escape;
}

} // namespace

PlainKeyGuard::PlainKeyGuard() {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* focused) {
        if (focused && !qobject_cast<BoardView*>(focused)) {
            focused->installEventFilter(this);
        }
    });
}

bool PlainKeyGuard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isPlain(static_cast<QKeyEvent&>(*event))) {
        event->accept();
    }
    // An open combo box picks its item on this event, so it must get it too.
    return false;
}

} // namespace chromalife
