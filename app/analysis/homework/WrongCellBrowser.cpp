#include "app/analysis/homework/WrongCellBrowser.h"

#include "app/analysis/homework/MarkedBoard.h"
#include "app/common/text/HomeworkText.h"
#include "app/ui/widgets/PlainText.h"
#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace chromalife {

WrongCellBrowser::WrongCellBrowser()
    : m_explanation(plainLabel()), m_generation(new QSpinBox), m_previous(new QPushButton(tr("&Previous Wrong Cell"))),
      m_next(new QPushButton(tr("&Next Wrong Cell"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int column = 0; column < 3; ++column) {
        grid->addWidget(m_captions[column] = plainLabel(), 0, column);
        grid->addWidget(m_boards[column] = new MarkedBoard, 1, column);
        grid->setColumnStretch(column, 1);
        connect(m_boards[column], &MarkedBoard::cellClicked, this, &WrongCellBrowser::pick);
    }
    m_explanation->setObjectName("explanation");
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(3 * fontMetrics().lineSpacing());
    grid->addWidget(m_explanation, 2, 0, 1, 3);

    auto* label = new QLabel(tr("&Generation:"));
    label->setBuddy(m_generation);
    m_generation->setAccessibleName(tr("Generation"));
    m_next->setObjectName("next");
    m_previous->setObjectName("previous");
    m_previous->setAutoDefault(false);
    m_next->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_generation);
    row->addStretch();
    row->addWidget(m_previous);
    row->addWidget(m_next);
    grid->addLayout(row, 3, 0, 1, 3);

    connect(m_generation, &QSpinBox::valueChanged, this, &WrongCellBrowser::showGeneration);
    connect(m_previous, &QPushButton::clicked, this, &WrongCellBrowser::goToPrevious);
    connect(m_next, &QPushButton::clicked, this, &WrongCellBrowser::goToNext);
}

void WrongCellBrowser::setCheck(std::shared_ptr<const ProgramLog> log, ProgramCheck check) {
    m_log = std::move(log);
    m_check = std::move(check);
    const QSignalBlocker blocker{m_generation};
    m_generation->setRange(1, static_cast<int>(m_log->boards.size()) - 1);
    m_generation->setValue(m_check.first ? static_cast<int>(m_check.first->generation) : 1);
    showGeneration();
}

void WrongCellBrowser::showGeneration() {
    m_deviations = deviationsIn(*m_log, m_check.assignment, generation());
    BoardBuilder marked;
    BoardBuilder mended;
    for (const auto& [place, expected] : m_deviations) {
        marked.set(place);
        if (expected.isAlive()) {
            mended.set(place, expected);
        }
    }
    m_marked = marked.build();
    m_right = overlaid(without(m_log->boards[generation()], m_marked), mended.build());
    const std::array captions{tr("Generation %L1, as printed").arg(generation() - 1),
                              tr("Generation %L1, as printed").arg(generation()),
                              tr("Generation %L1, as it should be").arg(generation())};
    for (std::size_t index = 0; index < captions.size(); ++index) {
        m_captions[index]->setText(captions[index]);
        m_boards[index]->setAccessibleName(captions[index]);
    }
    showCell(0);
}

void WrongCellBrowser::showCell(std::size_t index) {
    m_index = index;
    const std::vector<std::size_t>& wrong = m_check.wrongGenerations;
    Rect focus;
    Rect block;
    if (m_deviations.empty()) {
        m_explanation->setText(tr("This board follows from the one before."));
    } else {
        const Deviation& deviation = m_deviations[index];
        const WrongCell cell = explained(deviation, *m_log, m_check.assignment, generation());
        const QString place = tr("%1 (wrong cell %L2 of %L3 on this board)")
                                  .arg(wrongPlaceText(cell))
                                  .arg(index + 1)
                                  .arg(m_deviations.size());
        m_explanation->setText(std::ranges::binary_search(wrong, generation())
                                   ? place + u'\n' + wrongCellText(cell, m_log->hasColors)
                                   : possibleMutationText(cell));
        focus = Rect::ofSize(deviation.place, 1, 1);
        block = Rect::ofSize(deviation.place - Point{1, 1}, 3, 3);
    }
    const Rect area = m_check.assignment.area();
    m_boards[0]->setContent({m_log->boards[generation() - 1], area, {}, block});
    m_boards[1]->setContent({m_log->boards[generation()], area, m_marked, focus});
    m_boards[2]->setContent({m_right, area, m_marked, focus});
    m_previous->setEnabled(index > 0 || (!wrong.empty() && wrong.front() < generation()));
    m_next->setEnabled(index + 1 < m_deviations.size() || (!wrong.empty() && wrong.back() > generation()));
}

void WrongCellBrowser::goToNext() {
    if (m_index + 1 < m_deviations.size()) {
        showCell(m_index + 1);
    } else {
        m_generation->setValue(static_cast<int>(*std::ranges::upper_bound(m_check.wrongGenerations, generation())));
    }
}

void WrongCellBrowser::goToPrevious() {
    if (m_index > 0) {
        showCell(m_index - 1);
    } else {
        m_generation->setValue(
            static_cast<int>(*std::prev(std::ranges::lower_bound(m_check.wrongGenerations, generation()))));
        showCell(m_deviations.size() - 1);
    }
}

void WrongCellBrowser::pick(Point place) {
    if (const auto found = std::ranges::find(m_deviations, place, &Deviation::place); found != m_deviations.end()) {
        showCell(static_cast<std::size_t>(found - m_deviations.begin()));
    }
}

std::size_t WrongCellBrowser::generation() const {
    return static_cast<std::size_t>(m_generation->value());
}

} // namespace chromalife
