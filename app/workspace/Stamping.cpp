#include "app/workspace/Stamping.h"

#include "app/canvas/BoardView.h"
#include "app/common/text/Numbers.h"
#include "app/workspace/Workspace.h"
#include "core/edit/Resize.h"
#include "core/rules/RuleText.h"

#include <QMessageBox>
#include <QPushButton>

namespace chromalife {
namespace {

class StampOffer {
    Q_DECLARE_TR_FUNCTIONS(StampOffer)

public:
    StampOffer(Workspace& workspace, const Pattern& pattern, QWidget* parent)
        : m_workspace(workspace), m_pattern(pattern), m_parent(parent) {}

    void make() {
        Document& document = m_workspace.document();
        if (m_pattern.world.board.isEmpty()) {
            Q_EMIT document.notice(tr("That pattern has no live cells to stamp."));
            return;
        }
        const Answer aboutSize = askAboutSize(document.world().grid);
        const Answer aboutRule = stamps(aboutSize) ? askAboutRule(document.world().rule) : aboutSize;
        if (aboutRule == Answer::OpenInNewTab) {
            m_workspace.open(m_pattern).document().markUnsaved();
        }
        if (!stamps(aboutRule)) {
            return;
        }
        World world = document.world();
        world.grid = aboutSize == Answer::Adapt ? enlargedFor(world.grid, box()) : world.grid;
        world.rule = aboutRule == Answer::Adapt ? m_pattern.world.rule : world.rule;
        if (world != document.world()) {
            document.editWorld(tr("Adapt the Board to the Stamp"), world);
        }
        m_workspace.editor().holdStamp(m_pattern.world.board);
        showAllOfStamp(m_workspace.current().view());
    }

private:
    enum class Answer { Adapt, StampAnyway, OpenInNewTab, Cancel };

    static bool stamps(Answer answer) { return answer == Answer::Adapt || answer == Answer::StampAnyway; }
    Rect box() const { return m_pattern.world.board.bounds(); }

    Answer askAboutSize(const Grid& grid) const {
        if (hasRoomFor(grid, box())) {
            return Answer::StampAnyway;
        }
        const auto side = [](Coordinate cells) { return cells == 0 ? tr("∞") : localized(cells); };
        return ask(tr("The pattern is %1 × %2 cells, but the board is only %3 × %4.")
                       .arg(side(box().width()), side(box().height()), side(grid.width), side(grid.height)),
                   tr("&Enlarge the Board"), tr("&Stamp What Fits"));
    }

    Answer askAboutRule(const Rule& rule) const {
        if (rule == m_pattern.world.rule) {
            return Answer::StampAnyway;
        }
        const auto name = [](const Rule& named) { return QString::fromStdString(ruleText(named)); };
        return ask(tr("The pattern is meant for the rule %1, but this board runs %2.")
                       .arg(name(m_pattern.world.rule), name(rule)),
                   tr("&Change the Board’s Rule"), tr("&Stamp Anyway"));
    }

    Answer ask(const QString& problem, const QString& adapt, const QString& anyway) const {
        QMessageBox question{QMessageBox::Question, tr("Stamp"), problem, QMessageBox::Cancel, m_parent};
        question.setTextFormat(Qt::PlainText);
        const std::array buttons{question.addButton(adapt, QMessageBox::AcceptRole),
                                 question.addButton(anyway, QMessageBox::AcceptRole),
                                 question.addButton(tr("Open in a &New Tab"), QMessageBox::AcceptRole)};
        question.setDefaultButton(buttons.front());
        question.exec();
        return static_cast<Answer>(std::ranges::find(buttons, question.clickedButton()) - buttons.begin());
    }

    void showAllOfStamp(BoardView& view) const {
        const Camera& camera = view.viewpoint().camera();
        const double fitting = Camera::fitting(box(), camera.size).scale;
        if (fitting < camera.scale) {
            view.viewpoint().zoomBy(0.8 * fitting / camera.scale, view.driver().mouse());
        }
        view.setFocus();
    }

    Workspace& m_workspace;
    const Pattern& m_pattern;
    QWidget* m_parent;
};

} // namespace

void offerStamp(Workspace& workspace, const Pattern& pattern, QWidget* parent) {
    StampOffer{workspace, pattern, parent}.make();
}

} // namespace chromalife
