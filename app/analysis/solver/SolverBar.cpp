#include "app/analysis/solver/SolverBar.h"

#include "app/analysis/solver/ConstraintPainting.h"
#include "app/analysis/solver/SolverSession.h"
#include "app/analysis/solver/SolverSettings.h"
#include "app/analysis/solver/SolverStatus.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PanelParts.h"
#include "app/ui/widgets/PlainText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace chromalife {

SolverBar::SolverBar()
    : m_heading(plainLabel()), m_settings(new SolverSettings), m_generation(new QSpinBox),
      m_generationLabel(plainLabel(tr("Show generation:"))), m_status(paragraphLabel(tr("The state of the search"))) {
    setObjectName("solver");
    setAccessibleName(tr("Solver"));
    setFrameShape(StyledPanel);
    // It must not widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 5, 5, 5);
    column->setSpacing(4);
    column->addLayout(makeSettingsRow());
    column->addLayout(makePaintRow());
    column->addLayout(makeResultRow());
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, &SolverBar::showStatus);
    hide();
}

QAbstractButton* SolverBar::addButton(QHBoxLayout& row, QAbstractButton* button, const QString& text,
                                      const QString& tip, const std::function<void()>& run) {
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QAbstractButton::clicked, this, [this, button, run] {
        const bool isByKey = button->hasFocus();
        if (m_session) {
            run();
        }
        if (!isByKey || !button->hasFocus()) {
            Q_EMIT clicked();
        }
    });
    row.addWidget(button);
    return button;
}

