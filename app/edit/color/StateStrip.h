#pragma once

#include <QListWidget>

#include "core/rules/Rule.h"

namespace chromalife {

class Workspace;

/// The states of the current rule by name and color, for choosing the one to paint. It hides under a rule with two.
class StateStrip : public QListWidget {
    Q_OBJECT

public:
    explicit StateStrip(Workspace& workspace);

    QSize sizeHint() const override { return {200, height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void sizeEntries();
    void showStates();
    void showColors();

    Workspace& m_workspace;
    Rule m_rule;
    std::vector<Color> m_colors; ///< Of the rows' icons.
};

} // namespace chromalife
