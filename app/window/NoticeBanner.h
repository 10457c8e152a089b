#pragma once

#include <QHash>
#include <QTimer>

#include "app/document/Document.h"
#include "app/ui/widgets/Banner.h"

class QPushButton;

namespace chromalife {

class Tab;
class Workspace;

/// Shows the documents' notices for as long as it takes to read them. A notice that a change of tab cuts short comes
/// back with its tab. An offer has a button, and stays until it is taken, dismissed, withdrawn or followed by another
/// notice.
class NoticeBanner : public Banner {
    Q_OBJECT

public:
    NoticeBanner(Workspace& workspace, QWidget& over);

private:
    void listenTo(Tab* tab);
    void showUnread();
    void markAsRead();

    const Workspace& m_workspace;
    QHash<const Tab*, Offer> m_unread; ///< A plain notice has no button.
    QPushButton* m_button;
    QTimer m_timer;
};

} // namespace chromalife
