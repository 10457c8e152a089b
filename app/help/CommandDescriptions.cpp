#include "app/help/CommandDescriptions.h"

#include "app/ui/actions/ActionRegistry.h"

#include <QCoreApplication>

namespace chromalife {
namespace {

class CommandDescriptions {
    Q_DECLARE_TR_FUNCTIONS(CommandDescriptions)

public:
    static QList<std::pair<QString, QString>> all() {
        const QString speed = tr("Change the speed of the run");
        return {
            {"file.open", tr("Load a pattern, a project or a board of 0s and 1s, or import a logo or a photo")},
            {"file.export", tr("An image, an animation or a video: PNG, SVG, GIF, MP4 or WebM")},
            {"file.exportPattern", tr("A copy of the board as RLE, macrocell, text, CSV or JSON")},
            {"file.properties", tr("Change the rule or the mutation, resize the board, or wrap its edges as a torus")},
            {"edit.copyForPosting", tr("Plain RLE for a forum")},
            {"edit.randomize", tr("Start a new soup")},
            {"run.faster", speed},
            {"run.slower", speed},
            {"run.rewind", tr("Reset to the first generation")},
            {"window.boardAlone", tr("Fullscreen, without menus and panels")},
            {"workbench.identify", tr("The period, name and apgcode of an oscillator, a spaceship or a gun")},
            {"workbench.checkProgram", tr("Find the bug in the boards that your homework printed")}};
    }
};

} // namespace

void describeCommands(const ActionRegistry& actions) {
    for (const auto& [id, description] : CommandDescriptions::all()) {
        actions.action(id)->setStatusTip(description);
    }
}

} // namespace chromalife
