#pragma once

#include "app/ui/jobs/BackgroundWork.h"
#include "app/ui/widgets/Banner.h"
#include "core/analysis/circuits/ObjectSearch.h"

#include <QPointer>

class QPushButton;

namespace chromalife {

class CircuitOverlay;
class EditorState;
class Tab;

/// Counts, marks and replaces the occurrences of an object on one tab's board, and keeps up as that changes.
class FindBar : public Banner {
    Q_OBJECT

public:
    /// It deletes itself when it is dismissed, or the rule changes.
    FindBar(Tab& tab, EditorState& editor, ObjectSearch search);
    ~FindBar() override;

    /// To the next occurrence for 1, and to the one before for -1.
    void go(int direction);

private:
    QPushButton* addCommand(const QString& text, const std::function<void()>& run);
    void search();
    void replace(bool isAll);
    void refresh();

    Tab& m_tab;
    EditorState& m_editor;
    std::shared_ptr<const ObjectSearch> m_search;
    QPointer<CircuitOverlay> m_overlay;
    std::optional<World> m_searched;
    std::optional<std::vector<Occurrence>> m_found; ///< Empty if the board is too large.
    std::optional<std::size_t> m_current;
    std::size_t m_replacedCount = 0;
    QList<QPushButton*> m_needOccurrence;
    QPushButton* m_replaceOne = nullptr;
    QPushButton* m_replaceAll = nullptr;
    std::unique_ptr<BackgroundWork> m_work = std::make_unique<BackgroundWork>();
};

} // namespace chromalife
