#include "app/analysis/circuits/NumbersDialog.h"

#include <QSpinBox>

namespace chromalife {

std::optional<std::vector<int>> NumbersDialog::ask(QWidget* parent, const QString& title,
                                                   const std::vector<Field>& fields, const QString& remark) {
    NumbersDialog dialog{title, parent};
    std::vector<QSpinBox*> boxes;
    for (const Field& field : fields) {
        auto* box = boxes.emplace_back(new QSpinBox);
        box->setRange(field.least, field.most);
        box->setValue(field.value);
        dialog.addField(field.label, box);
    }
    boxes.front()->selectAll();
    dialog.showRemark(remark);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    std::vector<int> values(boxes.size());
    std::ranges::transform(boxes, values.begin(), &QSpinBox::value);
    return values;
}

} // namespace chromalife
