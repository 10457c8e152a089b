#include "app/playback/chart/ChartSource.h"

#include "app/common/text/Numbers.h"
#include "app/document/SimulationController.h"

namespace chromalife {
namespace {

using namespace std::chrono_literals;

constexpr double widestSpanInPixels = 2;
constexpr double widestHueInPixels = 8;
constexpr qsizetype longestName = 60;

/// The spans that meet the range, and one more at each end for the line to run out to.
std::span<const Span> spansAround(const Series& series, Generation first, Generation last) {
    const std::span<const Span> all = series.spans();
    const std::span<const Span> inside = series.spans(first, last);
    return {inside.begin() == all.begin() ? all.begin() : inside.begin() - 1,
            inside.end() == all.end() ? all.end() : inside.end() + 1};
}

template <typename Value>
QString extremesText(const Extremes<Value>& extremes) {
    return extremes.least == extremes.most ? localized(extremes.most)
                                           : localized(extremes.least) + u'–' + localized(extremes.most);
}

} // namespace

ChartSource::ChartSource(const Document& document, SimulationController& controller, QObject* parent)
    : QObject(parent), m_document(document), m_controller(controller) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(80ms);
    connect(&m_delay, &QTimer::timeout, this, &ChartSource::requestWhatLacks);
    connect(&controller, &SimulationController::surveyed, this, &ChartSource::receive);
    connect(&controller, &SimulationController::recordChanged, this, &ChartSource::changed);
    connect(&controller, &SimulationController::stateChanged, this, [this] {
        m_requested.reset();
        Q_EMIT changed();
    });
    connect(&document, &Document::bookmarksChanged, this, &ChartSource::changed);
    connect(&document.model(), &BoardModel::generationChanged, this, &ChartSource::changed);
    connect(&document, &Document::timelineChanged, this, [this] {
        m_detail = m_probe = {};
        m_requested = m_surveyedView = std::nullopt;
        m_probed.reset();
    });
}

GenerationRange ChartSource::wholeRange(const ChartOptions& options) const {
    const RunRecord& record = m_controller.record();
    const Generation start = m_document.timeline().start().generation;
    Generation last = std::max(record.series().last(), m_document.world().generation);
    if (const auto replaced = record.replaced(); replaced && options.showsReplaced) {
        // A long future that is gone must not squeeze the present into a corner.
        const Steps room = std::clamp<Steps>(last - start, 100, Generation::last().number() / 4);
        last = std::max(last, std::min(replaced->series->last(), last + 4 * room));
    }
    return GenerationRange::covering(start, last);
}

ChartContent ChartSource::content(const GenerationRange& range, const ChartOptions& options) const {
    ChartContent content;
    content.range = range;
    content.startsAtZero = range == wholeRange(options);
    content.options = options;
    content.bookmarks = m_document.bookmarks();
    for (const EditPtr& edit : m_document.timeline().edits().subspan(1)) {
        content.edits.push_back(edit->generation);
    }
    const RunRecord& record = m_controller.record();
    const std::span<const Span> coarse = spansAround(record.series(), range.first, range.last);
    const std::span<const Span> fine = m_detail.spans(range.first - 1, range.last + 1);
    if (fine.empty()) {
        content.present = {coarse};
    } else {
        const auto before = std::ranges::lower_bound(coarse, fine.front().first, {}, &Span::last);
        const auto after = std::ranges::upper_bound(coarse, fine.back().last, {}, &Span::first);
        content.present = {
            fine.front().first <= range.first ? std::span<const Span>{} : std::span{coarse.begin(), before}, fine,
            fine.back().last >= range.last ? std::span<const Span>{} : std::span{after, coarse.end()}};
    }
    if (const auto replaced = record.replaced(); replaced && options.showsReplaced && replaced->fork <= range.last) {
        content.replaced = {spansAround(*replaced->series, std::max(range.first, replaced->fork), range.last)};
    }
    return content;
}

