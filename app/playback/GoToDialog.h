#pragma once

#include <QObject>

#include "app/ui/dialogs/FormDialog.h"
#include "core/base/Quantities.h"

namespace chromalife {

class GoToDialog : public FormDialog {
    Q_OBJECT

public:
    GoToDialog(Generation start, Generation current, QWidget* parent);

    Generation target() const { return m_target; }

private:
    void read(const QString& text);

    Generation m_start;
    Generation m_current;
    Generation m_target;
};

} // namespace chromalife
