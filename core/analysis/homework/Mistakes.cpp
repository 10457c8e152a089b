#include "core/analysis/homework/Mistakes.h"

#include <array>
#include <cstdlib>

namespace chromalife {
namespace {

/// A color that may be a mean, before it is rounded. The default is dead.
struct ExactColor {
    std::array<int, 3> sums{};
    int count = 0;

    static ExactColor of(Color color) { return {{color.red(), color.green(), color.blue()}, 1}; }

    void add(Color color) {
        sums = {sums[0] + color.red(), sums[1] + color.green(), sums[2] + color.blue()};
        ++count;
    }

    Color nearest() const {
        if (sums == std::array{0, 0, 0}) {
            return Color::dead();
        }
        const auto rounded = [this](int sum) { return (2 * sum + count) / (2 * count); };
        return Color{rounded(sums[0]), rounded(sums[1]), rounded(sums[2])}.keptAlive();
    }

    /// With `hasUnsureParent`, one of the colors in a mean may have been rounded the other way.
    bool allows(Color printed, bool hasUnsureParent) const {
        const int reach = hasUnsureParent && count > 1 ? count + 1 : count;
        const auto isNear = [&](int sum, int channel) { return std::abs(channel * count - sum) < reach; };
        return printed == nearest() ||
               (isNear(sums[0], printed.red()) && isNear(sums[1], printed.green()) && isNear(sums[2], printed.blue()));
    }
};

/// Computes cells by one method.
class StudentProgram {
public:
    StudentProgram(const Method& method, const Assignment& assignment, Colors before)
        : m_method(method), m_task(assignment), m_area(assignment.area()), m_source(std::move(before)) {
        if (makes(Mistake::Wraps) || makes(Mistake::NegativeIndex)) {
            m_task.grid = Grid::torus(m_task.grid.width, m_task.grid.height);
        } else if (makes(Mistake::DoesNotWrap)) {
            m_task.grid = Grid::bounded(m_task.grid.width, m_task.grid.height);
        } else if (makes(Mistake::CountsItself)) {
            if (std::optional<CountingRule> counts = m_task.rule.counting()) {
                counts->survival >>= 1;
                m_task.rule = Rule{*counts, m_task.rule.neighborhood()};
            }
        }
    }

    bool makes(Mistake mistake) const { return m_method.mistake == mistake; }
    std::size_t indexOf(Point place) const {
        return static_cast<std::size_t>((place.y - m_area.top) * m_area.width() + place.x - m_area.left);
    }

    /// Tells it what it made of a cell.
    void store(Point place, Color color) {
        if (makes(Mistake::InPlace)) {
            m_source[indexOf(place)] = color;
        }
    }

    ExactColor next(Point place) const {
        const Color self = m_source[indexOf(place)];
        const bool isOnBorder =
            place.x == m_area.left || place.x == m_area.right || place.y == m_area.top || place.y == m_area.bottom;
        if (isOnBorder && makes(Mistake::SkipsBorder)) {
            return m_method.isOtherForm ? ExactColor{} : ExactColor::of(self);
        }
        Surroundings surroundings = self.isAlive() ? centerBit : 0;
        ExactColor mean;
        int placesSeen = 0;
        for (Coordinate index = 0; index < 9; ++index) {
            const Point offset{index % 3 - 1, index / 3 - 1};
            const Surroundings bit = surroundingsBit(offset) & static_cast<Surroundings>(m_task.rule.neighborhood());
            const std::optional<Point> seen = isOnBorder ? seenAt(place + offset) : place + offset;
            if (bit == 0 || !seen) {
                continue;
            }
            ++placesSeen;
            if (const Color color = m_source[indexOf(*seen)]; color.isAlive()) {
                surroundings |= bit;
                mean.add(color);
            }
        }
        return m_task.rule.lives(surroundings) ? colorOf(self, mean, placesSeen) : ExactColor{};
    }

private:
    std::optional<Point> seenAt(Point place) const {
        const bool isBeyondTheLast = place.x > m_area.right || place.y > m_area.bottom;
        return isBeyondTheLast && makes(Mistake::NegativeIndex) ? std::nullopt : m_task.cellSeenAt(place);
    }

    ExactColor colorOf(Color self, ExactColor mean, int placesSeen) const {
        if (self.isAlive() && (!makes(Mistake::RecolorsSurvivors) || mean.count == 0)) {
            return ExactColor::of(self);
        }
        if (mean.count == 0) {
            return ExactColor::of(Color::white());
        }
        if (self.isAlive() && m_method.isOtherForm) {
            mean.add(self);
        }
        if (makes(Mistake::AveragesAllEight)) {
            mean.count = m_method.isOtherForm ? placesSeen : 8;
        }
        return mean;
    }

    Method m_method;
    Assignment m_task; ///< As this program understands it.
    Rect m_area;
    Colors m_source;
};

} // namespace

std::optional<Point> Assignment::cellSeenAt(Point place) const {
    const Point shift = corner - grid.area().topLeft();
    const std::optional<Point> seen = grid.cellSeenAt(place - shift);
    return seen ? std::optional{*seen + shift} : std::nullopt;
}

std::span<const Method> mistakenMethods() {
    using enum Mistake;
    static constexpr std::array<Method, 12> methods{{{InPlace},
                                                     {InPlace, true},
                                                     {Wraps},
                                                     {NegativeIndex},
                                                     {CountsItself},
                                                     {SkipsBorder},
                                                     {SkipsBorder, true},
                                                     {RecolorsSurvivors},
                                                     {RecolorsSurvivors, true},
                                                     {AveragesAllEight},
                                                     {AveragesAllEight, true},
                                                     {DoesNotWrap}}};
    return methods;
}

Colors colorsOf(const Board& board, const Rect& area) {
    Colors colors(static_cast<std::size_t>(area.width() * area.height()));
    board.forEachCell([&](Point place, Color color) {
        if (area.contains(place)) {
            colors[static_cast<std::size_t>((place.y - area.top) * area.width() + place.x - area.left)] = color;
        }
    });
    return colors;
}

std::vector<Deviation> deviationsFrom(const Method& method, const Assignment& assignment, const Colors& before,
                                      const Colors& printed, std::size_t most) {
    StudentProgram program{method, assignment, before};
    const Rect area = assignment.area();
    const bool goesByColumns = program.makes(Mistake::InPlace) && method.isOtherForm;
    const Coordinate lineLength = goesByColumns ? area.height() : area.width();
    std::vector<Deviation> found;
    for (Coordinate index = 0; index < std::ssize(printed) && found.size() < most; ++index) {
        const Coordinate line = index / lineLength;
        const Coordinate along = index % lineLength;
        const Point place = area.topLeft() + (goesByColumns ? Point{line, along} : Point{along, line});
        const ExactColor next = program.next(place);
        Color color = printed[program.indexOf(place)];
        if (!next.allows(color, program.makes(Mistake::InPlace) && !found.empty())) {
            // A mutation comes after the whole generation, so the cells that follow have not seen it.
            color = next.nearest();
            found.push_back({place, color});
        }
        program.store(place, color);
    }
    return found;
}

} // namespace chromalife
