#include "app/library/LibraryPanel.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/canvas/EditorState.h"
#include "app/common/files/PatternFile.h"
#include "app/common/text/ErrorText.h"
#include "app/library/UserLibrary.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/jobs/HeldInput.h"
#include "app/ui/jobs/Progress.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PanelParts.h"
#include "app/ui/widgets/PanelTabs.h"
#include "app/ui/widgets/PatternList.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Stamping.h"
#include "app/workspace/Workspace.h"
#include "core/edit/Resize.h"
#include "core/library/Standalone.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace chromalife {
namespace {

// The rows of the list of kinds that come before the kinds themselves.
constexpr int usersRow = 1;
constexpr int firstKindRow = 2;

/// The selected cells and the labels among them, at (0,0) of an open plane.
Pattern selectedPattern(const World& world, const Canvas& canvas) {
    Pattern pattern{world.withBoard(canvas.selectedCells()), {}};
    std::ranges::copy_if(canvas.labels, std::back_inserter(pattern.labels),
                         [&](const Label& label) { return canvas.selection.mask.contains(label.place); });
    return standalone(std::move(pattern));
}

} // namespace

LibraryPanel::LibraryPanel(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_search(searchField(tr("Search the library"), tr("Name, kind or period (p30)"))),
      m_kinds(new QComboBox), m_list(new PatternList(tr("Patterns"), 48)),
      m_summary(paragraphLabel(tr("About the pattern"))), m_credit(paragraphLabel(tr("Credit"))),
      m_stamp(new QAction(themedIcon("stamp"), tr("Stamp"), this)),
      m_open(new QAction(themedIcon("open"), tr("Open in a Tab"), this)),
      m_delete(new QAction(themedIcon("remove"), tr("Delete…"), this)) {
    addCommands(actions);
    m_kinds->setAccessibleName(tr("Kind of pattern"));
    m_kinds->addItems({tr("All patterns"), tr("My patterns")});
    for (int kind = 0; kind <= static_cast<int>(PatternKind::OtherRule); ++kind) {
        m_kinds->addItem(LibraryItem::kindName(static_cast<PatternKind>(kind)));
    }
    m_kinds->setMaxVisibleItems(m_kinds->count());
    m_list->setModel(&m_model);
    m_list->setPlaceholder(tr("No pattern matches."));
    m_list->addActions({m_stamp, m_open, m_delete});
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_search->installEventFilter(this);
    m_credit->setForegroundRole(QPalette::PlaceholderText);

    auto* filters = new QHBoxLayout;
    filters->addWidget(m_kinds, 1);
    filters->addWidget(makeOptionsButton(actions));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(m_stamp));
    buttons->addWidget(buttonFor(m_open));
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(4);
    column->addWidget(m_search);
    column->addLayout(filters);
    column->addWidget(m_list, 1);
    column->addWidget(m_summary);
    column->addWidget(m_credit);
    column->addLayout(buttons);

    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::search);
    connect(m_kinds, &QComboBox::currentIndexChanged, this, &LibraryPanel::search);
    connect(m_list, &PatternList::chosen, this, &LibraryPanel::stampCurrent);
    connect(m_list, &PatternList::doubleClicked, this, &LibraryPanel::openCurrent);
    connect(m_list, &PatternList::clicksEnded, this, &LibraryPanel::finishClick);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &LibraryPanel::showCurrent);
    connect(&m_model, &LibraryModel::modelReset, this, &LibraryPanel::chooseBestMatch);
    connect(m_stamp, &QAction::triggered, this, &LibraryPanel::stampCurrent);
    connect(m_open, &QAction::triggered, this, &LibraryPanel::openCurrent);
    connect(m_delete, &QAction::triggered, this, &LibraryPanel::deleteCurrent);
    connect(&m_reading, &BackgroundWork::ranOutOfMemory, this,
            [this] { showError(this, errorText(Error{ErrorKind::OutOfMemory})); });
    connect(&m_model, &LibraryModel::ranOutOfMemory, this, [this] {
        Q_EMIT m_workspace.document().notice(tr("There is not enough memory to list all of your patterns."));
    });

    m_reloadDelay.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_reloadDelay.start(1000); });
    connect(&m_reloadDelay, &QTimer::timeout, this, &LibraryPanel::reload);
    showCurrent();
    reload();
}

