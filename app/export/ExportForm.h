#pragma once

#include <QObject>

#include "core/export/Export.h"
#include "core/project/ProjectState.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;
class QWidget;

namespace chromalife {

/// The fields of the export dialog. It shows only those that the chosen format uses.
class ExportForm : public QObject {
    Q_OBJECT

public:
    using FieldAdder = std::function<void(const QString& label, QWidget* field)>;

    /// `addField` adds a row to `form`. It starts from the choices of the last export.
    ExportForm(ProjectState state, QFormLayout& form, FieldAdder addField);

    ExportOptions options() const;
    /// Empty if the first generation is not one.
    std::optional<Scene> scene() const;
    QString formatName() const;

    void setFormat(ExportFormat format);
    /// What an empty field for the first generation stands for.
    void showFirstGeneration(Generation generation);
    void remember() const;

Q_SIGNALS:
    void changed();

private:
    void addPictureFields(const ExportOptions& last);
    void addTimeFields(const ExportOptions& last);
    QSpinBox* addNumber(const QString& label, int least, int most, int value);
    /// Its lowest value, `belowLeast`, leaves the choice to the export.
    QDoubleSpinBox* addSeconds(const QString& label, double belowLeast, double most);
    QComboBox* addChoice(const QString& label, const QStringList& choices, int index);
    QCheckBox* addSwitch(const QString& label, bool isOn);
    ExportFormat format() const;
    void chooseBackdrop();
    void showBackdrop();
    void update();

    ProjectState m_state;
    QFormLayout& m_form;
    FieldAdder m_addField;
    Color m_backdrop;
    QComboBox* m_format = nullptr;
    QComboBox* m_area = nullptr;
    QSpinBox* m_margin = nullptr;
    QComboBox* m_size = nullptr;
    QSpinBox* m_cell = nullptr;
    QSpinBox* m_fit = nullptr;
    QComboBox* m_background = nullptr;
    QCheckBox* m_gridLines = nullptr;
    QCheckBox* m_labels = nullptr;
    QCheckBox* m_trails = nullptr;
    QLineEdit* m_first = nullptr;
    QComboBox* m_direction = nullptr;
    QDoubleSpinBox* m_hold = nullptr;
    QDoubleSpinBox* m_seconds = nullptr;
    QSpinBox* m_frames = nullptr;
    QSpinBox* m_step = nullptr;
    QSpinBox* m_rate = nullptr;
};

} // namespace chromalife
