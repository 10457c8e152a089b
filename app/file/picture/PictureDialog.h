#pragma once

#include <QTimer>

#include "app/file/picture/DecodedPicture.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/jobs/BackgroundWork.h"

class QComboBox;
class QPushButton;
class QSpinBox;

namespace chromalife {

/// Turns a picture into a board, with a preview that follows every change and can play.
class PictureDialog : public FormDialog {
    Q_OBJECT

public:
    PictureDialog(DecodedPicture picture, QWidget* parent);

    /// Waits for the board, if that is still being made.
    void accept() override;

    /// At generation 0, however far the preview has played.
    const World& world() const { return m_world; }

private:
    void addPreview();
    void addOptions();
    PictureOptions options() const;
    void showOptions(const PictureOptions& options);
    /// Adds it to the list if need be.
    void selectBackground(std::optional<Color> color);
    void chooseBackground(int index);
    void convert();
    void setPlaying(bool isPlaying);
    void playOn();
    void showPreview(const World& world);

    DecodedPicture m_picture;
    World m_world;
    World m_previewed;
    bool m_hasWorld = false; ///< Whether m_world follows from the options as they are.
    QLabel* m_preview;
    QPushButton* m_play;
    QComboBox* m_style;
    QSpinBox* m_width;
    QSpinBox* m_margin;
    QComboBox* m_backgrounds;
    QSpinBox* m_tolerance;
    std::optional<Color> m_background;
    QTimer m_frames;
    BackgroundWork m_work;
};

} // namespace chromalife
