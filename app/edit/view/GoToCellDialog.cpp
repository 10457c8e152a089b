#include "app/edit/view/GoToCellDialog.h"

#include "app/common/text/Numbers.h"

#include <QLineEdit>

namespace chromalife {

GoToCellDialog::GoToCellDialog(Point start, const Rect& allowed, QWidget* parent)
    : FormDialog(tr("Go to Cell"), parent), m_allowed(allowed), m_x(new QLineEdit(localized(start.x))),
      m_y(new QLineEdit(localized(start.y))) {
    addField(tr("&Column (x):"), m_x);
    addField(tr("&Row (y):"), m_y);
    for (QLineEdit* field : {m_x, m_y}) {
        field->setMinimumWidth(fontMetrics().horizontalAdvance(localized(-coordinateLimit)) + 20);
        connect(field, &QLineEdit::textChanged, this, &GoToCellDialog::check);
    }
    m_x->selectAll();
    check();
}

std::optional<Point> GoToCellDialog::cell() const {
    bool hasX = false;
    bool hasY = false;
    const Point typed{QLocale{}.toLongLong(m_x->text(), &hasX), QLocale{}.toLongLong(m_y->text(), &hasY)};
    return hasX && hasY && m_allowed.contains(typed) ? std::optional{typed} : std::nullopt;
}

void GoToCellDialog::check() {
    if (cell()) {
        showRemark(tr("Columns count to the right, and rows downward."));
    } else {
        showProblem(tr("The column must be a whole number from %1 to %2, and the row from %3 to %4.")
                        .arg(localized(m_allowed.left), localized(m_allowed.right), localized(m_allowed.top),
                             localized(m_allowed.bottom)));
    }
}

} // namespace chromalife