void LibraryPanel::addCommands(ActionRegistry& actions) {
    actions.startGroup();
    actions.add({"workbench.library", Menu::Workbench, tr("&Find in the Library"), {Qt::CTRL | Qt::Key_F}, "library"},
                [this] {
                    revealPanel(*this);
                    activateWindow();
                    m_kinds->setCurrentIndex(0);
                    m_search->setFocus();
                    m_search->selectAll();
                });
    actions.add({"workbench.saveSelection", Menu::Workbench, tr("&Save Selection to Library…"), {}, "add"},
                [this] { saveSelection(); });
    actions.add({"workbench.addFolder", Menu::Workbench, tr("&Add a Folder to the Library…"), {}, "folder"},
                [this] { addFolder(); });
}

QWidget* LibraryPanel::makeOptionsButton(ActionRegistry& actions) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon("folder"));
    button->setText(tr("My patterns and folders"));
    button->setToolTip(button->text());
    button->setAccessibleName(button->text());
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    menu->addActions({actions.action("workbench.saveSelection"), actions.action("workbench.addFolder")});
    QMenu* folders = menu->addMenu(themedIcon("remove"), tr("Stop Listing a Folder"));
    menu->addAction(tr("Look for Changes"), this, &LibraryPanel::reload);
    connect(menu, &QMenu::aboutToShow, this, [this, folders] { fillFolderMenu(*folders); });
    button->setMenu(menu);
    return button;
}

void LibraryPanel::fillFolderMenu(QMenu& menu) {
    menu.clear();
    for (const QString& folder : addedLibraryFolders()) {
        menu.addAction(plainMenuText(QDir::toNativeSeparators(folder)), this, [this, folder] {
            QStringList folders = addedLibraryFolders();
            folders.removeAll(folder);
            setAddedLibraryFolders(folders);
            reload();
        });
    }
    menu.setEnabled(!menu.isEmpty());
}

void LibraryPanel::reload() {
    const QStringList folders = QStringList{ownLibraryFolder()} + addedLibraryFolders();
    for (const QString& folder : m_watcher.directories()) {
        m_watcher.removePath(folder);
    }
    for (const QString& folder : folders) {
        if (QFileInfo::exists(folder)) {
            m_watcher.addPath(folder);
        }
    }
    m_model.load(folders);
}

void LibraryPanel::search() {
    const int row = m_kinds->currentIndex();
    m_model.setQuery({m_search->text(),
                      row >= firstKindRow ? std::optional{static_cast<PatternKind>(row - firstKindRow)} : std::nullopt,
                      row == usersRow});
    m_list->setPlaceholder(row == usersRow && m_search->text().isEmpty()
                               ? tr("Save a selection to the library, or add a folder of pattern files.")
                               : tr("No pattern matches."));
}

void LibraryPanel::chooseBestMatch() {
    if (!m_search->text().isEmpty()) {
        m_list->setCurrentIndex(m_model.bestMatch());
    }
    showCurrent();
}

void LibraryPanel::showCurrent() {
    const QModelIndex index = m_list->currentIndex();
    const LibraryItem item = index.isValid() ? m_model.item(index) : LibraryItem{};
    // The text takes its room from the end of the list, and must not cover a row between two clicks.
    if (!m_list->awaitsSecondClick() || m_list->visualRect(index).top() < m_list->height() / 2) {
        constexpr int longestSummary = 220;
        const bool isLong = item.summary.size() > longestSummary;
        showText(*m_summary, isLong ? tr("%1…").arg(item.summary.left(longestSummary)) : item.summary.trimmed());
        showText(*m_credit, item.creditText());
    }
    m_stamp->setEnabled(index.isValid());
    m_open->setEnabled(index.isValid());
    m_delete->setVisible(item.path.startsWith(ownLibraryFolder() + '/'));
}

void LibraryPanel::finishClick() {
    showCurrent();
    layout()->activate();
    m_list->scrollTo(m_list->currentIndex());
    const std::optional<Pattern> pattern = std::exchange(m_heldBack, std::nullopt);
    if (pattern && !QApplication::activeModalWidget()) {
        stamp(*pattern);
    }
}

