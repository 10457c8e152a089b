#include "app/file/picture/PictureDialog.h"

#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/engine/Engine.h"
#include "core/formats/Limits.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace chromalife {
namespace {

constexpr QSize picturePreviewSize{500, 356};
constexpr std::chrono::milliseconds pictureFrameTime{66};
/// A small picture can be enlarged to this.
constexpr int widestEnlargement = 2000;
constexpr int widestMargin = 1000;

QSpinBox* pictureNumberField(const char* name, int least, int most, const QString& suffix) {
    auto* field = new QSpinBox;
    field->setObjectName(QLatin1String{name});
    field->setRange(least, most);
    field->setSuffix(suffix);
    return field;
}

} // namespace

PictureDialog::PictureDialog(DecodedPicture picture, QWidget* parent)
    : FormDialog(tr("Import Picture"), parent), m_picture(std::move(picture)), m_preview(new QLabel),
      m_play(new QPushButton(themedIcon("play"), tr("&Play"))), m_style(new QComboBox),
      m_width(pictureNumberField("width", 1, std::max(m_picture.bitmap().width, widestEnlargement), tr(" cells"))),
      m_margin(pictureNumberField("margin", 0, widestMargin, tr(" cells"))), m_backgrounds(new QComboBox),
      m_tolerance(pictureNumberField("tolerance", 0, 100, tr("%"))) {
    addPreview();
    addOptions();
    setAcceptText(tr("Import"));
    connect(&m_work, &BackgroundWork::ranOutOfMemory, this, [this] {
        m_play->setChecked(false);
        if (!m_hasWorld) {
            showProblem(errorText({ErrorKind::OutOfMemory, 0, {}}));
        }
    });
    showOptions(m_picture.suggestedOptions());
    m_style->setFocus();
}

