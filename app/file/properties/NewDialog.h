#pragma once

#include <QObject>

#include "app/ui/dialogs/FormDialog.h"
#include "core/rules/World.h"

class QRadioButton;
class QSpinBox;

namespace chromalife {

/// An empty Petri dish of the size last chosen, with a seed of its own.
World newPetriDish();

/// Chooses between a Petri dish and an open plane.
class NewDialog : public FormDialog {
    Q_OBJECT

public:
    explicit NewDialog(QWidget* parent);

    World world() const;
    void accept() override;

private:
    QRadioButton* m_dish;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace chromalife
