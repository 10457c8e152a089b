#pragma once

#include <QListView>
#include <QTimer>

#include "app/ui/jobs/BackgroundWork.h"
#include "app/ui/widgets/PatternRows.h"
#include "core/analysis/Forecast.h"

namespace chromalife {

/// Shows a model of PatternRows, each with a thumbnail that runs under the pointer.
class PatternList : public QListView {
    Q_OBJECT

public:
    PatternList(const QString& accessibleName, int thumbnailSize);

    /// What to show while there are no rows.
    void setPlaceholder(const QString& text);
    QImage thumbnailOf(const QModelIndex& index) const;
    void reset() override;
    /// Whether the last press may still become a double click.
    bool awaitsSecondClick() const { return m_secondClick.isActive(); }

Q_SIGNALS:
    /// By a click, Enter or Space.
    void chosen(const QModelIndex& index);
    /// The time for a second click is over.
    void clicksEnded();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Delegate;

    void animate(const QModelIndex& index);

    QSize m_thumbnailSize;
    QString m_placeholder;
    QPersistentModelIndex m_animated;
    ShortAnimation m_animation;
    std::size_t m_frame = 0;
    QTimer m_frameTimer;
    QTimer m_secondClick;
    BackgroundWork m_work;
};

} // namespace chromalife
