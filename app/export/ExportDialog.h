#pragma once

#include <QObject>

#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/jobs/BackgroundWork.h"
#include "core/export/Export.h"
#include "core/project/ProjectState.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace chromalife {

class FilmPreview;

/// Chooses what to export and how, beside a preview. It asks for a file, and closes once that is written.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `suggestedPath` has no extension.
    ExportDialog(ProjectState state, QString suggestedPath, QWidget* parent);

    void accept() override;
    const QString& writtenPath() const { return m_writtenPath; }

private:
    void addFields(const ExportOptions& options);
    void addPreview();
    QSpinBox* addNumber(const QString& label, int least, int most, int value);
    QComboBox* addChoice(const QString& label, const QStringList& choices, int index);
    QCheckBox* addSwitch(const QString& label, bool isOn);

    ExportOptions options() const;
    /// Empty if the first generation is not one.
    std::optional<Scene> scene() const;

    void refresh();
    void enableFields();
    void record(const Scene& wanted);
    /// Keeps a film that is ready.
    void stopRecording();
    void showProgress(int percent);
    void showFilm();
    QString summary(const Film& film) const;
    /// It ends in the extension of an export format, which the user may have typed for another than the chosen one.
    QString choosePath();
    bool write(const QString& path);

    ProjectState m_state;
    QString m_suggestedPath;
    QString m_writtenPath;
    std::optional<Scene> m_scene;       ///< The one that is being recorded, or has been.
    std::optional<Result<Film>> m_film; ///< Empty until then.
    FilmPreview* m_preview;
    QComboBox* m_format = nullptr;
    QComboBox* m_area = nullptr;
    QSpinBox* m_margin = nullptr;
    QSpinBox* m_cell = nullptr;
    QSpinBox* m_fit = nullptr;
    QComboBox* m_look = nullptr;
    QCheckBox* m_gridLines = nullptr;
    QCheckBox* m_labels = nullptr;
    QLineEdit* m_first = nullptr;
    QSpinBox* m_frames = nullptr;
    QSpinBox* m_step = nullptr;
    QSpinBox* m_rate = nullptr;
    BackgroundWork m_recording;
};

} // namespace chromalife
