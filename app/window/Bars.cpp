#include "app/window/Bars.h"

#include "app/canvas/BoardView.h"
#include "app/file/setup/MutationFields.h"
#include "app/playback/SpeedControl.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QToolBar>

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

QToolBar* makeBar(const QString& id, const QString& title) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(id);
    bar->setAccessibleName(title);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

QWidget* makeMutationControl(Workspace& workspace) {
    auto* fields = new MutationFields;
    fields->setContentsMargins(6, 0, 0, 0);
    QObject::connect(fields, &MutationFields::finished, fields,
                     [&workspace] { workspace.current().view().setFocus(); });
    workspace.followCurrent(fields, [fields](Tab& tab, QObject* scope) {
        Document& document = tab.document();
        const auto show = [fields, &document] { fields->setMutation(document.world().mutation); };
        QObject::connect(&document.model(), &BoardModel::rulesChanged, scope, show);
        QObject::connect(fields, &MutationFields::edited, scope, [fields, &document] {
            World world = document.world();
            world.mutation = fields->mutation();
            document.editWorld(Bars::tr("Change Mutation"), world);
        });
        show();
    });
    return fields;
}

} // namespace

void fillMenuBar(QMenuBar& bar, const ActionRegistry& actions) {
    for (const Menu menu : allMenus) {
        addEntries(*bar.addMenu(menuTitle(menu)), actions,
                   [&](const Command& command) { return command.menu == menu; });
    }
}

QToolBar* makeMainBar(Workspace& workspace, const ActionRegistry& actions) {
    QToolBar* bar = makeBar("mainBar", Bars::tr("Main commands"));
    const auto addGroup = [&](const QStringList& ids) {
        if (!bar->actions().isEmpty()) {
            bar->addSeparator();
        }
        for (const QString& id : ids) {
            bar->addAction(actions.action(id));
        }
    };
    addGroup({"file.new", "file.open", "file.save"});
    addGroup({"edit.undo", "edit.redo"});
    addGroup({"run.rewind", "run.stepBack", "run.play", "run.step"});
    bar->addWidget(new SpeedControl(workspace));
    addGroup({"edit.clear", "edit.randomize", "view.fit"});
    bar->addSeparator();
    bar->addWidget(makeMutationControl(workspace));
    return bar;
}

QToolBar* makeToolBox(const ActionRegistry& actions) {
    QToolBar* bar = makeBar("toolBox", Bars::tr("Tools"));
    addEntries(*bar, actions, [](const Command& command) { return command.id.startsWith("tool."); });
    return bar;
}

} // namespace chromalife
