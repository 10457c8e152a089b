#pragma once

#include <QObject>
#include <QTimer>

#include "app/document/Document.h"
#include "app/playback/chart/ChartPicture.h"

namespace chromalife {

class SimulationController;

/// One document's numbers for the chart. Where its series is too coarse for the view or the pointer, this has the
/// controller replay that part while nothing else is going on.
class ChartSource : public QObject {
    Q_OBJECT

public:
    ChartSource(const Document& document, SimulationController& controller, QObject* parent);

    const Document& document() const { return m_document; }
    SimulationController& controller() const { return m_controller; }

    GenerationRange wholeRange(const ChartOptions& options) const;
    /// Valid until control returns to the event loop.
    ChartContent content(const GenerationRange& range, const ChartOptions& options) const;
    /// Lines of plain text about one generation.
    QStringList readout(Generation generation) const;
    Population liveCellsAtCursor() const;

    void setCountsStates(bool counts);
    /// Says what is on screen, in how many pixels, and what is pointed at. changed() follows if more comes to be known.
    void watch(const GenerationRange& range, double width, std::optional<Generation> pointedAt);

Q_SIGNALS:
    void changed();

private:
    using Interval = std::pair<Generation, Generation>;

    /// Of both branches, while two are compared.
    Generation endOfRun() const;
    QString countName() const;
    QString nameOfReplaced(const Timeline& timeline) const;
    std::vector<ChartedState> fullestStates(const SpanRuns& runs) const;
    void requestWhatLacks();
    std::optional<Interval> lackingInView() const;
    const Span* finestSpanAt(Generation generation) const;
    void receive(Generation first, Generation last, const Series& series);

    const Document& m_document;
    SimulationController& m_controller;
    QTimer m_delay;
    GenerationRange m_range;
    double m_width = 0;
    std::optional<Generation> m_pointedAt;

    Series m_detail;
    Series m_probe;
    std::optional<Interval> m_requested;    ///< The survey under way.
    std::optional<Interval> m_surveyedView; ///< It is as good as it will get.
    std::optional<Generation> m_probed;
};

} // namespace chromalife
