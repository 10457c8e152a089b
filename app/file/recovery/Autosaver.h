#pragma once

#include <QObject>
#include <QThreadPool>

#include "app/file/recovery/RecoveryFolder.h"

#include <map>

class QWidget;

namespace chromalife {

class Tab;
class Workspace;

/// Keeps a copy on disk of each document that has unsaved work, from a thread of its own. The copy goes when the
/// document is saved or closed, or when this is destroyed, so what is found at start-up was left by a crash.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(Workspace& workspace, QString root = RecoveryFolder::usualRoot());
    ~Autosaver() override;

    const QString& root() const { return m_root; }
    /// Goes on saving a recovered tab where it was found, so that it is on disk at every moment.
    void adopt(Tab& tab, std::shared_ptr<RecoveryFolder> folder);

Q_SIGNALS:
    void saved();

private:
    class Keeper;

    void keep(Tab* tab);

    QString m_root;
    QThreadPool m_writer;
    std::map<Tab*, std::unique_ptr<Keeper>> m_keepers;
};

/// Offers the work that crashed instances left, and returns whether any was opened. Only "Discard" deletes it.
bool offerRecovery(Workspace& workspace, Autosaver& autosaver, QWidget* parent);

} // namespace chromalife
