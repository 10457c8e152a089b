#include "app/export/ExportForm.h"

#include "app/common/text/GenerationText.h"
#include "app/common/text/Numbers.h"
#include "app/export/ExportSettings.h"
#include "app/export/LabelDrawing.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/export/Playback.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace chromalife {
namespace {

/// The rows of the list of backgrounds.
enum class BackgroundRow { Dark, Paper, Chosen, Transparent };

constexpr std::array<PixelSize, 3> exactSizes{{{1080, 1080}, {1080, 1920}, {1920, 1080}}};

/// The lowest value of a field leaves the choice to the export.
template <typename SpinBox>
auto chosenValue(const SpinBox& box) {
    return box.value() == box.minimum() ? std::nullopt : std::optional{box.value()};
}

BackgroundRow backgroundRowOf(const ExportOptions& options) {
    if (options.isTransparent || options.style.backdrop) {
        return options.isTransparent ? BackgroundRow::Transparent : BackgroundRow::Chosen;
    }
    return options.style.isPaper() ? BackgroundRow::Paper : BackgroundRow::Dark;
}

} // namespace

ExportForm::ExportForm(ProjectState state, QFormLayout& form, FieldAdder addField)
    : m_state(std::move(state)), m_form(form), m_addField(std::move(addField)) {
    const ExportOptions last = rememberedExportOptions();
    addPictureFields(last);
    addTimeFields(last);
    update();
}

void ExportForm::addPictureFields(const ExportOptions& last) {
    m_format = addChoice(tr("&Format:"),
                         {tr("PNG picture"), tr("SVG drawing"), tr("Animated GIF"), tr("MP4 video"), tr("WebM video")},
                         static_cast<int>(last.format));
    m_area = addChoice(tr("&Area:"), {tr("Whole board"), tr("Selection")}, m_state.selection.isEmpty() ? 0 : 1);
    m_area->setEnabled(!m_state.selection.isEmpty());
    m_area->setToolTip(tr("To export only a part of the board, select it first."));
    m_margin = addNumber(tr("&Margin in cells:"), 0, ExportOptions::maxMargin, last.margin);
    const auto* lastSize = std::ranges::find(exactSizes, last.size.value_or(PixelSize{}));
    m_size =
        addChoice(tr("Si&ze:"),
                  {tr("As the pattern"), tr("1080 × 1080, square"), tr("1080 × 1920, tall"), tr("1920 × 1080, wide")},
                  lastSize == exactSizes.end() ? 0 : 1 + static_cast<int>(lastSize - exactSizes.begin()));
    m_cell = addNumber(tr("&Cell size in pixels:"), 0, ExportOptions::maxCellPixels, 0);
    m_cell->setSpecialValueText(tr("To fit"));
    m_fit =
        addNumber(tr("Fit &within pixels:"), ExportOptions::minFitPixels, ExportOptions::maxFitPixels, last.fitPixels);
    m_fit->setSingleStep(64);
    m_background = addChoice(tr("&Background:"), {tr("Dark"), tr("Paper"), tr("Color…"), tr("Transparent")},
                             static_cast<int>(backgroundRowOf(last)));
    m_backdrop = last.style.backdrop.value_or(Color{});
    showBackdrop();
    connect(m_background, &QComboBox::activated, this, &ExportForm::chooseBackdrop);
    m_gridLines = addSwitch(tr("Grid &lines"), last.style.hasGridLines);
    // Players scale a video, which blurs the lines and dims small cells by almost half.
    connect(m_format, &QComboBox::activated, this, [this, wasVideo = isVideo(last.format)]() mutable {
        if (!wasVideo && isVideo(format())) {
            m_gridLines->setChecked(false);
        }
        wasVideo = isVideo(format());
    });
    m_labels = addSwitch(tr("Lab&els"), exportsLabels());
    m_trails = addSwitch(tr("&Trails"), false);
    m_trails->setToolTip(tr("Cells fade out over a few frames."));
}

void ExportForm::addTimeFields(const ExportOptions& last) {
    m_first = new QLineEdit;
    showFirstGeneration(m_state.shown.generation);
    m_addField(tr("From &generation:"), m_first);
    connect(m_first, &QLineEdit::textChanged, this, &ExportForm::update);
    m_direction =
        addChoice(tr("Pla&y:"), {tr("As a loop"), tr("Forward"), tr("Forward and back"), tr("In reverse")}, 0);
    m_direction->setToolTip(tr("A loop plays forward if the pattern repeats, and otherwise forward and back."));
    m_hold = addSeconds(tr("&Hold the ends:"), -0.5, ExportOptions::maxHoldSeconds);
    m_seconds = addSeconds(tr("&Duration:"), 0, ExportOptions::maxSeconds);
    m_frames = addNumber(tr("F&rames:"), 0, Scene::maxFrames, 0);
    m_frames->setSpecialValueText(tr("Automatic"));
    m_frames->setToolTip(tr("Automatic is one seamless loop if the pattern repeats, and otherwise 100 frames or as "
                            "many as fit the duration."));
    m_step = addNumber(tr("Generations &per frame:"), 1, 1'000'000'000, 1);
    m_rate = addNumber(tr("Frames per sec&ond:"), 1, ExportOptions::maxFramesPerSecond, last.framesPerSecond);
}

QSpinBox* ExportForm::addNumber(const QString& label, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setGroupSeparatorShown(true);
    m_addField(label, box);
    connect(box, &QSpinBox::valueChanged, this, &ExportForm::update);
    return box;
}

QDoubleSpinBox* ExportForm::addSeconds(const QString& label, double belowLeast, double most) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(1);
    box->setSingleStep(0.5);
    box->setRange(belowLeast, most);
    box->setValue(belowLeast);
    //: Seconds, after a number.
    box->setSuffix(tr(" s"));
    box->setSpecialValueText(tr("Automatic"));
    m_addField(label, box);
    connect(box, &QDoubleSpinBox::valueChanged, this, &ExportForm::update);
    return box;
}

