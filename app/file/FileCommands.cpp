#include "app/file/FileCommands.h"

#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/document/SimulationController.h"
#include "app/file/PatternExport.h"
#include "app/file/Saver.h"
#include "app/file/properties/NewDialog.h"
#include "app/file/properties/PropertiesDialog.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace chromalife {

FileCommands::FileCommands(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_window(actions.window()), m_opener(workspace, m_window) {
    actions.add({"file.new", Menu::File, tr("&New…"), platformKeys(QKeySequence::New), "new"},
                [this] { createBoard(); });
    actions.add({"file.open", Menu::File, tr("&Open…"), platformKeys(QKeySequence::Open), "open"},
                [this] { m_opener.chooseFiles(); });
    auto* recent = new QMenu(&m_window);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    actions.adopt({"file.recent", Menu::File, tr("Open &Recent")}, recent->menuAction());
    actions.add({"file.openClipboard", Menu::File, tr("Open Clip&board"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}}, [this] {
        const QMimeData nothing;
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        m_opener.openData(data ? *data : nothing);
    });
    actions.startGroup();
    actions.add({"file.save", Menu::File, tr("&Save"), platformKeys(QKeySequence::Save), "save"},
                [this] { Saver{m_workspace.current(), m_window}.save(); });
    actions.add({"file.saveAs", Menu::File, tr("Save &As…"),
                 platformKeys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
                [this] { Saver{m_workspace.current(), m_window}.saveAs(); });
    actions.startGroup();
    actions.add({"file.exportPattern", Menu::File, tr("Export Pa&ttern…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
                [this] { exportPattern(m_workspace.current(), m_exportFormat, m_window); });
}

void FileCommands::addClosingCommands(ActionRegistry& actions) {
    actions.startGroup();
    actions.add({"file.properties", Menu::File, tr("Rule and Board &Properties…"), {Qt::CTRL | Qt::Key_L}},
                [this] { editProperties(); });
    actions.startGroup();
    actions.add({"file.close", Menu::File, tr("&Close"), platformKeys(QKeySequence::Close, Qt::CTRL | Qt::Key_W)},
                [this] { closeTab(m_workspace.current()); });
    actions.add({"file.quit", Menu::File, tr("&Quit"), platformKeys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)},
                [this] { m_window.close(); });
}

void FileCommands::createBoard() {
    NewDialog dialog{&m_window};
    if (dialog.exec() == QDialog::Accepted) {
        m_opener.openPattern({dialog.world()});
    }
}

void FileCommands::editProperties() {
    m_workspace.current().controller().stop();
    Document& document = m_workspace.document();
    PropertiesDialog dialog{{document.world(), document.description()}, &m_window, document.filePath()};
    if (dialog.exec() == QDialog::Accepted) {
        const Pattern edited = dialog.pattern();
        const bool changesRule = edited.world.rule != document.world().rule;
        document.editWorld(changesRule ? tr("Change Rule") : tr("Change Properties"), edited.world, edited.description);
    }
}

void FileCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    const QStringList paths = recentFiles();
    for (const QString& stored : paths) {
        const FilePath path = FilePath::fromStored(stored);
        const QString text = menu.fontMetrics().elidedText(printable(path.text()), Qt::ElideLeft, 480);
        menu.addAction(plainMenuText(text), this, [this, path] { m_opener.openFile(path); });
    }
    menu.addSeparator();
    menu.addAction(tr("Clear This List"), this, &forgetRecentFiles)->setEnabled(!paths.isEmpty());
}

void FileCommands::closeTab(Tab& tab) {
    if (Saver::hasUnsavedWork(tab.document())) {
        m_workspace.setCurrent(tab);
    }
    if (!Saver{tab, m_window}.mayClose()) {
        return;
    }
    if (m_workspace.tabs().size() == 1) {
        m_workspace.open(Pattern{newPetriDish()});
    }
    m_workspace.close(tab);
}

bool FileCommands::mayQuit() {
    return std::ranges::all_of(m_workspace.tabs(), [this](const std::unique_ptr<Tab>& tab) {
        if (Saver::hasUnsavedWork(tab->document())) {
            m_workspace.setCurrent(*tab);
        }
        return Saver{*tab, m_window}.mayClose();
    });
}

} // namespace chromalife
