#include "app/file/recovery/Autosaver.h"

#include "app/common/text/ErrorText.h"
#include "app/document/SimulationController.h"
#include "app/file/TabContent.h"
#include "app/file/recovery/Autosave.h"
#include "app/workspace/Workspace.h"

#include <QGuiApplication>

namespace chromalife {
namespace {

constexpr std::chrono::seconds delayAfterChange{1};
/// The generation shown can be computed again, so a run is not slowed by saving it often.
constexpr std::chrono::seconds delayDuringRun{10};

} // namespace

Autosaver::Autosaver(Workspace& workspace, QString root)
    : m_root(std::move(root)), m_endSignals([this] {
          writePending();
          Q_EMIT aboutToEnd();
          m_tabs.clear(); // Unlocks the folders.
      }) {
    connect(&workspace, &Workspace::opened, this, &Autosaver::watch);
    connect(&workspace, &Workspace::aboutToClose, this, &Autosaver::forget);
    connect(&m_work, &BackgroundWork::ranOutOfMemory, this, [this] { finishWriting(failure(ErrorKind::OutOfMemory)); });
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this] {
        writePending();
        Q_EMIT aboutToEnd();
    });
    for (const auto& tab : workspace.tabs()) {
        watch(tab.get());
    }
}

Autosaver::~Autosaver() {
    while (!m_tabs.empty()) {
        forget(m_tabs.begin()->first);
    }
    m_work.waitUntilDone();
}

void Autosaver::adopt(Tab& tab, std::shared_ptr<RecoveryFolder> folder) {
    TabState& state = m_tabs.at(&tab);
    discard(state);
    state.folder = std::move(folder);
    saveWithin(tab, delayAfterChange);
}

void Autosaver::writePending() {
    for (auto& [tab, state] : m_tabs) {
        state.isDue = state.isDue || state.timer.isActive();
        state.timer.stop();
    }
    writeNext();
    m_work.waitUntilDone();
}

void Autosaver::watch(Tab* tab) {
    TabState& state = m_tabs[tab];
    state.timer.setSingleShot(true);
    connect(&state.timer, &QTimer::timeout, this, [this, &state] {
        state.isDue = true;
        writeNext();
    });
    const auto saveSoon = [this, tab] { saveWithin(*tab, delayAfterChange); };
    const auto followCursor = [this, tab] {
        saveWithin(*tab, tab->controller().isPlaying() ? delayDuringRun : delayAfterChange);
    };
    const Document& document = tab->document();
    connect(&document, &Document::projectChanged, &state.timer, saveSoon);
    connect(&document, &Document::statusChanged, &state.timer, saveSoon);
    connect(&document, &Document::selectionChanged, &state.timer, saveSoon);
    connect(&document.model(), &BoardModel::generationChanged, &state.timer, followCursor);
    connect(&tab->controller(), &SimulationController::stateChanged, &state.timer, followCursor);
    saveSoon();
}

void Autosaver::forget(Tab* tab) {
    discard(m_tabs.at(tab));
    m_tabs.erase(tab);
}

void Autosaver::saveWithin(Tab& tab, std::chrono::milliseconds delay) {
    TabState& state = m_tabs.at(&tab);
    if (!tab.document().isModified()) {
        discard(state);
    } else if (!state.timer.isActive() || state.timer.remainingTimeAsDuration() > delay) {
        state.timer.start(delay);
    }
}

void Autosaver::writeNext() {
    const auto due = std::ranges::find_if(m_tabs, [](const auto& entry) { return entry.second.isDue; });
    if (m_beingWritten || due == m_tabs.end()) {
        return;
    }
    TabState& state = due->second;
    state.isDue = false;
    if (!state.folder) {
        state.folder = RecoveryFolder::fresh(m_root);
    }
    m_beingWritten = state.folder;
    const Document& document = due->first->document();
    Autosave autosave{savedProjectOf(*due->first), document.title(), document.filePath(), document.fileState()};
    m_work.start(
        [folder = m_beingWritten.get(), autosave = std::move(autosave)](const Job& job) {
            return folder->claim() ? writeAutosave(folder->path(), autosave, {job.stop, {}})
                                   : failure(ErrorKind::CannotWrite);
        },
        [this](const Result<void>& written) { finishWriting(written); });
}

void Autosaver::finishWriting(const Result<void>& written) {
    const std::shared_ptr<RecoveryFolder> folder = std::exchange(m_beingWritten, nullptr);
    const auto owner = std::ranges::find_if(m_tabs, [&](const auto& entry) { return entry.second.folder == folder; });
    if (owner == m_tabs.end()) {
        removeAutosave(folder->path());
    } else if (written) {
        owner->second.hasFailed = false;
        Q_EMIT saved();
    } else {
        saveWithin(*owner->first, delayDuringRun);
        if (!std::exchange(owner->second.hasFailed, true)) {
            Q_EMIT owner->first->document().notice(tr("Autosave failed, so a crash would lose your latest changes. %1")
                                                       .arg(errorText(written.error(), m_root)));
        }
    }
    writeNext();
}

void Autosaver::discard(TabState& state) {
    state.timer.stop();
    state.isDue = false;
    const std::shared_ptr<RecoveryFolder> folder = std::exchange(state.folder, nullptr);
    if (folder && folder == m_beingWritten) {
        m_work.requestStop(); // finishWriting() removes it.
    } else if (folder) {
        removeAutosave(folder->path());
    }
}

} // namespace chromalife
