#pragma once

#include "app/canvas/tools/Tools.h"
#include "core/solver/Problem.h"

class QIcon;
class QPainter;
class QRectF;

// Painting cells as must be alive, must be dead or free.
namespace chromalife {

/// `paint` gets the places of each part of a stroke, and whether the paint is to come off them.
ToolInfo constraintTool(std::function<void(const Board& places, bool isErasing)> paint);

/// The signs differ in shape as well as in color.
void paintConstraintSign(QPainter& painter, const QRectF& cell, solver::Constraint constraint);
QIcon constraintIcon(solver::Constraint constraint);

} // namespace chromalife
