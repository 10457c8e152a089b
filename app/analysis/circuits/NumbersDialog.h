#pragma once

#include "app/ui/dialogs/FormDialog.h"

#include <optional>
#include <vector>

namespace chromalife {

/// Asks for a few whole numbers.
class NumbersDialog : public FormDialog {
    Q_OBJECT

public:
    struct Field {
        QString label;
        int value = 0;
        int least = 0;
        int most = 0;
    };

    /// The values in the order of the fields, or nothing if it is canceled.
    static std::optional<std::vector<int>> ask(QWidget* parent, const QString& title, const std::vector<Field>& fields,
                                               const QString& remark);

private:
    using FormDialog::FormDialog;
};

} // namespace chromalife