bool LibraryPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        switch (static_cast<QKeyEvent*>(event)->key()) {
        case Qt::Key_Up:
        case Qt::Key_Down:
        case Qt::Key_PageUp:
        case Qt::Key_PageDown:
        case Qt::Key_Return:
        case Qt::Key_Enter:
            // Sending the event again would let the window's shortcuts take it.
            static_cast<QObject*>(m_list)->event(event);
            return true;
        default: break;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void LibraryPanel::withCurrent(const std::function<void(const Pattern&)>& use) {
    m_reading.cancel();
    m_heldBack.reset();
    if (!m_list->currentIndex().isValid()) {
        return;
    }
    // A copy, because the list may change while a dialog is open.
    const LibraryItem item = m_model.item(m_list->currentIndex());
    if (item.path.isEmpty()) {
        use(*item.pattern);
        return;
    }
    m_reading.start([path = item.path](const Job& job) { return loadPattern(path, {}, job); },
                    [this, use, name = QFileInfo{item.path}.fileName()](const Result<Reading>& reading) {
                        if (!reading) {
                            showError(this, errorText(reading.error(), name));
                            return;
                        }
                        const auto take = [this, use, name, reading] {
                            use(reading->pattern);
                            for (const Warning& warning : reading->warnings) {
                                Q_EMIT m_workspace.document().notice(warningText(warning, name));
                            }
                        };
                        if (!HeldInput::holdsCommand(*this, take)) {
                            take();
                        }
                    });
}

void LibraryPanel::stampCurrent() {
    withCurrent([this](const Pattern& pattern) {
        const World& world = m_workspace.document().world();
        const bool suits = pattern.world.rule == world.rule && hasRoomFor(world.grid, pattern.world.board.bounds());
        if (suits || !m_list->awaitsSecondClick()) {
            stamp(pattern);
        } else {
            m_heldBack = pattern;
        }
    });
}

void LibraryPanel::stamp(const Pattern& pattern) {
    if (!hasRoomFor(m_workspace.document().world().grid, pattern.world.board.bounds())) {
        openCurrent();
        return;
    }
    offerStoredStamp(m_workspace, pattern, this, [this] { openCurrent(); });
    m_workspace.current().view().activateWindow();
    m_workspace.current().view().setFocus();
}

void LibraryPanel::openCurrent() {
    const QModelIndex index = m_list->currentIndex();
    withCurrent([this, name = index.isValid() ? m_model.item(index).name : QString{}](const Pattern& pattern) {
        m_workspace.editor().dropStamp();
        Tab& tab = m_workspace.open(pattern);
        tab.document().setCaption(name);
        tab.view().setFocus();
    });
}

void LibraryPanel::deleteCurrent() {
    const LibraryItem item = m_model.item(m_list->currentIndex());
    if (!ask(this, tr("Delete “%1” from your library?").arg(item.name),
             {{tr("&Delete"), QMessageBox::DestructiveRole}})) {
        return;
    }
    QFile file{item.path};
    if (!file.moveToTrash() && !file.remove()) {
        showError(this, tr("“%1” could not be deleted: %2").arg(item.path, file.errorString()));
    }
    reload();
}

void LibraryPanel::showUsersPatterns() {
    m_search->clear();
    m_kinds->setCurrentIndex(usersRow);
    reload();
    revealPanel(*this);
}

void LibraryPanel::saveSelection() {
    Document& document = m_workspace.document();
    const QString title = tr("Save Selection to Library");
    std::optional<Pattern> selected = document.computed(
        title, [world = document.world(), canvas = canvasOf(document)] { return selectedPattern(world, canvas); });
    if (!selected) {
        return;
    }
    Pattern& pattern = *selected;
    if (pattern.world.board.isEmpty()) {
        Q_EMIT document.notice(tr("Select some live cells to save them to the library."));
        return;
    }
    QInputDialog dialog{this};
    dialog.setWindowTitle(title);
    dialog.setLabelText(tr("&Name:"));
    dialog.setTextValue(tr("My pattern"));
    dialog.resize(70 * fontMetrics().averageCharWidth(), 0);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString typed = dialog.textValue().simplified();
    const QString name = typed.isEmpty() ? tr("My pattern") : typed;
    pattern.description.name = name.toStdString();
    const Result<void> saved = runWithProgress(&m_workspace.current().view(), tr("Saving %1…").arg(name),
                                               [&](const Job& job) { return saveToLibrary(pattern, job); });
    if (!saved) {
        if (saved.error().kind != ErrorKind::Canceled) {
            showError(this, errorText(saved.error(), ownLibraryFolder()));
        }
        return;
    }
    showUsersPatterns();
    Q_EMIT document.notice(tr("“%1” is now in the library.").arg(name));
}

void LibraryPanel::addFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Add a Folder to the Library"));
    if (folder.isEmpty()) {
        return;
    }
    QStringList folders = addedLibraryFolders() << folder;
    folders.removeDuplicates();
    setAddedLibraryFolders(folders);
    showUsersPatterns();
}

} // namespace chromalife
