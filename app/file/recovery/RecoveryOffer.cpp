#include "app/file/recovery/Autosaver.h"

#include "app/common/text/ErrorText.h"
#include "app/file/TabContent.h"
#include "app/file/recovery/Autosave.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Workspace.h"

#include <QDir>
#include <QLocale>

namespace chromalife {
namespace {

constexpr qsizetype mostListed = 10;
constexpr qsizetype longestTitle = 80;

struct Leftover {
    std::shared_ptr<RecoveryFolder> folder;
    QString title;
    QDateTime written;
};

std::vector<Leftover> findLeftovers(const QString& root) {
    std::vector<Leftover> found;
    for (const std::shared_ptr<RecoveryFolder>& folder : RecoveryFolder::abandoned(root)) {
        const std::optional<AutosaveSummary> summary = summarizeAutosave(folder->path());
        if (!summary) {
            removeAutosave(folder->path());
        } else if (!summary->isFromNewerVersion) {
            const QString title = printable(summary->title.left(longestTitle));
            found.push_back({folder, title.isEmpty() ? Autosaver::tr("Untitled") : title, summary->written});
        }
    }
    return found;
}

QString question(const std::vector<Leftover>& leftovers) {
    QStringList lines;
    for (const Leftover& leftover : leftovers) {
        lines.push_back(Autosaver::tr("• %1, from %2")
                            .arg(leftover.title, QLocale{}.toString(leftover.written, QLocale::ShortFormat)));
    }
    if (const auto more = static_cast<int>(lines.size() - mostListed); more > 0) {
        lines.resize(mostListed);
        lines.push_back(Autosaver::tr("• and %Ln more", nullptr, more));
    }
    return Autosaver::tr("Chromalife has kept work that was unsaved when it last ended:\n\n%1\n\n"
                         "If you cancel, it will be offered again next time.")
        .arg(lines.join(u'\n'));
}

/// The empty first tab, or the file's own older version.
bool givesWayTo(const Document& document, const Autosave& recovered) {
    return document.filePath().isEmpty() ? document.isBlank()
                                         : document.isUntouched() && document.filePath() == recovered.path;
}

bool recover(const Leftover& leftover, Workspace& workspace, Autosaver& autosaver, QWidget* parent) {
    const Result<Autosave> autosave =
        runWithProgress(parent, Autosaver::tr("Recovering %1…").arg(leftover.title),
                        [&](const Job& job) { return readAutosave(leftover.folder->path(), job); });
    if (!autosave) {
        if (autosave.error().kind != ErrorKind::Canceled) {
            showError(parent, Autosaver::tr("“%1” could not be recovered. %2\n\nIts files are kept in %3.")
                                  .arg(leftover.title, errorText(autosave.error()),
                                       QDir::toNativeSeparators(leftover.folder->path())));
        }
        return false;
    }
    const auto stale = std::ranges::find_if(
        workspace.tabs(), [&](const std::unique_ptr<Tab>& tab) { return givesWayTo(tab->document(), *autosave); });
    Tab* replaced = stale == workspace.tabs().end() ? nullptr : stale->get();
    Tab& tab = openTab(workspace, autosave->content);
    tab.document().markUnsaved();
    tab.document().setPath(autosave->path, autosave->fileState);
    tab.document().setCaption(autosave->title);
    autosaver.adopt(tab, leftover.folder);
    if (replaced) {
        workspace.close(*replaced);
    }
    if (autosave->isSalvaged) {
        Q_EMIT tab.document().notice(
            Autosaver::tr("The autosave’s index was lost, and with it the rule and the order of the edits. Each "
                          "board that could be read is a branch of this document."));
    }
    return true;
}

} // namespace

bool offerRecovery(Workspace& workspace, Autosaver& autosaver, QWidget* parent) {
    const std::vector<Leftover> leftovers = findLeftovers(autosaver.root());
    if (leftovers.empty()) {
        return false;
    }
    const std::optional<int> answer =
        ask(parent, question(leftovers),
            {{Autosaver::tr("&Recover")}, {Autosaver::tr("&Discard"), QMessageBox::DestructiveRole}});
    bool hasRecovered = false;
    for (const Leftover& leftover : leftovers) {
        if (answer == 0) {
            hasRecovered = recover(leftover, workspace, autosaver, parent) || hasRecovered;
        } else if (answer == 1) {
            removeAutosave(leftover.folder->path());
        }
    }
    return hasRecovered;
}

} // namespace chromalife
