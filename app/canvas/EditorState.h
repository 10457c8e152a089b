#pragma once

#include <QObject>

#include "app/canvas/EditorOptions.h"

namespace chromalife {

struct ToolInfo;

/// The part of the brush that each tab keeps for itself.
struct TabBrush {
    CellState state = CellState::Alive;
    /// The board came without colors, and none has been chosen for it since.
    bool isWhite = false;

    bool operator==(const TabBrush&) const = default;
};

/// Where a held stamp would land, and in what form.
struct PlacedStamp {
    Stamp stamp;
    Point cell;
    Board cleared; ///< Cells of the board that go as it lands.
};

/// Gives the place that the held stamp snaps to from a cell, if there is one. It is called for each frame.
using StampSnapper = std::function<std::optional<PlacedStamp>(Point cell)>;

/// What the editors of all tabs share: the tool, its options, and a stamp that is being held.
class EditorState : public QObject {
    Q_OBJECT

public:
    EditorState();

    /// As they apply in the current tab.
    const EditorOptions& options() const { return m_options; }
    void setOptions(const EditorOptions& options);
    template <typename Value>
    void set(Value EditorOptions::* option, std::type_identity_t<Value> value) {
        EditorOptions options = m_options;
        options.*option = std::move(value);
        setOptions(options);
    }

    /// Those of the current tab. The brush and the stamp are made to suit them.
    const Rule& rule() const { return m_rule; }
    void setRule(const Rule& rule, Generation generation);
    const TabBrush& brush() const { return m_brush; }
    void setBrush(const TabBrush& brush);
    /// Whether the pencil turns off a cell that it would paint just as it is, as it does where color plays no part.
    bool pencilToggles() const;

    void chooseState(CellState state) { setBrush({state, m_brush.isWhite}); }
    /// Paints in this one color from now on, and in a state that can have it.
    void chooseColor(Color color);
    /// Puts the current color first among the recent ones.
    void noteColorUsed();

    /// The stamp tool while a stamp is held, or else the guest, or else the chosen one.
    const ToolInfo& tool() const;
    /// Takes an id such as "pencil", and drops any stamp and any guest.
    void chooseTool(const QString& id);
    /// A tool that belongs to one feature and is not in the tool bar. Null brings the chosen one back.
    void setGuestTool(const ToolInfo* tool);
    void returnToPreviousTool();
    bool isObjectToolCurrent() const;

    /// Centered on (0,0) and in the states of rule(); without cells when none is held.
    const Stamp& heldStamp() const { return m_stamp; }
    const Board& stamp() const { return m_stamp.cells; }
    bool hasStamp() const { return !stamp().isEmpty(); }
    void holdStamp(const Stamp& stamp);
    /// The cells must suit rule().
    void holdStamp(const Board& cells, const Labels& labels = {}) {
        holdStamp(Stamp{cells, labels, m_rule, m_generation});
    }
    void dropStamp() { holdStamp(Stamp{}); }
    void setStampSnapper(StampSnapper snapper);
    /// Alt keeps it from snapping.
    PlacedStamp placedStamp(Point cell, Qt::KeyboardModifiers modifiers) const;

Q_SIGNALS:
    /// Also the rule and the brush.
    void optionsChanged();
    void toolChanged();
    void stampChanged();
    /// After any of the above.
    void changed();

private:
    void announceOptions();
    void adaptStamp();

    EditorOptions m_chosen = EditorOptions::remembered();
    EditorOptions m_options = m_chosen; ///< With white in place of the chosen colors while the brush is white.
    Rule m_rule;
    Generation m_generation; ///< The earliest one that behaves like the tab's.
    TabBrush m_brush;
    const ToolInfo* m_tool;
    const ToolInfo* m_previousTool;
    const ToolInfo* m_guestTool = nullptr;
    Stamp m_pickedUp; ///< Kept so that passing through a tab with another rule loses none of its states.
    Stamp m_stamp;
    StampSnapper m_snapper;
};

} // namespace chromalife
