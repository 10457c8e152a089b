#include "app/preferences/PreferencesDialog.h"

#include "app/common/text/Language.h"
#include "app/preferences/KeyEditor.h"
#include "app/preferences/Preferences.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/widgets/Screen.h"

#include <QComboBox>
#include <QDir>
#include <QSettings>
#include <QSpinBox>

namespace chromalife {

PreferencesDialog::PreferencesDialog(const ActionRegistry& actions)
    : FormDialog(tr("Preferences"), &actions.window()), m_actions(actions), m_theme(new QComboBox),
      m_language(new QComboBox), m_memory(new QSpinBox), m_keys(new KeyEditor(actions)) {
    const Preferences stored = Preferences::load();
    m_theme->setObjectName("theme");
    m_theme->addItems({tr("System default"), tr("Light"), tr("Dark")});
    m_theme->setCurrentIndex(static_cast<int>(stored.theme));
    m_language->addItem(tr("System default"), QString{});
    for (const QString& code : availableLanguages()) {
        m_language->addItem(languageName(code), code);
    }
    m_language->setCurrentIndex(std::max(0, m_language->findData(stored.language)));
    m_memory->setObjectName("memory");
    m_memory->setRange(Preferences::leastMegabytes, Preferences::mostMegabytes);
    m_memory->setSingleStep(256);
    m_memory->setGroupSeparatorShown(true);
    m_memory->setValue(static_cast<int>(stored.memory / megabytes(1)));
    m_memory->setToolTip(tr("For running, rewinding and undo, in all tabs together"));

    addField(tr("&Theme:"), m_theme);
    addField(tr("&Language:"), m_language);
    addField(tr("&Memory in MB:"), m_memory);
    addField(tr("&Keys:"), m_keys);
    connect(m_language, &QComboBox::currentIndexChanged, this, &PreferencesDialog::check);
    connect(m_keys, &KeyEditor::changed, this, &PreferencesDialog::check);
    check();
    resizeWithinScreen(*this, {720, 620});
}

void PreferencesDialog::check() {
    if (!m_keys->conflict().isEmpty()) {
        showProblem(m_keys->conflict());
    } else if (m_language->currentData().toString() != Preferences::load().language) {
        showRemark(tr("The language changes the next time Chromalife starts."));
    } else {
        showRemark({});
    }
}

void PreferencesDialog::accept() {
    const Preferences chosen{static_cast<Theme>(m_theme->currentIndex()), m_language->currentData().toString(),
                             megabytes(m_memory->value())};
    // It shares what the two writers leave unwritten, and so learns of their failure.
    QSettings settings;
    chosen.save();
    storeKeys(m_keys->bindings(), m_actions);
    settings.sync();
    if (settings.status() == QSettings::AccessError) {
        showError(this, tr("The preferences were not saved, because %1 cannot be written.")
                            .arg(QDir::toNativeSeparators(settings.fileName())));
    }
    FormDialog::accept();
}

} // namespace chromalife
