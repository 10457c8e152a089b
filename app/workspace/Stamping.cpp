#include "app/workspace/Stamping.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/common/text/Numbers.h"
#include "app/common/text/StateText.h"
#include "app/ui/dialogs/Messages.h"
#include "app/workspace/Workspace.h"
#include "core/edit/Resize.h"
#include "core/rules/Conversion.h"
#include "core/rules/Marks.h"
#include "core/rules/RuleText.h"

namespace chromalife {
namespace {

class StampOffer {
    Q_DECLARE_TR_FUNCTIONS(StampOffer)

public:
    StampOffer(Workspace& workspace, const Pattern& pattern, QWidget* parent, std::function<void()> openInTab = {})
        : m_workspace(workspace), m_pattern(pattern), m_parent(parent), m_openInTab(std::move(openInTab)) {}

    void hold() {
        const std::optional<Stamp> stamp = agreedStamp();
        if (stamp && holdStampOf(m_workspace.document(), m_workspace.editor(), tr("Stamp"), [&] { return *stamp; })) {
            showAllOfStamp(m_workspace.current().view());
        }
    }

    void putInPlace() {
        const std::optional<Stamp> stamp = agreedStamp();
        if (!stamp) {
            return;
        }
        Document& document = m_workspace.document();
        const QString name = tr("Paste in Place");
        const auto suited = document.computed(name, [&, world = document.world()] {
            const Board cells = stamp->suitedTo(world.rule, world.generation).cells;
            return std::pair{cells, landedStamp(world.grid, cells, {}).bounds()};
        });
        if (suited &&
            applyStamp(document, name, {{suited->first, stamp->labels}}, m_workspace.editor().options().pasteMode)) {
            m_workspace.current().view().reveal(suited->second);
        }
    }

private:
    enum class Answer { Adapt, StampAnyway, OpenInNewTab, Cancel };

    static bool stamps(Answer answer) { return answer == Answer::Adapt || answer == Answer::StampAnyway; }
    static QString nameOf(const Rule& rule, const Grid& grid = {}) {
        return QString::fromStdString(ruleText(rule, grid));
    }
    const World& own() const { return m_pattern.world; }
    Rect box() const { return own().board.bounds(); }

    /// Asks whatever must be asked, and acts on the answers. Empty if there is nothing left to stamp.
    std::optional<Stamp> agreedStamp() {
        Document& document = m_workspace.document();
        if (own().board.isEmpty()) {
            Q_EMIT document.notice(tr("That pattern has no live cells to stamp."));
            return std::nullopt;
        }
        m_world = document.world();
        Answer answer = settleGrid();
        answer = stamps(answer) ? settleRule() : answer;
        if (answer == Answer::OpenInNewTab && m_openInTab) {
            m_openInTab();
        } else if (answer == Answer::OpenInNewTab) {
            m_workspace.open(m_pattern).document().markUnsaved();
        }
        if (!stamps(answer)) {
            return std::nullopt;
        }
        // A run may have gone on behind the questions, so this starts from the board as it is now.
        if (m_world.rule != document.world().rule || m_world.grid != document.world().grid) {
            const QString name = tr("Adapt the Board to the Stamp");
            const auto adapted = document.computed(
                name, [&, now = document.world()] { return withRule(now, m_world.rule, m_world.grid); });
            if (!adapted || !document.revise(name, {.world = adapted})) {
                return std::nullopt;
            }
        }
        if (own().rule != m_world.rule && m_isLostByRule) {
            Q_EMIT document.notice(tr("None of that pattern’s cells exist under this board’s rule."));
            return std::nullopt;
        }
        return Stamp{own().board, m_pattern.labels, own().rule, own().generation};
    }

