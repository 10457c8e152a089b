#include "app/window/BoardStatus.h"

#include "app/common/text/Numbers.h"
#include "app/ui/widgets/StatusPair.h"
#include "app/workspace/Workspace.h"
#include "core/rules/Conversion.h"

#include <QHBoxLayout>
#include <QLabel>

namespace chromalife {
namespace {

/// A number in bold. It grows but does not shrink, so that its neighbors keep still during a run.
class NumberLabel : public QLabel {
public:
    NumberLabel(QWidget& holder, const QString& name) {
        QFont bold = font();
        bold.setBold(true);
        setFont(bold);
        auto* row = new QHBoxLayout(&holder);
        row->setContentsMargins({});
        row->addWidget(new QLabel(name));
        row->addWidget(this, 1);
    }

    void showCount(Population count) {
        const QString exact = localized(count);
        constexpr int longest = 21;
        setText(exact.size() <= longest ? exact : locale().toString(static_cast<double>(count), 'g', 7));
        setToolTip(exact);
        const QString widestDigits = QString{std::max<qsizetype>(text().size(), 3), '0'};
        setFixedWidth(std::max(minimumWidth(), fontMetrics().horizontalAdvance(widestDigits)));
    }
};

} // namespace

BoardStatus::BoardStatus(Workspace& workspace) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 4, 0);
    auto* first = new QWidget;
    auto* second = new QWidget;
    row->addWidget(new StatusPair(first, second));
    auto* generation = new NumberLabel(*first, tr("Generation"));
    generation->setObjectName("generation");
    auto* population = new NumberLabel(*second, tr("Population"));
    population->setObjectName("population");

    workspace.followCurrent(this, [=](Tab& tab, QObject* scope) {
        const BoardModel& model = tab.document().model();
        const auto showFigures = [=, &model] {
            generation->showCount(model.world().generation.number());
            population->showCount(populationOf(model.displayed(), model.world().rule));
        };
        generation->setMinimumWidth(0);
        population->setMinimumWidth(0);
        connect(&model, &BoardModel::changed, scope, showFigures);
        showFigures();
    });
}

} // namespace chromalife