QComboBox* ExportForm::addChoice(const QString& label, const QStringList& choices, int index) {
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setCurrentIndex(index);
    m_addField(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &ExportForm::update);
    return box;
}

QCheckBox* ExportForm::addSwitch(const QString& label, bool isOn) {
    auto* box = new QCheckBox(label);
    box->setAccessibleName(QString{label}.remove('&'));
    box->setChecked(isOn);
    m_form.addRow(QString{}, box);
    connect(box, &QCheckBox::toggled, this, &ExportForm::update);
    return box;
}

ExportFormat ExportForm::format() const {
    return static_cast<ExportFormat>(m_format->currentIndex());
}

QString ExportForm::formatName() const {
    return m_format->currentText();
}

void ExportForm::setFormat(ExportFormat format) {
    m_format->setCurrentIndex(static_cast<int>(format));
}

void ExportForm::showFirstGeneration(Generation generation) {
    m_first->setPlaceholderText(localized(generation));
}

void ExportForm::chooseBackdrop() {
    if (static_cast<BackgroundRow>(m_background->currentIndex()) != BackgroundRow::Chosen) {
        return;
    }
    if (const QColor color = QColorDialog::getColor(toQColor(m_backdrop), m_background); color.isValid()) {
        m_backdrop = toColor(color);
        showBackdrop();
        update();
    }
}

void ExportForm::showBackdrop() {
    m_background->setItemData(static_cast<int>(BackgroundRow::Chosen), toQColor(m_backdrop), Qt::DecorationRole);
}

void ExportForm::update() {
    const bool moves = isAnimated(format());
    const bool hasExactSize = m_size->currentIndex() != 0 && format() != ExportFormat::Svg;
    m_form.setRowVisible(m_margin, m_area->currentIndex() == 0 && !m_state.shown.grid.isFinite());
    m_form.setRowVisible(m_size, format() != ExportFormat::Svg);
    m_form.setRowVisible(m_fit, !hasExactSize);
    m_form.setRowVisible(m_labels, !m_state.project.labels().empty());
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_trails, m_direction, m_hold, m_seconds, m_frames, m_step, m_rate}) {
        m_form.setRowVisible(field, moves);
    }
    m_fit->setEnabled(!chosenValue(*m_cell));
    m_seconds->setEnabled(!chosenValue(*m_frames));
    Q_EMIT changed();
}

ExportOptions ExportForm::options() const {
    const auto background = static_cast<BackgroundRow>(m_background->currentIndex());
    ExportOptions options{
        .format = format(),
        .cellPixels = chosenValue(*m_cell),
        .fitPixels = m_fit->value(),
        .margin = m_margin->value(),
        .style = {background == BackgroundRow::Paper ? Look::Paper : Look::Dark, m_gridLines->isChecked()},
        .framesPerSecond = m_rate->value(),
        .isTransparent = background == BackgroundRow::Transparent,
        .direction = static_cast<Direction>(m_direction->currentIndex())};
    if (background == BackgroundRow::Chosen) {
        options.style = withBackdrop(options.style, m_backdrop);
    }
    if (m_size->currentIndex() != 0) {
        options.size = exactSizes.at(m_size->currentIndex() - 1);
    }
    if (const std::optional<double> hold = chosenValue(*m_hold)) {
        options.holdSeconds = std::max(0.0, *hold);
    }
    if (!chosenValue(*m_frames) && (chosenValue(*m_seconds) || isVideo(format()))) {
        options.seconds =
            std::max(ExportOptions::minSeconds, chosenValue(*m_seconds).value_or(ExportOptions::usualVideoSeconds));
    }
    return withLabels(options, m_labels->isChecked() ? m_state.project.labels() : Labels{});
}

std::optional<Scene> ExportForm::scene() const {
    Scene scene{m_state.project.timeline(), m_state.shown,
                m_area->currentIndex() == 0 ? Board{} : m_state.selection.mask};
    if (isAnimated(format())) {
        scene.frames = chosenValue(*m_frames);
        scene.step = m_step->value();
        scene.trailFrames = m_trails->isChecked() ? Scene::usualTrailFrames : 0;
        scene = fittedToDuration(scene, options());
    }
    if (!m_first->text().trimmed().isEmpty()) {
        const auto first = parseGeneration(m_first->text(), m_state.shown.generation);
        if (!first) {
            return std::nullopt;
        }
        scene.first = *first;
    }
    return scene;
}

void ExportForm::remember() const {
    rememberExportOptions(options());
    setExportsLabels(m_labels->isChecked());
}

} // namespace chromalife
