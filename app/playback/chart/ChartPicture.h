#pragma once

#include <QCoreApplication>
#include <QFont>
#include <QPalette>

#include "app/playback/chart/Curve.h"
#include "core/project/Project.h"

namespace chromalife {

struct ChartOptions {
    bool showsTurnover = false;
    bool isLogarithmic = false;
    bool showsHues = true;
    bool showsReplaced = true;
    bool showsStates = false;
};

/// A state that gets a curve.
struct ChartedState {
    CellState state;
    QString name;
    Color color;
};

/// All that a chart shows. The spans are borrowed.
struct ChartContent {
    GenerationRange range;
    bool startsAtZero = true; ///< Otherwise the count axis fits the curves closely.
    SpanRuns present;
    QString presentName;
    SpanRuns replaced;
    QString replacedName;
    SpanRuns compared;
    QString comparedName; ///< Empty unless two branches are compared.
    std::vector<ChartedState> states;
    std::vector<Generation> edits;
    Branch::Bookmarks bookmarks;
    ChartOptions options;
};

/// A chart laid out in a rectangle, for the screen or a file.
class ChartPicture {
    Q_DECLARE_TR_FUNCTIONS(ChartPicture)

public:
    /// Below this height it is a strip: the curves and marks alone, with the generations inside.
    static constexpr int leastFullHeight = 100;

    ChartPicture(ChartContent content, QSizeF size, double pixelRatio, const QFont& font, const QPalette& palette);

    /// Where the curves go.
    const QRectF& plot() const { return m_plot; }
    void paint(QPainter& painter) const;
    void paintCursor(QPainter& painter, Generation generation, std::optional<Population> population) const;
    /// A hairline at `generation`, and beside it a box with these lines of plain text, the first in bold.
    void paintReadout(QPainter& painter, Generation generation, QStringList lines) const;

private:
    struct Inks {
        explicit Inks(const QPalette& palette);

        /// Near the state's color on the board, but readable on the paper.
        QColor of(const ChartedState& state) const;

        QColor paper;
        QColor text;
        QColor faintText;
        QColor grid;
        QColor population;
        QColor births;
        QColor deaths;
        QColor replaced;
        QColor compared;
        QColor edit;
        QColor mutation;
        QColor bookmark;
    };

    bool isStrip() const { return m_size.height() < leastFullHeight; }
    double xOf(Generation generation) const;
    /// The middle of the nearest pixel, for a crisp line.
    double snapped(double position) const;
    void layOut();
    void addCurves();
    void paintCountAxis(QPainter& painter) const;
    void paintGenerationAxis(QPainter& painter) const;
    void paintCurves(QPainter& painter) const;
    void paintHues(QPainter& painter) const;
    /// Returns whether there were any.
    bool paintMutations(QPainter& painter) const;
    void paintEdits(QPainter& painter) const;
    void paintBookmarks(QPainter& painter) const;
    void paintLegend(QPainter& painter, bool hasMutations) const;

    ChartContent m_content;
    QSizeF m_size;
    double m_pixelRatio;
    QFont m_font;
    QFontMetricsF m_metrics;
    Inks m_inks;
    QRectF m_plot;
    QRectF m_hueStrip;
    int m_columnCount = 1;
    std::optional<CountAxis> m_countAxis;
    std::vector<std::pair<Curve, QColor>> m_curves; ///< The population comes last, on top.
};

} // namespace chromalife
