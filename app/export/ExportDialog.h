#pragma once

#include <QObject>

#include "app/export/ExportForm.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/jobs/BackgroundWork.h"

namespace chromalife {

class FilmPreview;

/// Chooses what to export and how, beside a preview. It asks for a file, and closes once that is written.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `suggestedPath` has no extension.
    ExportDialog(const ProjectState& state, QString suggestedPath, QWidget* parent);

    void accept() override;
    const QString& writtenPath() const { return m_writtenPath; }

private:
    void addPreview();
    void refresh();
    void record(const Scene& wanted);
    /// Keeps a film that is ready.
    void stopRecording();
    void showProgress(int percent);
    void showFilm();
    QString summary(const Film& film) const;
    QString timeSummary(const Film& film) const;
    /// It ends in the extension of an export format, which the user may have typed for another than the chosen one.
    QString choosePath();
    bool write(const QString& path);

    Description m_description;
    ExportForm m_fields;
    QString m_suggestedPath;
    QString m_writtenPath;
    std::optional<Scene> m_scene;       ///< The one that is being recorded, or has been.
    std::optional<Result<Film>> m_film; ///< Empty until then.
    FilmPreview* m_preview;
    BackgroundWork m_recording;
};

} // namespace chromalife
