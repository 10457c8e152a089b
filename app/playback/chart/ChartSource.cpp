#include "app/playback/chart/ChartSource.h"

#include "app/common/text/Numbers.h"
#include "app/common/text/StateText.h"
#include "app/common/text/TimeText.h"
#include "app/document/SimulationController.h"

#include <numeric>

namespace chromalife {
namespace {

using namespace std::chrono_literals;

constexpr double widestSpanInPixels = 2;
constexpr double widestHueInPixels = 8;
constexpr qsizetype longestName = 60;
/// More curves than this cannot be told apart.
constexpr std::size_t mostChartedStates = 8;
constexpr qsizetype statesInALine = 3;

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
    connect(&document, &Document::projectChanged, this, &ChartSource::changed);
    connect(&controller.comparison(), &Comparison::otherChanged, this, &ChartSource::changed);
    connect(&controller.comparison(), &Comparison::seriesChanged, this, &ChartSource::changed);
    connect(&document.model(), &BoardModel::generationChanged, this, &ChartSource::changed);
    connect(&document, &Document::timelineChanged, this, [this] {
        m_detail = m_probe = {};
        m_requested = m_surveyedView = std::nullopt;
        m_probed.reset();
    });
}

GenerationRange ChartSource::wholeRange(const ChartOptions& options) const {
    const RunRecord& record = m_controller.record();
    const Generation start = m_document.timeline().firstGeneration();
    Generation last = std::max(endOfRun(), m_document.world().generation);
    if (const auto replaced = record.replaced();
        replaced && options.showsReplaced && !m_controller.comparison().other()) {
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
    content.bookmarks = m_document.project().branch().bookmarks;
    content.presentName = countName();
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
    const Comparison& comparison = m_controller.comparison();
    if (const Branch* other = comparison.other()) {
        content.presentName = branchName(m_document.project().branch());
        content.comparedName = branchName(*other);
        content.compared = {spansAround(*comparison.series(), range.first, range.last)};
    } else if (const auto replaced = record.replaced();
               replaced && options.showsReplaced && replaced->fork <= range.last) {
        content.replaced = {spansAround(*replaced->series, std::max(range.first, replaced->fork), range.last)};
        content.replacedName = nameOfReplaced(*replaced->timeline);
    }
    if (options.showsStates) {
        content.states = fullestStates(content.present);
    }
    return content;
}

QStringList ChartSource::readout(Generation generation) const {
    const Span* span = finestSpanAt(generation);
    QStringList lines{!span || span->isOneGeneration()
                          ? tr("Generation %1").arg(localized(generation))
                          : tr("Generations %1–%2").arg(localized(span->first), localized(span->last))};
    if (span) {
        lines.push_back(countName() + u' ' + extremesText(span->population));
    }
    const Comparison& comparison = m_controller.comparison();
    if (const Span* others = comparison.other() ? comparison.series()->spanAt(generation) : nullptr) {
        lines.push_back(
            tr("%1: %2").arg(branchName(*comparison.other()).left(longestName), extremesText(others->population)));
    }
    if (span && m_controller.countsStates()) {
        QStringList counts;
        for (const ChartedState& state : fullestStates({{span, 1}})) {
            counts.push_back(tr("%1: %2").arg(state.name, extremesText(span->states[numberOf(state.state)])));
        }
        for (qsizetype first = 0; first < counts.size(); first += statesInALine) {
            lines.push_back(counts.mid(first, statesInALine).join(QLatin1String{"; "}));
        }
    }
    if (span && !span->births.isEmpty()) {
        lines.push_back(tr("Births %1, deaths %2").arg(extremesText(span->births), extremesText(span->deaths)));
    }
    if (span && span->hasMutation) {
        lines.push_back(tr("A cell mutated"));
    }
    const Timeline& timeline = m_document.timeline();
    if (timeline.editAt(generation)->generation == generation && generation != timeline.firstGeneration()) {
        lines.push_back(tr("Edited here"));
    }
    const Branch::Bookmarks& bookmarks = m_document.project().branch().bookmarks;
    if (const auto mark = bookmarks.find(generation); mark != bookmarks.end()) {
        lines.push_back(tr("Bookmark: %1").arg(QString::fromStdString(mark->second).left(longestName)));
    }
    return lines;
}

Population ChartSource::liveCellsAtCursor() const {
    const World& shown = m_document.world();
    const Span* span = finestSpanAt(shown.generation);
    return span && span->isOneGeneration() ? span->population.most : reportOn(shown).population;
}

void ChartSource::setCountsStates(bool counts) {
    m_controller.setCountsStates(counts);
    m_requested = m_surveyedView = std::nullopt;
}

Generation ChartSource::endOfRun() const {
    const Branch* other = m_controller.comparison().other();
    return std::max(m_controller.endOfRun(), other ? other->timeline.lastEdit()->generation : Generation{});
}

QString ChartSource::countName() const {
    const Rule& rule = m_document.world().rule;
    const bool hasDyingCells = !rule.hasMarks() && rule.stateCount() > 2 && !rule.isAlive(stateNumbered(2));
    return hasDyingCells ? tr("Live cells") : tr("Population");
}

QString ChartSource::nameOfReplaced(const Timeline& timeline) const {
    const std::span<const Branch> branches = m_document.project().branches();
    const auto branch = std::ranges::find(branches, timeline, &Branch::timeline);
    return branch == branches.end() ? tr("Replaced future") : branchName(*branch);
}

std::vector<ChartedState> ChartSource::fullestStates(const SpanRuns& runs) const {
    const Rule& rule = m_document.world().rule;
    std::vector<Population> peaks(rule.stateCount() > 2 ? static_cast<std::size_t>(rule.stateCount()) : 0);
    for (const std::span<const Span> run : runs) {
        for (const Span& span : run) {
            for (std::size_t state = 1; state < std::min(peaks.size(), span.states.size()); ++state) {
                peaks[state] = std::max(peaks[state], span.states[state].most);
            }
        }
    }
    std::vector<int> numbers(peaks.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    std::erase_if(numbers, [&](int number) { return peaks[number] == 0; });
    std::ranges::stable_sort(numbers, std::greater{}, [&](int number) { return peaks[number]; });
    numbers.resize(std::min(numbers.size(), mostChartedStates));
    std::ranges::sort(numbers);
    std::vector<ChartedState> states;
    for (const int number : numbers) {
        const CellState state = stateNumbered(number);
        states.push_back({state, stateName(rule, state).left(longestName), rule.stateColor(state)});
    }
    return states;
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
    const Generation lastSeen = endOfRun();
    m_controller.comparison().surveyUpTo(lastSeen);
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
    const bool needsStates = m_controller.countsStates();
    for (const Span& span : spans) {
        if (span.first - previous > widestSpan || span.last - span.first >= widestSpan ||
            (needsStates && span.states.empty())) {
            include(previous, span.last);
        }
        if (span.first - previousHue > widestHue) {
            include(previousHue, span.last);
        }
        previous = span.last;
        previousHue = span.hues ? span.last : previousHue;
    }
    if (const Generation end = endOfRun(); !spans.empty() && previous < end && previous < m_range.last) {
        include(previous, end);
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
