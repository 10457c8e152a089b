#include "app/analysis/solver/SolverSettings.h"

#include "app/canvas/EditorWords.h"
#include "app/ui/widgets/PlainText.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace chromalife {

SolverSettings::SolverSettings() : m_row(new QHBoxLayout(this)) {
    using solver::Request;
    constexpr int longestSide = 999;
    constexpr int most = solver::mostGenerations;
    const auto setGenerations = [](Request& request, int value) { request.generations = value; };
    const auto resize = [](Request& request, Coordinate width, Coordinate height) {
        request.box = Rect::ofSize(request.box.center() - Point{width / 2, height / 2}, width, height);
    };
    m_row->setContentsMargins({});
    m_row->setSpacing(4);
    m_kind = addChoice(tr("Kind"), {tr("Oscillator"), tr("Spaceship")},
                       [](Request& request, int index) { request.move = index == 0 ? Point{} : Point{1, 1}; });
    m_row->addWidget(m_kind);
    m_period = addField(tr("Period:"), tr("Period"), 1, most, setGenerations);
    m_period.box->setToolTip(tr("A still life has period 1"));
    m_generations = addField(tr("Generations back:"), tr("Generations back"), 1, most, setGenerations);
    m_right = addField(tr("Moves:"), tr("Cells to the right in a period"), -most, most,
                       [](Request& request, int value) { request.move.x = value; });
    m_down = addField(",", tr("Cells down in a period"), -most, most,
                      [](Request& request, int value) { request.move.y = value; });
    m_width = addField(tr("Box:"), tr("Width of the box"), 1, longestSide,
                       [resize](Request& request, int value) { resize(request, value, request.box.height()); });
    m_height = addField("×", tr("Height of the box"), 1, longestSide,
                        [resize](Request& request, int value) { resize(request, request.box.width(), value); });
    m_margin = addField(tr("Margin:"), tr("Margin"), 0, solver::widestMargin,
                        [](Request& request, int value) { request.margin = value; });
    m_margin.box->setToolTip(tr("How far beyond the drawn cells to search"));
    m_symmetry = addChoice(tr("Symmetry of the result"), symmetryNames(),
                           [](Request& request, int index) { request.symmetry = static_cast<Symmetry>(index); });
    m_symmetry->setToolTip(tr("Of the first generation, about the middle of the box"));
}

SolverSettings::Field SolverSettings::addField(const QString& label, const QString& name, int least, int most,
                                               const std::function<void(solver::Request&, int)>& set) {
    const Field field{plainLabel(label), new QSpinBox};
    field.label->setContentsMargins(label.size() > 1 ? 8 : 0, 0, 0, 0);
    field.box->setRange(least, most);
    field.box->setAccessibleName(name);
    field.box->setToolTip(name);
    connect(field.box, &QSpinBox::valueChanged, this, [this, set](int value) { edit(set, value); });
    m_row->addWidget(field.label);
    m_row->addWidget(field.box);
    return field;
}

QComboBox* SolverSettings::addChoice(const QString& name, const QStringList& items,
                                     const std::function<void(solver::Request&, int)>& set) {
    auto* choice = new QComboBox(this);
    choice->addItems(items);
    choice->setAccessibleName(name);
    connect(choice, &QComboBox::currentIndexChanged, this, [this, set](int index) { edit(set, index); });
    return choice;
}

void SolverSettings::edit(const std::function<void(solver::Request&, int)>& set, int value) {
    solver::Request request = m_request;
    set(request, value);
    Q_EMIT edited(request);
}

void SolverSettings::Field::show(bool isShown, Coordinate value) const {
    label->setVisible(isShown);
    box->setVisible(isShown);
    // Setting the same value would undo what is being typed.
    if (box->value() != value) {
        box->setValue(static_cast<int>(value));
    }
}

void SolverSettings::showRequest(const solver::Request& request) {
    const QSignalBlocker blocker{this};
    m_request = request;
    const bool isPeriodic = request.goal == solver::Goal::Periodic;
    const bool isPredecessor = request.goal == solver::Goal::Predecessor;
    // A move passes through (0, 0) on its way to another.
    const bool moves = isPeriodic && (request.move != Point{} || m_right.box->hasFocus() || m_down.box->hasFocus());
    m_kind->setVisible(isPeriodic);
    m_kind->setCurrentIndex(request.move == Point{} ? 0 : 1);
    m_period.show(!isPredecessor, request.generations);
    m_generations.show(isPredecessor, request.generations);
    m_right.show(moves, request.move.x);
    m_down.show(moves, request.move.y);
    m_width.show(isPeriodic, request.box.width());
    m_height.show(isPeriodic, request.box.height());
    m_margin.show(!isPeriodic, request.margin);
    m_symmetry->setCurrentIndex(static_cast<int>(request.symmetry));
}

} // namespace chromalife
