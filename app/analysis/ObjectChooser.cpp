#include "app/analysis/ObjectChooser.h"

#include "app/common/text/AnalysisText.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/board/States.h"
#include "core/library/Library.h"

namespace chromalife {

ObjectChooser::ObjectChooser(const QString& accessibleName, Color color) : m_color(color) {
    setAccessibleName(accessibleName);
    setIconSize({28, 28});
    setMaxVisibleItems(14);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
}

void ObjectChooser::offer(const Rule& rule) {
    const QSignalBlocker blocker{this};
    clear();
    m_rule = rule;
    int spaceships = 0;
    for (const LibraryEntry& entry : library()) {
        const World& world = entry.pattern.world;
        if (entry.isObjectOf(rule)) {
            insert(entry.facts.shift ? spaceships++ : count(), libraryText(entry.pattern.description.name),
                   world.board);
        }
    }
    setCurrentIndex(0);
}

void ObjectChooser::addAndChoose(const QString& name, const Board& object) {
    const QSignalBlocker blocker{this};
    insert(0, name, object);
    setCurrentIndex(0);
}

void ObjectChooser::insert(int row, const QString& name, const Board& object) {
    const Board colored = withEachCell(object, [&](Cell cell) { return m_rule.cell(cell.state(), m_color); });
    const QImage picture = thumbnail(colored, m_rule, iconSize(), devicePixelRatioF());
    insertItem(row, QPixmap::fromImage(picture), name, QVariant::fromValue(object));
}

} // namespace chromalife
