#pragma once

#include "core/solver/Problem.h"

#include <QFrame>
#include <QPointer>
#include <QTimer>

class QAbstractButton;
class QHBoxLayout;
class QLabel;
class QSpinBox;

namespace chromalife {

class SolverSession;
class SolverSettings;

/// The settings, the state and the buttons of a search. It is hidden unless it has an open session.
class SolverBar : public QFrame {
    Q_OBJECT

public:
    SolverBar();

    /// The brush is what is being painted with, if anything. The session may be null.
    void showSession(SolverSession* session, std::optional<solver::Constraint> brush);

Q_SIGNALS:
    void brushChosen(std::optional<chromalife::solver::Constraint> brush);
    void settingsEdited();
    void returnWanted();
    /// A button was clicked, after which the keys should go to the board again.
    void clicked();

private:
    QHBoxLayout* makeSettingsRow();
    QHBoxLayout* makePaintRow();
    QHBoxLayout* makeResultRow();
    QAbstractButton* addButton(QHBoxLayout& row, QAbstractButton* button, const QString& text, const QString& tip,
                               const std::function<void()>& run);
    void showPainting(std::optional<solver::Constraint> brush);
    void showButtons();
    void showStatus();

    QPointer<SolverSession> m_session;
    QLabel* m_heading;
    SolverSettings* m_settings;
    QSpinBox* m_generation;
    QLabel* m_generationLabel;
    QList<std::pair<solver::Constraint, QAbstractButton*>> m_brushes;
    QAbstractButton* m_clearPaint = nullptr;
    QLabel* m_status;
    QAbstractButton* m_return = nullptr;
    QAbstractButton* m_stop = nullptr;
    QAbstractButton* m_retry = nullptr;
    QAbstractButton* m_widen = nullptr;
    QAbstractButton* m_previous = nullptr;
    QAbstractButton* m_another = nullptr;
    QAbstractButton* m_fewer = nullptr;
    QAbstractButton* m_accept = nullptr;
    QTimer m_ticker;
};

} // namespace chromalife
