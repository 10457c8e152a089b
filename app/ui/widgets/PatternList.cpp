#include "app/ui/widgets/PatternList.h"

#include "app/common/text/ErrorText.h"
#include "app/ui/widgets/BoardImage.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace chromalife {
namespace {

constexpr int margin = 3;
constexpr int gap = 8;

QColor faded(QColor color) {
    color.setAlphaF(0.68F);
    return color;
}

} // namespace

class PatternList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PatternList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        const QSize picture = m_list.m_thumbnailSize;
        return {2 * picture.width(), std::max(picture.height(), 2 * option.fontMetrics.height()) + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto row = index.data(patternRowRole).value<PatternRow>();
        const auto placed = [&](const QRect& rect) { return QStyle::visualRect(option.direction, option.rect, rect); };
        m_list.style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, &m_list);
        const QRect inner = option.rect.adjusted(margin, margin, -gap, -margin);
        const QRect picture = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, m_list.m_thumbnailSize, inner);
        painter->drawImage(placed(picture), m_list.thumbnailOf(index));

        painter->save();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor ink = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
        painter->setPen(ink);
        painter->drawText(placed(inner), Qt::AlignTrailing | Qt::AlignVCenter, row.badge);
        const QFontMetrics& metrics = option.fontMetrics;
        const int badgeWidth = row.badge.isEmpty() ? 0 : metrics.horizontalAdvance(row.badge) + gap;
        QRect line{picture.right() + gap, inner.center().y() - metrics.height() + 1,
                   inner.right() - picture.right() - gap - badgeWidth, metrics.height()};
        for (const QString& text : {row.title, row.subtitle}) {
            // Chinese comes from a fallback font, whose lines are higher than these metrics say.
            painter->drawText(placed(line), Qt::AlignLeading | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                              metrics.elidedText(text, Qt::ElideRight, line.width()));
            painter->setPen(faded(ink));
            line.translate(0, line.height());
        }
        painter->restore();
    }

private:
    PatternList& m_list;
};

PatternList::PatternList(const QString& accessibleName, int thumbnailSize)
    : m_thumbnailSize(thumbnailSize, thumbnailSize) {
    setAccessibleName(accessibleName);
    setItemDelegate(new Delegate(*this));
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    connect(&m_work, &BackgroundWork::ranOutOfMemory, this,
            [this] { QToolTip::showText(QCursor::pos(), errorText(Error{ErrorKind::OutOfMemory}), this); });
    connect(this, &QListView::clicked, this, &PatternList::chosen);
    connect(this, &QListView::entered, this, &PatternList::animate);
    connect(this, &QListView::viewportEntered, this, [this] { animate({}); });
    m_secondClick.setSingleShot(true);
    connect(&m_secondClick, &QTimer::timeout, this, &PatternList::clicksEnded);
    connect(&m_frameTimer, &QTimer::timeout, this, [this] {
        m_frame = (m_frame + 1) % m_animation.frames.size();
        update(m_animated);
    });
}

void PatternList::setPlaceholder(const QString& text) {
    m_placeholder = text;
    viewport()->update();
}

QImage PatternList::thumbnailOf(const QModelIndex& index) const {
    const auto row = index.data(patternRowRole).value<PatternRow>();
    if (index == m_animated && m_frameTimer.isActive()) {
        return thumbnail(m_animation.frames[m_frame], row.world.rule, m_thumbnailSize, devicePixelRatioF(),
                         m_animation.area);
    }
    return row.picture.isNull() ? thumbnail(row.world.board, row.world.rule, m_thumbnailSize, devicePixelRatioF())
                                : row.picture;
}

void PatternList::reset() {
    animate({});
    QListView::reset();
}

void PatternList::animate(const QModelIndex& index) {
    m_work.cancel();
    m_frameTimer.stop();
    viewport()->update();
    m_animated = index;
    const auto row = index.data(patternRowRole).value<PatternRow>();
    if (!index.isValid() || row.isStill) {
        return;
    }
    m_work.start([world = row.world](const Job& job) { return shortAnimationOf(world, job); },
                 [this](ShortAnimation animation) {
                     m_animation = std::move(animation);
                     m_frame = 0;
                     // Short periods would flicker at the pace that long ones need.
                     const auto frames = static_cast<int>(m_animation.frames.size());
                     if (frames > 1) {
                         m_frameTimer.start(std::clamp(700 / frames, 50, 300));
                     }
                 });
}

void PatternList::keyPressEvent(QKeyEvent* event) {
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && currentIndex().isValid()) {
        selectionModel()->select(currentIndex(), QItemSelectionModel::ClearAndSelect);
        Q_EMIT chosen(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

void PatternList::mousePressEvent(QMouseEvent* event) {
    m_secondClick.start(QApplication::doubleClickInterval());
    QListView::mousePressEvent(event);
}

void PatternList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model() != nullptr && model()->rowCount() == 0) {
        QPainter painter{viewport()};
        painter.setPen(faded(palette().color(QPalette::Text)));
        painter.drawText(viewport()->rect().adjusted(2 * gap, gap, -2 * gap, -gap), Qt::AlignCenter | Qt::TextWordWrap,
                         m_placeholder);
    }
}

bool PatternList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        animate({});
    }
    return QListView::viewportEvent(event);
}

} // namespace chromalife
