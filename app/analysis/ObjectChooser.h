#pragma once

#include <QComboBox>

#include "core/rules/World.h"

namespace chromalife {

/// A choice among the library's still lifes, oscillators and spaceships, and objects taken from the board.
class ObjectChooser : public QComboBox {
    Q_OBJECT

public:
    /// It draws its objects in `color`.
    ObjectChooser(const QString& accessibleName, Color color);

    /// Lists the objects of this rule, and chooses the smallest spaceship.
    void offer(const Rule& rule);
    void addAndChoose(const QString& name, const Board& object);
    /// Empty if there is nothing to choose from.
    Board object() const { return currentData().value<Board>(); }

private:
    void insert(int row, const QString& name, const Board& object);

    Color m_color;
    Rule m_rule;
};

} // namespace chromalife
