#pragma once

class QWidget;

namespace chromalife {

class SimulationController;

/// Asks how many generations make a step, and tells the controller.
void askForStepSize(SimulationController& controller, QWidget* parent);

} // namespace chromalife
