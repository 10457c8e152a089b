#include "app/window/NoticeBanner.h"

#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"

#include <QPushButton>

namespace chromalife {

using namespace std::chrono_literals;

NoticeBanner::NoticeBanner(Workspace& workspace, QWidget& over)
    : Banner(over, Qt::TopEdge), m_workspace(workspace), m_button(new QPushButton) {
    setObjectName("notice");
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!underMouse()) {
            markAsRead();
        }
    });
    connect(this, &Banner::dismissed, this, &NoticeBanner::markAsRead);
    m_button->setAccessibleName(tr("Accept the offer"));
    addButton(m_button);
    connect(m_button, &QPushButton::clicked, this, [this] {
        const Offer offer = m_unread.value(&m_workspace.current());
        markAsRead();
        offer.accept();
    });
    for (const auto& tab : workspace.tabs()) {
        listenTo(tab.get());
    }
    connect(&workspace, &Workspace::opened, this, &NoticeBanner::listenTo);
    connect(&workspace, &Workspace::currentChanged, this, &NoticeBanner::showUnread);
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Tab* tab) { m_unread.remove(tab); });
}

void NoticeBanner::listenTo(Tab* tab) {
    Document& document = tab->document();
    connect(&document, &Document::notice, this, [this, tab](const QString& text) {
        const Tab* current = &m_workspace.current();
        m_unread[current] = {tab == current ? text : tr("%1: %2").arg(tab->document().title(), text)};
        showUnread();
    });
    connect(&document, &Document::offered, this, [this, tab](const Offer& offer) {
        m_unread[tab] = offer;
        showUnread();
    });
    // A notice tells of the latest step, and is no longer true once that is undone.
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this, tab] {
        if (tab->document().undoStack().canRedo() && !m_unread.value(tab).accept) {
            m_unread.remove(tab);
            showUnread();
        }
    });
    connect(&document, &Document::offerWithdrawn, this, [this, tab] {
        if (m_unread.value(tab).accept) {
            m_unread.remove(tab);
            showUnread();
        }
    });
}

void NoticeBanner::markAsRead() {
    m_unread.remove(&m_workspace.current());
    showUnread();
}

void NoticeBanner::showUnread() {
    const Offer unread = m_unread.value(&m_workspace.current());
    m_timer.stop();
    if (unread.text.isEmpty()) {
        hide();
        return;
    }
    m_button->setText(plainMenuText(unread.button));
    m_button->setVisible(unread.accept != nullptr);
    showText(unread.text);
    if (!unread.accept) {
        m_timer.start(4s + unread.text.size() * 70ms);
    }
}

} // namespace chromalife
