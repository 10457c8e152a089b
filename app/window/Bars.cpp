#include "app/window/Bars.h"

#include "app/edit/ToolOptionsBar.h"
#include "app/playback/SpeedControl.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace chromalife {
namespace {

struct Bars {
    Q_DECLARE_TR_FUNCTIONS(Bars)
};

template <typename Container, typename Belongs>
void addEntries(Container& container, const ActionRegistry& actions, Belongs belongs) {
    for (const ActionRegistry::Entry& entry : actions.entries()) {
        if (!belongs(entry.command)) {
            continue;
        }
        if (entry.startsGroup && !container.actions().isEmpty()) {
            container.addSeparator();
        }
        container.addAction(entry.action);
    }
}

QToolBar* setUpBar(QToolBar* bar, const QString& id, const QString& title) {
    bar->setObjectName(id);
    bar->setWindowTitle(title);
    bar->setAccessibleName(title);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

/// Leaves some buttons out of a narrow window, which needs the room for the tool's options.
class MainBar : public QToolBar {
public:
    void addButton(QAction* action, bool isOptional) {
        if (!isOptional) {
            addAction(action);
            return;
        }
        // Hiding the action itself would take it out of its menu too.
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize(iconSize());
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        m_optional.push_back(addWidget(button));
    }

    void addOptionalSeparator() { m_optional.push_back(addSeparator()); }

protected:
    void resizeEvent(QResizeEvent* event) override {
        constexpr int roomForAll = 1240;
        for (QAction* action : std::as_const(m_optional)) {
            action->setVisible(width() >= roomForAll);
        }
        QToolBar::resizeEvent(event);
    }

private:
    QList<QAction*> m_optional;
};

/// Its label changes between Play and Pause, but its width does not.
QToolButton* makePlayButton(QAction* play) {
    auto* button = new QToolButton;
    button->setDefaultAction(play);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::NoFocus);
    const auto label = [play] { play->setIconText(ActionRegistry::plainText(*play)); };
    QObject::connect(play, &QAction::changed, button, label);
    label();
    const QFontMetrics metrics = button->fontMetrics();
    const int spare = metrics.horizontalAdvance(Bars::tr("Pause")) - metrics.horizontalAdvance(play->iconText());
    button->setFixedWidth(button->sizeHint().width() + std::max(0, spare));
    return button;
}

} // namespace

void fillMenuBar(QMenuBar& bar, const ActionRegistry& actions) {
    for (const Menu menu : allMenus) {
        addEntries(*bar.addMenu(menuTitle(menu)), actions,
                   [&](const Command& command) { return command.menu == menu && !command.isInSubmenu; });
    }
}

QToolBar* makeMainBar(Workspace& workspace, ActionRegistry& actions) {
    auto* bar = new MainBar;
    setUpBar(bar, "mainBar", Bars::tr("Main commands"));
    const auto add = [&](const QStringList& ids, bool isOptional = false) {
        for (const QString& id : ids) {
            bar->addButton(actions.action(id), isOptional);
        }
    };
    add({"file.new", "file.open", "file.save"}, true);
    bar->addOptionalSeparator();
    add({"edit.undo", "edit.redo"});
    bar->addSeparator();
    add({"run.rewind", "run.stepBack"});
    bar->addWidget(makePlayButton(actions.action("run.play")));
    add({"run.step"});
    bar->addWidget(new SpeedControl(workspace));
    bar->addSeparator();
    add({"edit.clear", "edit.randomize"});
    add({"view.fit"}, true);
    add({"view.explain"});
    bar->addSeparator();
    auto* options = new ToolOptionsBar(workspace, actions);
    options->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    bar->addWidget(options);
    add({"window.side"});
    return bar;
}

QToolBar* makeToolBox(const ActionRegistry& actions) {
    QToolBar* bar = setUpBar(new QToolBar, "toolBox", Bars::tr("Tools"));
    addEntries(*bar, actions, [](const Command& command) { return command.id.startsWith("tool."); });
    return bar;
}

} // namespace chromalife
