#include "app/help/HelpCommands.h"

#include "app/help/CommandDescriptions.h"
#include "app/help/Hints.h"
#include "app/help/ManualWindow.h"
#include "app/help/RulesPage.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/actions/CommandPalette.h"

#include <QMessageBox>

namespace chromalife {

HelpCommands::HelpCommands(ActionRegistry& actions, Hints& hints) {
    QWidget* window = &actions.window();
    actions.add({"help.rules", Menu::Help, tr("The &Rules of the Game"), {Qt::Key_F1}, "help"},
                [window] { RulesPage{window}.exec(); });
    actions.add({"help.manual", Menu::Help, tr("The &Manual")}, [window] {
        auto* manual = window->findChild<ManualWindow*>();
        manual = manual ? manual : new ManualWindow(window);
        manual->show();
        manual->raise();
        manual->activateWindow();
    });
    actions.add({"help.hints", Menu::Help, tr("Show the &Hints")}, [&hints] { hints.showFromStart(); });
    actions.add({"help.palette", Menu::Help, tr("&Find a Command…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, "search"},
                [&actions] { CommandPalette::run(actions); });
    actions.startGroup();
    actions.add({"help.about", Menu::Help, tr("&About Chromalife")}, [window] {
        QMessageBox::about(window, tr("About Chromalife"),
                           QStringLiteral("<h3>Chromalife " CHROMALIFE_VERSION "</h3><p>%1</p><p>%2</p>")
                               .arg(tr("An editor and pattern workbench for Conway’s Game of Life in color."),
                                    tr("The classic patterns of the library come from LifeWiki, and each names its "
                                       "finder where one is known.")));
    });
    actions.add({"help.aboutQt", Menu::Help, tr("About &Qt")}, [window] { QMessageBox::aboutQt(window); });
    describeCommands(actions);
}

} // namespace chromalife
