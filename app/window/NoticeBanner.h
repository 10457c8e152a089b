#pragma once

#include <QHash>
#include <QTimer>

#include "app/ui/widgets/Banner.h"

namespace chromalife {

class Tab;
class Workspace;

/// Shows the documents' notices for as long as it takes to read them. It floats over `over`, so that the board
/// never shifts. A notice that a change of tab cuts short comes back with its tab.
class NoticeBanner : public Banner {
    Q_OBJECT

public:
    NoticeBanner(Workspace& workspace, QWidget& over);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    void showUnread();
    void markAsRead();

    const Workspace& m_workspace;
    QHash<const Tab*, QString> m_unread;
    QTimer m_timer;
};

} // namespace chromalife
