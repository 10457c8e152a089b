#include "app/script/ScriptCommands.h"

#include "app/common/files/DiskFile.h"
#include "app/common/script/ScriptFolders.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/ScriptText.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QFile>
#include <QFileDialog>
#include <QFileSystemWatcher>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>
#include <QTimer>

#include <filesystem>
#include <utility>

namespace chromalife {
namespace {

constexpr auto recentScriptsKey = QLatin1String{"scripts/recent"};
constexpr auto scriptIdStart = QLatin1String{"script.file."};
constexpr int mostRecentScripts = 10;
constexpr int deepestScriptFolder = 3;

QStringList recentScripts() {
    return QSettings{}.value(recentScriptsKey).toStringList();
}

QString idOfScript(const FilePath& path) {
    return scriptIdStart + QString::fromLatin1(QByteArray::fromStdString(path.bytes()).toPercentEncoding());
}

/// A key stays with its script, however long ago that was run.
std::vector<FilePath> scriptsWithKeys() {
    QSettings settings;
    settings.beginGroup("keys");
    std::vector<FilePath> paths;
    for (const QString& id : settings.childKeys()) {
        if (id.startsWith(scriptIdStart)) {
            paths.push_back(FilePath::fromBytes(
                QByteArray::fromPercentEncoding(id.mid(scriptIdStart.size()).toLatin1()).toStdString()));
        }
    }
    return paths;
}

std::vector<std::filesystem::path> entriesOf(const FilePath& folder) {
    std::error_code ignored;
    std::vector<std::filesystem::path> entries{std::filesystem::directory_iterator{folder.bytes(), ignored}, {}};
    std::erase_if(entries, [](const auto& entry) { return entry.filename().native().starts_with('.'); });
    std::ranges::sort(entries);
    return entries;
}

/// Golly's Run Clipboard takes both languages.
bool looksLikePython(const QByteArray& script) {
    const QString start = QString::fromUtf8(script.left(1 << 16));
    const QRegularExpression import{R"(^(import|from) +\w+)", QRegularExpression::MultilineOption};
    return !start.contains("golly()") && start.contains(import);
}

} // namespace

ScriptCommands::ScriptCommands(QMainWindow& window, Workspace& workspace, ActionRegistry& actions)
    : m_window(window), m_workspace(workspace), m_actions(actions), m_controller(window, workspace, actions) {
    actions.add({"script.run", Menu::Scripts, tr("&Run Script…")}, [this] { chooseFile(); });
    actions.add({"script.runClipboard", Menu::Scripts, tr("Run C&lipboard")}, [this] { runClipboard(); });
    m_recentMenu = addMenu("script.recent", tr("Run Re&cent"));
    actions.startGroup();
    m_ownMenu = addMenu("script.own", tr("&My Scripts"));
    addExamples(*addMenu("script.examples", tr("&Examples")));
    if (!gollyFolder().isEmpty()) {
        QMenu* golly = addMenu("script.golly", tr("&Golly’s Scripts"));
        connect(golly, &QMenu::aboutToShow, this, [this, golly] { fillGollyMenu(*golly); });
    }
    actions.startGroup();
    QAction* console = actions.addToggle({"script.console", Menu::Scripts, tr("C&onsole"), {Qt::Key_F12}}, false,
                                         [this](bool isOn) { m_controller.showConsole(isOn); });
    connect(&m_controller, &ScriptController::consoleShown, console, &QAction::setChecked);

    connect(m_ownMenu, &QMenu::aboutToShow, this, &ScriptCommands::fillOwnMenu);
    connect(m_recentMenu, &QMenu::aboutToShow, this, &ScriptCommands::fillRecentMenu);
    fillOwnMenu();
    fillRecentMenu();
}

QMenu* ScriptCommands::addMenu(const QString& id, const QString& title) {
    auto* menu = new QMenu(&m_window);
    menu->setToolTipsVisible(true);
    m_actions.adopt({id, Menu::Scripts, title}, menu->menuAction());
    return menu;
}

QAction* ScriptCommands::commandFor(const FilePath& path) {
    const QString id = idOfScript(path);
    if (!m_commands.contains(id)) {
        QAction* action = m_actions.add(
            {.id = id, .menu = Menu::Scripts, .text = plainMenuText(shownName(path)), .isInSubmenu = true},
            [this, path] { runFile(path); });
        action->setStatusTip(printable(path.text()));
        m_commands[id] = action;
        Q_EMIT commandsAdded();
    }
    return m_commands[id];
}

void ScriptCommands::addExamples(QMenu& menu) {
    for (const QFileInfo& example : QDir{":/scripts"}.entryInfoList(QDir::Files, QDir::Name)) {
        const auto run = [this, example] {
            QFile file{example.filePath()};
            if (file.open(QIODevice::ReadOnly)) {
                m_controller.run({.name = example.fileName().toStdString(), .text = file.readAll().toStdString()});
            }
        };
        menu.addAction(m_actions.add({.id = "script.example." + example.baseName(),
                                      .menu = Menu::Scripts,
                                      .text = example.fileName(),
                                      .isInSubmenu = true},
                                     run));
    }
}

void ScriptCommands::fillFolderMenu(QMenu& menu, const FilePath& folder, int depth) {
    m_watcher->addPath(folder.text());
    for (const std::filesystem::path& entry : entriesOf(folder)) {
        std::error_code ignored;
        const FilePath path = FilePath::fromBytes(entry);
        if (entry.extension() == ".lua") {
            menu.addAction(commandFor(path));
        } else if (depth < deepestScriptFolder && std::filesystem::is_directory(entry, ignored) &&
                   !std::filesystem::exists(entry / "init.lua", ignored)) { // A package is no script.
            QMenu* inner = menu.addMenu(plainMenuText(shownName(path)));
            fillFolderMenu(*inner, path, depth + 1);
            inner->menuAction()->setVisible(!inner->isEmpty());
        }
    }
}

void ScriptCommands::fillOwnMenu() {
    for (QMenu* inner : m_ownMenu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        inner->deleteLater();
    }
    m_ownMenu->clear();
    if (const FilePath folder = canonicalPath(userScriptsFolder()); fileExists(folder)) {
        if (!m_watcher) {
            m_watcher = new QFileSystemWatcher(this);
            connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &ScriptCommands::fillOwnMenu);
        }
        fillFolderMenu(*m_ownMenu, folder, 0);
    }
    m_ownMenu->addSeparator();
    m_ownMenu->addAction(tr("Open the Scripts Folder"), this, [this] {
        const QString folder = userScriptsFolder().text();
        QDir{}.mkpath(folder);
        Q_EMIT m_workspace.document().notice(tr("Lua scripts in %1 appear in this menu.").arg(folder));
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
        QTimer::singleShot(0, this, &ScriptCommands::fillOwnMenu);
    });
}