QStringList ChartSource::readout(Generation generation) const {
    const Span* span = finestSpanAt(generation);
    QStringList lines{!span || span->isOneGeneration()
                          ? tr("Generation %1").arg(localized(generation))
                          : tr("Generations %1–%2").arg(localized(span->first), localized(span->last))};
    if (span) {
        lines.push_back(tr("Population %1").arg(extremesText(span->population)));
    }
    if (span && !span->births.isEmpty()) {
        lines.push_back(tr("Births %1, deaths %2").arg(extremesText(span->births), extremesText(span->deaths)));
    }
    if (span && span->hasMutation) {
        lines.push_back(tr("A cell mutated"));
    }
    const Timeline& timeline = m_document.timeline();
    if (timeline.editAt(generation)->generation == generation && generation != timeline.start().generation) {
        lines.push_back(tr("Edited here"));
    }
    if (const auto mark = m_document.bookmarks().find(generation); mark != m_document.bookmarks().end()) {
        lines.push_back(tr("Bookmark: %1").arg(mark->second.left(longestName)));
    }
    return lines;
}

void ChartSource::watch(const GenerationRange& range, double width, std::optional<Generation> pointedAt) {
    m_range = range;
    m_width = width;
    m_pointedAt = pointedAt;
    if (m_controller.isIdle()) {
        m_delay.start();
    }
}

void ChartSource::requestWhatLacks() {
    if (!m_controller.isIdle() || m_document.isInGesture()) {
        return;
    }
    const Generation lastSeen = m_controller.record().series().last();
    if (m_pointedAt && m_pointedAt != m_probed && *m_pointedAt <= lastSeen) {
        if (const Span* span = finestSpanAt(*m_pointedAt); !span || !span->isOneGeneration()) {
            m_controller.survey(*m_pointedAt, *m_pointedAt);
        }
    }
    const Interval view{m_range.first, std::min(m_range.last, lastSeen)};
    if (view == m_surveyedView || view == m_requested) {
        return;
    }
    if (const std::optional<Interval> lacking = lackingInView()) {
        m_requested = view;
        m_controller.survey(lacking->first, lacking->second);
    } else if (!m_detail.isEmpty()) {
        m_detail = {};
        Q_EMIT changed();
    }
}

std::optional<ChartSource::Interval> ChartSource::lackingInView() const {
    const auto stepsIn = [this](double pixels) {
        return std::max<Steps>(1, m_range.at(pixels / m_width) - m_range.first);
    };
    const Steps widestSpan = stepsIn(widestSpanInPixels);
    const Steps widestHue = stepsIn(widestHueInPixels);
    Interval lacking{Generation::last(), Generation{}};
    const auto include = [&](Generation first, Generation last) {
        lacking = {std::min(lacking.first, first), std::max(lacking.second, last)};
    };
    const std::span<const Span> spans = spansAround(m_controller.record().series(), m_range.first, m_range.last);
    Generation previous = spans.empty() ? Generation{} : spans.front().first;
    Generation previousHue = previous;
    for (const Span& span : spans) {
        if (span.first - previous > widestSpan || span.last - span.first >= widestSpan) {
            include(previous, span.last);
        }
        if (span.first - previousHue > widestHue) {
            include(previousHue, span.last);
        }
        previous = span.last;
        previousHue = span.hues ? span.last : previousHue;
    }
    lacking = {std::max(lacking.first, m_range.first), std::min(lacking.second, m_range.last)};
    return lacking.first < lacking.second ? std::optional{lacking} : std::nullopt;
}

const Span* ChartSource::finestSpanAt(Generation generation) const {
    const Span* finest = nullptr;
    for (const Series* series : {&m_controller.record().series(), &m_detail, &m_probe}) {
        const Span* span = series->spanAt(generation);
        if (span && (!finest || span->last - span->first < finest->last - finest->first)) {
            finest = span;
        }
    }
    return finest;
}

void ChartSource::receive(Generation first, Generation last, const Series& series) {
    if (first == last) {
        m_probe = series;
        m_probed = first;
        return;
    }
    m_surveyedView = std::exchange(m_requested, std::nullopt);
    // The record has taken the survey in, but cannot split a span that it has already joined.
    const Steps widestSpan = std::max<Steps>(1, m_range.at(widestSpanInPixels / m_width) - m_range.first);
    const bool isCoarse = std::ranges::any_of(m_controller.record().series().spans(first, last),
                                              [&](const Span& span) { return span.last - span.first >= widestSpan; });
    m_detail = isCoarse ? series : Series{};
}

} // namespace chromalife