QHBoxLayout* SolverBar::makeSettingsRow() {
    QFont bold;
    bold.setBold(true);
    m_heading->setFont(bold);
    connect(m_settings, &SolverSettings::edited, this, [this](const solver::Request& request) {
        if (m_session && m_session->isOpen()) {
            m_session->setRequest(request);
            Q_EMIT settingsEdited();
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_heading);
    row->addWidget(m_settings);
    row->addStretch();
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAutoRaise(true);
    addButton(*row, close, tr("Close the solver"), tr("Close the solver"), [this] { m_session->close(); });
    return row;
}

QHBoxLayout* SolverBar::makePaintRow() {
    using solver::Constraint;
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Paint:")));
    for (const auto& [constraint, text, tip] :
         {std::tuple{Constraint::Alive, tr("Alive"), tr("Paint cells that must be alive in the shown generation")},
          std::tuple{Constraint::Dead, tr("Dead"), tr("Paint cells that must be dead in the shown generation")},
          std::tuple{Constraint::Free, tr("Free"), tr("Paint cells that may be either, whatever is drawn there")}}) {
        auto* button = new QToolButton;
        button->setIcon(constraintIcon(constraint));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setCheckable(true);
        button->setAutoRaise(true);
        addButton(*row, button, text, tip, [this, button, brush = constraint] {
            Q_EMIT brushChosen(button->isChecked() ? std::optional{brush} : std::nullopt);
        });
        m_brushes.push_back({constraint, button});
    }
    auto* clear = new QToolButton;
    clear->setIcon(themedIcon("clear"));
    clear->setAutoRaise(true);
    m_clearPaint = addButton(*row, clear, tr("Clear Paint"), tr("Take the paint off all generations"),
                             [this] { m_session->clearPaint(); });
    m_generationLabel->setContentsMargins(12, 0, 0, 0);
    m_generation->setAccessibleName(tr("Shown generation"));
    m_generation->setToolTip(tr("The generation to look at and to paint in. The board’s own is 0."));
    m_generation->setWrapping(true);
    m_generation->setMinimumWidth(5 * fontMetrics().horizontalAdvance('0') + 8);
    connect(m_generation, &QSpinBox::valueChanged, this, [this](int generation) {
        if (m_session) {
            m_session->showGeneration(generation);
        }
    });
    row->addWidget(m_generationLabel);
    row->addWidget(m_generation);
    row->addStretch();
    row->addWidget(m_settings->symmetryChoice());
    return row;
}

QHBoxLayout* SolverBar::makeResultRow() {
    auto* row = new QHBoxLayout;
    m_status->setObjectName("solverStatus");
    m_status->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    // So that the board keeps its size as the text changes.
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    row->addWidget(m_status, 1);
    const auto add = [&](const QString& text, const QString& tip, const std::function<void()>& run) {
        return addButton(*row, new QPushButton, text, tip, run);
    };
    m_return =
        add(tr("Go Back"), tr("Show the generation that the search is about"), [this] { Q_EMIT returnWanted(); });
    m_stop = add(tr("Stop"), tr("Stop the search (Esc)"), [this] { m_session->stop(); });
    m_retry = add(tr("Search Again"), {}, [this] { m_session->retry(); });
    m_widen = add(tr("Widen"), tr("Search again with more room"), [this] {
        m_session->widen();
        Q_EMIT settingsEdited();
    });
    auto* previous = new QToolButton;
    previous->setArrowType(Qt::LeftArrow);
    m_previous = addButton(*row, previous, tr("Previous result"), tr("Previous result"),
                           [this] { m_session->choosePrevious(); });
    m_another = add(tr("Another"), tr("A result that is no earlier one moved, turned or in another phase"),
                    [this] { m_session->chooseAnother(); });
    m_fewer = add(tr("Fewer Cells"), tr("Keep improving until stopped, or until it is proved minimal"),
                  [this] { m_session->findFewer(); });
    m_accept = add(tr("Accept"), tr("Put the result on the board"), [this] { m_session->accept(); });
    QFont bold;
    bold.setBold(true);
    m_accept->setFont(bold);
    return row;
}

void SolverBar::showSession(SolverSession* session, std::optional<solver::Constraint> brush) {
    m_session = session && session->isOpen() ? session : nullptr;
    if (!m_session || !m_session->isSearching()) {
        m_ticker.stop();
    } else if (!m_ticker.isActive()) {
        m_ticker.start();
    }
    if (m_session) {
        m_heading->setText(SolverStatus::headingOf(m_session->request()));
        m_settings->showRequest(m_session->request());
        showPainting(brush);
        showButtons();
        showStatus();
    }
    setVisible(m_session != nullptr);
}

void SolverBar::showPainting(std::optional<solver::Constraint> brush) {
    const solver::Request& request = m_session->request();
    const QSignalBlocker blocker{m_generation};
    m_generation->setRange(request.firstGeneration(), request.lastGeneration());
    if (m_generation->value() != m_session->shownGeneration()) {
        m_generation->setValue(m_session->shownGeneration());
    }
    m_generation->setVisible(request.firstGeneration() != request.lastGeneration());
    m_generationLabel->setVisible(!m_generation->isHidden());
    for (const auto& [constraint, button] : std::as_const(m_brushes)) {
        button->setChecked(brush == constraint);
        button->setEnabled(m_session->isInSight() && !m_session->refusal());
    }
    m_clearPaint->setEnabled(!request.painted.empty());
}

void SolverBar::showButtons() {
    using solver::Outcome;
    using Task = SolverSession::Task;
    const SolverSession::Findings& findings = m_session->findings();
    const bool hasResult = m_session->result() != nullptr && m_session->isInSight();
    const bool isExhausted = findings.outcome == Outcome::None;
    const bool isMinimal = findings.task == Task::Fewer && findings.outcome == Outcome::Found;
    m_return->setVisible(!m_session->isInSight());
    m_stop->setVisible(m_session->isSearching());
    m_retry->setVisible(findings.results.empty() && findings.outcome && !isExhausted);
    m_widen->setVisible(isExhausted && solver::widened(m_session->request()));
    m_previous->setVisible(hasResult && findings.results.size() > 1);
    m_previous->setEnabled(findings.chosen > 0);
    m_another->setVisible(hasResult && !isExhausted);
    m_fewer->setVisible(hasResult);
    m_fewer->setEnabled(!isMinimal);
    m_accept->setVisible(hasResult);
}

void SolverBar::showStatus() {
    if (m_session) {
        m_status->setText(SolverStatus::of(*m_session));
    }
}

} // namespace chromalife