    Answer settleGrid() {
        if (own().grid != m_world.grid && dependsOnGrid(own())) {
            const bool isPossible =
                own().grid.area().contains(m_world.board.bounds()) && gridFor(m_world.rule, own().grid) == own().grid;
            const Answer answer = askWhether(
                tr("The pattern is meant for its own grid, %1, and may run differently on this board.")
                    .arg(nameOf(own().rule, own().grid)),
                isPossible ? tr("&Change the Board’s Grid") : QString{}, tr("&Stamp Anyway"), !m_world.board.isEmpty());
            m_world.grid = answer == Answer::Adapt ? own().grid : m_world.grid;
            if (answer != Answer::StampAnyway) {
                return answer;
            }
        }
        if (hasRoomFor(m_world.grid, box())) {
            return Answer::StampAnyway;
        }
        const auto side = [](Coordinate cells) { return cells == 0 ? tr("∞") : localized(cells); };
        const Answer answer = askWhether(
            tr("The pattern is %1 × %2 cells, but the board is only %3 × %4.")
                .arg(side(box().width()), side(box().height()), side(m_world.grid.width), side(m_world.grid.height)),
            tr("&Enlarge the Board"), tr("&Stamp What Fits"), false);
        m_world.grid = answer == Answer::Adapt ? enlargedFor(m_world.grid, box()) : m_world.grid;
        return answer;
    }

    Answer settleRule() {
        if (own().rule == m_world.rule) {
            return Answer::StampAnyway;
        }
        const auto conversions = m_workspace.document().computed(tr("Stamp"), [this] {
            return std::pair{converted(own().board, own().rule, m_world.rule),
                             converted(m_world.board, m_world.rule, own().rule)};
        });
        if (!conversions) {
            return Answer::Cancel;
        }
        const auto& [ofStamp, ofBoard] = *conversions;
        m_isLostByRule = ofStamp.board.isEmpty();
        const auto underMarks = [](const Rule& rule) { return hasTrails(rule) ? rule.base() : rule; };
        const bool runsAlike = underMarks(own().rule) == underMarks(m_world.rule);
        if (ofStamp.isLossless() && runsAlike) {
            return Answer::StampAnyway;
        }
        QStringList lines{tr("The pattern is meant for the rule %1, but this board runs %2.")
                              .arg(nameOf(own().rule), nameOf(m_world.rule))};
        if (!ofStamp.isLossless()) {
            lines += tr("If it is stamped anyway: %1").arg(conversionText(ofStamp, own().rule, m_world.rule));
        }
        const bool isPossible = gridFor(own().rule, m_world.grid) == m_world.grid;
        if (isPossible && !ofBoard.isLossless()) {
            lines += tr("If the board’s rule is changed: %1").arg(conversionText(ofBoard, m_world.rule, own().rule));
        }
        const bool harmsBoard = !ofBoard.isLossless() || (!runsAlike && !m_world.board.isEmpty());
        const Answer answer = askWhether(lines.join("\n\n"), isPossible ? tr("&Change the Board’s Rule") : QString{},
                                         tr("&Stamp Anyway"), harmsBoard);
        m_world.rule = answer == Answer::Adapt ? own().rule : m_world.rule;
        return answer;
    }

    /// `adapt` is empty if the board cannot be adapted. Then, or if that would harm it, a new tab is the default.
    Answer askWhether(const QString& problem, const QString& adapt, const QString& anyway, bool adaptingHarms) const {
        std::vector<std::pair<Answer, QString>> offered{{Answer::StampAnyway, anyway}};
        if (!adapt.isEmpty()) {
            offered.emplace(offered.begin(), Answer::Adapt, adapt);
        }
        offered.emplace(adapt.isEmpty() || adaptingHarms ? offered.begin() : offered.end(), Answer::OpenInNewTab,
                        tr("Open in a &New Tab"));
        std::vector<Choice> choices(offered.size());
        std::ranges::transform(offered, choices.begin(), [](const auto& entry) { return Choice{entry.second}; });
        const std::optional<int> index = ask(m_parent, problem, choices);
        return index ? offered[*index].first : Answer::Cancel;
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
    std::function<void()> m_openInTab;
    World m_world;               ///< The board, with the rule and grid that the answers so far give it.
    bool m_isLostByRule = false; ///< None of the pattern's cells exist under the rule that the board had.
};

} // namespace

void offerStamp(Workspace& workspace, const Pattern& pattern, QWidget* parent) {
    StampOffer{workspace, pattern, parent}.hold();
}

void offerStoredStamp(Workspace& workspace, const Pattern& pattern, QWidget* parent, std::function<void()> openInTab) {
    StampOffer{workspace, pattern, parent, std::move(openInTab)}.hold();
}

void stampInPlace(Workspace& workspace, const Pattern& pattern, QWidget* parent) {
    StampOffer{workspace, pattern, parent}.putInPlace();
}

} // namespace chromalife
