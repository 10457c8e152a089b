#pragma once

#include <QObject>
#include <QTimer>

#include "app/file/recovery/EndSignals.h"
#include "app/file/recovery/RecoveryFolder.h"
#include "app/ui/jobs/BackgroundWork.h"
#include "core/base/Error.h"

#include <map>

class QWidget;

namespace chromalife {

class Tab;
class Workspace;

/// Keeps a copy on disk of each document that has unsaved work. The copy goes when the document is saved or closed,
/// or when this is destroyed, so what is found at start-up was left by a crash, a signal or logging out.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(Workspace& workspace, QString root = RecoveryFolder::usualRoot());
    ~Autosaver() override;

    const QString& root() const { return m_root; }
    /// Goes on saving a recovered tab where it was found, so that it is on disk at every moment.
    void adopt(Tab& tab, std::shared_ptr<RecoveryFolder> folder);
    /// Returns when every pending autosave has been written.
    void writePending();

Q_SIGNALS:
    void saved();
    /// The process is about to end, or may, without closing its window. The autosaves are written, and will stay.
    void aboutToEnd();

private:
    struct TabState {
        QTimer timer;
        std::shared_ptr<RecoveryFolder> folder; ///< Null while there is no copy.
        bool isDue = false;
        bool hasFailed = false;
    };

    void watch(Tab* tab);
    void forget(Tab* tab);
    void saveWithin(Tab& tab, std::chrono::milliseconds delay);
    void writeNext();
    void finishWriting(const Result<void>& written);
    void discard(TabState& state);

    QString m_root;
    std::map<Tab*, TabState> m_tabs;
    std::shared_ptr<RecoveryFolder> m_beingWritten;
    BackgroundWork m_work;
    EndSignals m_endSignals;
};

/// Offers the work that earlier runs left, and returns whether any was opened. Only "Discard" deletes it.
bool offerRecovery(Workspace& workspace, Autosaver& autosaver, QWidget* parent);

} // namespace chromalife