void PictureDialog::addPreview() {
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setMinimumSize(picturePreviewSize);
    m_play->setObjectName("play");
    m_play->setCheckable(true);
    m_play->setAutoDefault(false);
    auto* exact = new QPushButton(tr("One &Cell a Pixel"));
    exact->setObjectName("exact");
    exact->setAutoDefault(false);
    exact->setToolTip(tr("For a board that was saved as a picture: black is dead, and nothing is scaled"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_play);
    buttons->addStretch();
    buttons->addWidget(exact);
    form().addRow(m_preview);
    form().addRow(buttons);
    connect(m_play, &QPushButton::toggled, this, &PictureDialog::setPlaying);
    connect(exact, &QPushButton::clicked, this, [this] { showOptions(exactPictureOptions(m_picture.bitmap())); });
    connect(&m_frames, &QTimer::timeout, this, &PictureDialog::playOn);
}

void PictureDialog::addOptions() {
    m_style->setObjectName("style");
    // In the order of PictureStyle.
    m_style->addItems({tr("Solid"), tr("Outline"), tr("Dithered, which lives longest")});
    m_backgrounds->setObjectName("background");
    m_backgrounds->addItems({tr("None, or transparent"), tr("Other…")});
    selectBackground(Color::dead());
    selectBackground(Color::white());
    m_tolerance->setToolTip(tr("How far a color may differ from the background and still count as background"));
    addField(tr("&Style:"), m_style);
    addField(tr("&Width:"), m_width);
    addField(tr("&Margin:"), m_margin);
    addField(tr("&Background:"), m_backgrounds);
    addField(tr("&Tolerance:"), m_tolerance);
    connect(m_style, &QComboBox::currentIndexChanged, this, &PictureDialog::convert);
    connect(m_backgrounds, &QComboBox::activated, this, &PictureDialog::chooseBackground);
    for (const QSpinBox* field : {m_width, m_margin, m_tolerance}) {
        connect(field, &QSpinBox::valueChanged, this, &PictureDialog::convert);
    }
}

PictureOptions PictureDialog::options() const {
    return {m_background, qRound(m_tolerance->value() * 2.55), m_width->value(), m_margin->value(),
            static_cast<PictureStyle>(m_style->currentIndex())};
}

void PictureDialog::showOptions(const PictureOptions& options) {
    selectBackground(options.background);
    m_style->setCurrentIndex(static_cast<int>(options.style));
    m_width->setValue(options.width);
    m_margin->setValue(options.margin);
    m_tolerance->setValue(qRound(options.tolerance / 2.55));
    convert();
}

void PictureDialog::selectBackground(std::optional<Color> color) {
    if (color && m_backgrounds->findData(color->rgb()) < 0) {
        QPixmap swatch{16, 16};
        swatch.fill(toQColor(*color));
        const QString other = *color == Color::white() ? tr("White") : toQColor(*color).name();
        m_backgrounds->insertItem(m_backgrounds->count() - 1, swatch, color->isAlive() ? other : tr("Black"),
                                  color->rgb());
    }
    m_background = color;
    m_backgrounds->setCurrentIndex(color ? m_backgrounds->findData(color->rgb()) : 0);
    m_tolerance->setEnabled(color.has_value());
}

void PictureDialog::chooseBackground(int index) {
    if (index == m_backgrounds->count() - 1) {
        const QColor color = QColorDialog::getColor(toQColor(m_background.value_or(Color::white())), this);
        selectBackground(color.isValid() ? toColor(color) : m_background);
    } else {
        selectBackground(index == 0 ? std::nullopt
                                    : std::optional{Color::fromRgb(m_backgrounds->itemData(index).toUInt())});
    }
    convert();
}

void PictureDialog::convert() {
    const PictureOptions chosen = options();
    m_hasWorld = false;
    if (!limits::fitsPicture(chosen.width, heightInCells(m_picture.bitmap(), chosen.width))) {
        m_work.cancel();
        showProblem(tr("At this width the board would have too many cells."));
        return;
    }
    m_work.start(
        [picture = m_picture, chosen](const Job& job) { return boardOfPicture(picture.bitmap(), chosen, job); },
        [this](World made) {
            m_world = std::move(made);
            m_hasWorld = true;
            showPreview(m_world);
        });
}

void PictureDialog::accept() {
    m_frames.stop();
    m_work.waitUntilDone();
    if (m_hasWorld) {
        FormDialog::accept();
    }
}

void PictureDialog::setPlaying(bool isPlaying) {
    m_play->setIcon(isPlaying ? themedIcon("pause") : themedIcon("play"));
    m_play->setText(isPlaying ? tr("Sto&p") : tr("&Play"));
    if (isPlaying) {
        m_frames.start(pictureFrameTime);
        return;
    }
    m_frames.stop();
    if (m_hasWorld) {
        m_work.cancel();
        showPreview(m_world);
    }
}

void PictureDialog::playOn() {
    if (m_hasWorld && !m_work.isBusy()) {
        m_work.start([world = m_previewed](const Job& /*job*/) { return advanced(world, 1); },
                     [this](const World& next) { showPreview(next); });
    }
}

void PictureDialog::showPreview(const World& world) {
    m_previewed = world;
    const Camera camera =
        Camera::fitting(world.grid.area(), {qRound(picturePreviewSize.width() * devicePixelRatio()),
                                            qRound(picturePreviewSize.height() * devicePixelRatio())});
    Renderer renderer;
    QImage image = drawnImage(renderer, world.board, camera, {}, world.grid.area());
    image.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(QPixmap::fromImage(image));
    const QString size = tr("A board of %1 × %2.").arg(localized(world.grid.width), localized(world.grid.height));
    const QString cells = localized(world.board.population());
    showRemark(size + ' ' +
               (world.generation == Generation{}
                    ? tr("Live cells: %1.").arg(cells)
                    : tr("Live cells at generation %1: %2.").arg(localized(world.generation), cells)));
}

} // namespace chromalife
