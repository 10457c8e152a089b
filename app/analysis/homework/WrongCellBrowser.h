#pragma once

#include <QWidget>

#include "core/analysis/homework/ProgramCheck.h"

class QLabel;
class QPushButton;
class QSpinBox;

namespace chromalife {

class MarkedBoard;

/// One step of a checked log: the board before, the printed one and the right one. It goes through the wrong cells.
class WrongCellBrowser : public QWidget {
    Q_OBJECT

public:
    WrongCellBrowser();

    /// Starts at the first wrong cell.
    void setCheck(std::shared_ptr<const ProgramLog> log, ProgramCheck check);

private:
    void showGeneration();
    void showCell(std::size_t index);
    void goToNext();
    void goToPrevious();
    void pick(Point place);
    std::size_t generation() const;

    std::shared_ptr<const ProgramLog> m_log;
    ProgramCheck m_check;
    std::vector<Deviation> m_deviations; ///< Of the generation shown.
    Board m_marked;
    Board m_right;
    std::size_t m_index = 0;

    std::array<MarkedBoard*, 3> m_boards{};
    std::array<QLabel*, 3> m_captions{};
    QLabel* m_explanation;
    QSpinBox* m_generation;
    QPushButton* m_previous;
    QPushButton* m_next;
};

} // namespace chromalife
