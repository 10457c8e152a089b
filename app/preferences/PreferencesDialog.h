#pragma once

#include <QObject>

#include "app/ui/dialogs/FormDialog.h"

class QComboBox;
class QSpinBox;

namespace chromalife {

class ActionRegistry;
class KeyEditor;

/// Edits the stored preferences and keys; OK stores them.
class PreferencesDialog : public FormDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(const ActionRegistry& actions);

    void accept() override;

private:
    void check();

    const ActionRegistry& m_actions;
    QComboBox* m_theme;
    QComboBox* m_language;
    QSpinBox* m_memory;
    KeyEditor* m_keys;
};

} // namespace chromalife
