#pragma once

#include "core/analysis/circuits/Lanes.h"
#include "core/analysis/circuits/Streams.h"

#include <QGraphicsObject>
#include <QPointer>
#include <QStringList>

class QLabel;

namespace chromalife {

class BoardView;
class EditorState;

/// A stretch of a ship's path, between two times that count from the flight's.
struct MarkedPath {
    Flight flight;
    std::optional<Steps> from; ///< Empty for no end.
    std::optional<Steps> to;
    bool isFaint = false;
};

struct CircuitMarks {
    std::vector<MarkedPath> paths;
    std::vector<Point> shaded;
    std::vector<Point> outlined;
    std::vector<Rect> boxes;
    Rect mainBox;
    Rect obstacle;
    QStringList lines; ///< Plain text, for a corner of the view.
    QStringList warnings;

    void addStreams(const SignalMap& map, bool isFaint);
    void addOutputs(const Part& part);
};

/// Draws marks over a board for as long as `scope` lives.
class CircuitOverlay : public QGraphicsObject {
    Q_OBJECT

public:
    CircuitOverlay(BoardView& view, const EditorState& editor, QObject* scope);
    ~CircuitOverlay() override;

    void setMarks(CircuitMarks marks);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QRectF rectOf(const Rect& cells) const;
    void paintPath(QPainter& painter, const MarkedPath& path) const;
    void placeText();

    BoardView& m_view;
    const EditorState& m_editor;
    CircuitMarks m_marks;
    QPointer<QLabel> m_text;
};

} // namespace chromalife
