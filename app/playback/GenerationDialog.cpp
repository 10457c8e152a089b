#include "app/playback/GenerationDialog.h"

#include "app/common/text/GenerationText.h"
#include "app/common/text/Numbers.h"

#include <QLineEdit>

namespace chromalife {

GenerationDialog::GenerationDialog(Purpose purpose, Generation start, Generation current, QWidget* parent)
    : FormDialog(purpose == Purpose::MoveEdit ? tr("Move Edit") : tr("Go to Generation"), parent),
      m_movesEdit(purpose == Purpose::MoveEdit), m_start(start), m_current(current), m_target(current) {
    auto* field = new QLineEdit(QString::number(current.number()));
    field->setMinimumWidth(36 * fontMetrics().averageCharWidth());
    field->selectAll();
    addField(tr("&Generation:"), field);
    field->setFocus();
    setAcceptText(m_movesEdit ? tr("Move") : tr("Go"));
    connect(field, &QLineEdit::textChanged, this, &GenerationDialog::read);
    read(field->text());
}

void GenerationDialog::read(const QString& text) {
    const QString help = tr("Type a generation such as 437, 1e6 or 2^20, or a distance such as +100 or -5.");
    const auto parsed = parseGeneration(text, m_current);
    if (!parsed) {
        switch (parsed.error()) {
        case GenerationProblem::NotANumber: showProblem(help); break;
        case GenerationProblem::NotWhole: showProblem(tr("A generation is a whole number.")); break;
        case GenerationProblem::TooLarge: showProblem(tr("The last generation is 2^62.")); break;
        }
        return;
    }
    m_target = std::max(*parsed, m_start);
    if (m_movesEdit && m_target != m_current) {
        showRemark((m_target == m_start ? tr("The edit becomes part of the starting board, at generation %1.")
                                        : tr("Moves the edit to generation %1."))
                       .arg(localized(m_target)));
    } else if (*parsed < m_start) {
        showRemark(tr("Goes to generation %1, where this pattern’s history starts.").arg(localized(m_start)));
    } else {
        showRemark(m_target == m_current ? help : tr("Goes to generation %1.").arg(localized(m_target)));
    }
}

} // namespace chromalife
