#pragma once

#include <QObject>

#include "app/canvas/EditorOptions.h"

namespace chromalife {

struct ToolInfo;

/// What the editors of all tabs share: the tool, its options, and a stamp that is being held.
class EditorState : public QObject {
    Q_OBJECT

public:
    EditorState();

    const EditorOptions& options() const { return m_options; }
    void setOptions(const EditorOptions& options);
    template <typename Value>
    void set(Value EditorOptions::* option, std::type_identity_t<Value> value) {
        EditorOptions options = m_options;
        options.*option = std::move(value);
        setOptions(options);
    }

    /// Paints in this one color from now on.
    void chooseColor(Color color);
    /// Puts the current color first among the recent ones.
    void noteColorUsed();

    /// The stamp tool while a stamp is held, or else the chosen one.
    const ToolInfo& tool() const;
    /// Takes an id such as "pencil", and drops any stamp.
    void chooseTool(const QString& id);
    void returnToPreviousTool();
    bool isObjectToolCurrent() const;

    /// Centered on (0,0), and empty when none is held.
    const Board& stamp() const { return m_stamp; }
    bool hasStamp() const { return !m_stamp.isEmpty(); }
    void holdStamp(const Board& cells);
    void dropStamp() { holdStamp({}); }

Q_SIGNALS:
    void optionsChanged();
    void toolChanged();
    void stampChanged();
    /// After any of the above.
    void changed();

private:
    EditorOptions m_options = EditorOptions::remembered();
    const ToolInfo* m_tool;
    const ToolInfo* m_previousTool;
    Board m_stamp;
};

} // namespace chromalife
