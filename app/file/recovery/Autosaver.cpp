#include "app/file/recovery/Autosaver.h"

#include "app/common/text/ErrorText.h"
#include "app/document/SimulationController.h"
#include "app/file/recovery/Autosave.h"
#include "app/workspace/Workspace.h"

#include <QDir>
#include <QPointer>
#include <QTimer>

namespace chromalife {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds delayAfterChange = 1s;
/// The generation shown can be computed again, so a run is not slowed by saving it often.
constexpr std::chrono::milliseconds delayDuringRun = 10s;

Result<void> write(RecoveryFolder& folder, Autosave autosave, const Job& job) {
    if (!folder.claim()) {
        return failure(ErrorKind::CannotWrite);
    }
    const auto attempt = [&]() -> Result<void> {
        try {
            return writeAutosave(folder.path(), autosave, job);
        } catch (const std::bad_alloc&) {
            return failure(ErrorKind::OutOfMemory);
        }
    };
    Result<void> written = attempt();
    const World& edited = *autosave.state.timeline.lastEdit();
    if (!written && !job.isCanceled() && autosave.state.shown.generation != edited.generation) {
        // A board that has grown too large to write must not take the edits with it.
        autosave.state.shown = edited;
        autosave.state.selection = autosave.state.selection.landed();
        written = attempt();
    }
    return written;
}

} // namespace

/// Looks after one tab.
class Autosaver::Keeper : public QObject {
public:
    Keeper(Autosaver& owner, Tab& tab) : m_owner(owner), m_tab(tab) {
        m_timer.setSingleShot(true);
        connect(&m_timer, &QTimer::timeout, this, &Keeper::save);
        const auto saveSoon = [this] { saveWithin(delayAfterChange); };
        const auto followCursor = [this] {
            saveWithin(m_tab.controller().isPlaying() ? delayDuringRun : delayAfterChange);
        };
        const Document& document = tab.document();
        connect(&document, &Document::statusChanged, this, saveSoon);
        connect(&document, &Document::selectionChanged, this, saveSoon);
        connect(&document, &Document::bookmarksChanged, this, saveSoon);
        connect(&document.model(), &BoardModel::generationChanged, this, followCursor);
        connect(&tab.controller(), &SimulationController::stateChanged, this, followCursor);
        saveSoon();
    }

    ~Keeper() override { discard(); }

    void adopt(std::shared_ptr<RecoveryFolder> folder) {
        discard();
        m_folder = std::move(folder);
    }

private:
    void saveWithin(std::chrono::milliseconds delay) {
        if (!m_tab.document().isModified()) {
            m_timer.stop();
            discard();
        } else if (!m_timer.isActive() || m_timer.remainingTimeAsDuration() > delay) {
            m_timer.start(delay);
        }
    }

    void save() {
        if (m_isWriting) {
            m_timer.start(delayAfterChange / 4);
            return;
        }
        if (!m_folder) {
            m_folder = RecoveryFolder::fresh(m_owner.m_root);
        }
        m_isWriting = true;
        m_owner.m_writer.start([owner = &m_owner, self = QPointer<Keeper>{this}, folder = m_folder,
                                autosave = Autosave::of(m_tab.document()), stop = m_stop.get_token()] {
            const Result<void> written = write(*folder, autosave, {stop, {}});
            QMetaObject::invokeMethod(owner, [self, written, stop] {
                if (self) {
                    self->finish(stop.stop_requested() ? failure(ErrorKind::Canceled) : written);
                }
            });
        });
    }

    void finish(const Result<void>& written) {
        m_isWriting = false;
        if (written) {
            m_hasFailed = false;
            Q_EMIT m_owner.saved();
        } else if (written.error().kind != ErrorKind::Canceled) {
            saveWithin(delayDuringRun);
            if (!std::exchange(m_hasFailed, true)) {
                Q_EMIT m_tab.document().notice(
                    Autosaver::tr("Autosave failed, so a crash would lose your latest changes. %1")
                        .arg(errorText(written.error(), QDir::toNativeSeparators(m_owner.m_root))));
            }
        }
    }

    void discard() {
        if (m_folder) {
            std::exchange(m_stop, {}).request_stop();
            m_owner.m_writer.start([folder = std::exchange(m_folder, nullptr)] { removeAutosave(folder->path()); });
        }
    }

    Autosaver& m_owner;
    Tab& m_tab;
    QTimer m_timer;
    std::shared_ptr<RecoveryFolder> m_folder;
    std::stop_source m_stop;
    bool m_isWriting = false;
    bool m_hasFailed = false;
};

Autosaver::Autosaver(Workspace& workspace, QString root) : m_root(std::move(root)) {
    // One thread, so that a removal cannot overtake a write.
    m_writer.setMaxThreadCount(1);
    connect(&workspace, &Workspace::opened, this, &Autosaver::keep);
    connect(&workspace, &Workspace::aboutToClose, this, [this](Tab* tab) { m_keepers.erase(tab); });
    for (const auto& tab : workspace.tabs()) {
        keep(tab.get());
    }
}

Autosaver::~Autosaver() {
    m_keepers.clear();
    m_writer.waitForDone();
}

void Autosaver::adopt(Tab& tab, std::shared_ptr<RecoveryFolder> folder) {
    m_keepers.at(&tab)->adopt(std::move(folder));
}

void Autosaver::keep(Tab* tab) {
    m_keepers[tab] = std::make_unique<Keeper>(*this, *tab);
}

} // namespace chromalife
