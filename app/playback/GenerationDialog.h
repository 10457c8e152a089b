#pragma once

#include <QObject>

#include "app/ui/dialogs/FormDialog.h"
#include "core/base/Quantities.h"

namespace chromalife {

/// Asks for a generation, or a distance from `current`.
class GenerationDialog : public FormDialog {
    Q_OBJECT

public:
    enum class Purpose { GoTo, MoveEdit };

    GenerationDialog(Purpose purpose, Generation start, Generation current, QWidget* parent);

    Generation target() const { return m_target; }

private:
    void read(const QString& text);

    bool m_movesEdit;
    Generation m_start;
    Generation m_current;
    Generation m_target;
};

} // namespace chromalife