void ScriptCommands::fillRecentMenu() {
    m_recentMenu->clear();
    const QStringList recent = recentScripts();
    for (const QString& stored : recent) {
        m_recentMenu->addAction(commandFor(FilePath::fromStored(stored)));
    }
    for (const FilePath& path : scriptsWithKeys()) {
        if (!recent.contains(path.stored())) {
            m_recentMenu->addAction(commandFor(path));
        }
    }
    m_recentMenu->addSeparator();
    m_recentMenu->addAction(tr("Clear This List"), this, [] { QSettings{}.remove(recentScriptsKey); })
        ->setEnabled(!recent.isEmpty());
}

/// They become commands only once they have been run, so that they do not crowd the lists of commands.
void ScriptCommands::fillGollyMenu(QMenu& menu) {
    menu.clear();
    for (const std::filesystem::path& entry : entriesOf(gollyFolder() / QString{"Scripts/Lua"})) {
        const FilePath path = FilePath::fromBytes(entry);
        const std::string text = entry.extension() == ".lua" ? fileContent(path).value_or("") : "";
        const auto uses = [&](std::string_view word) { return text.find(word) != std::string::npos; };
        if (!text.empty() && !uses("oplus") && !uses("g.overlay") && !uses("NewCA")) {
            menu.addAction(plainMenuText(shownName(path)), this, [this, path] { runFile(path); });
        }
    }
}

void ScriptCommands::runFile(const FilePath& path) {
    if (!fileExists(path)) {
        showError(&m_window, tr("The script %1 is no longer there.").arg(printable(path.text())));
        return;
    }
    QStringList recent = recentScripts();
    recent.removeAll(path.stored());
    recent.prepend(path.stored());
    QSettings{}.setValue(recentScriptsKey, recent.mid(0, mostRecentScripts));
    m_recentMenu->addAction(commandFor(path));
    m_controller.run(script::Source::ofFile(path.bytes()));
}

void ScriptCommands::chooseFile() {
    const QString latest = FilePath::fromStored(recentScripts().value(0)).folder().text();
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Run Script"), latest.isEmpty() ? QDir::homePath() : latest,
                                     tr("Lua scripts (*.lua)") + ";;" + tr("All files (*)"));
    if (!path.isEmpty()) {
        runFile(canonicalPath(path));
    }
}

void ScriptCommands::runClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArray text = data ? data->data("text/plain") : QByteArray{};
    if (QByteArrayView{text}.trimmed().isEmpty()) {
        Q_EMIT m_workspace.document().notice(tr("The clipboard holds no script."));
    } else if (std::cmp_greater(text.size(), megabytes(16))) {
        Q_EMIT m_workspace.document().notice(tr("A script of more than 16 MB can be run only from a file."));
    } else if (looksLikePython(text)) {
        Q_EMIT m_workspace.document().notice(obstacleText(script::Obstacle::Python));
    } else {
        m_controller.run({.name = tr("clipboard").toStdString(), .text = text.toStdString()});
    }
}

} // namespace chromalife
