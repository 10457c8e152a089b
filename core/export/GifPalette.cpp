#include "core/export/GifPalette.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace chromalife {
namespace {

constexpr std::size_t maxBins = 1 << 15;
constexpr int refinements = 4;
/// The eye is most sensitive to green.
constexpr std::array channelWeights{3, 4, 2};

std::array<int, 3> channelsOf(Color color) {
    return {color.red(), color.green(), color.blue()};
}

int distance(Color a, Color b) {
    const auto squared = [](int difference) { return difference * difference; };
    return channelWeights[0] * squared(a.red() - b.red()) + channelWeights[1] * squared(a.green() - b.green()) +
           channelWeights[2] * squared(a.blue() - b.blue());
}

std::size_t nearestOf(std::span<const Color> colors, Color wanted) {
    std::size_t best = 0;
    int least = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < colors.size(); ++index) {
        if (const int gap = distance(colors[index], wanted); gap < least) {
            least = gap;
            best = index;
        }
    }
    return best;
}

struct Sample {
    Color color;
    double weight;
};

struct Moments {
    double weight = 0;
    std::array<double, 3> sums{};
    std::array<double, 3> squares{};

    void add(const Sample& sample) {
        weight += sample.weight;
        const std::array<int, 3> channels = channelsOf(sample.color);
        for (int channel = 0; channel < 3; ++channel) {
            sums[channel] += sample.weight * channels[channel];
            squares[channel] += sample.weight * channels[channel] * channels[channel];
        }
    }
    double mean(int channel) const { return sums[channel] / weight; }
    double error(int channel) const {
        return channelWeights[channel] * (squares[channel] - sums[channel] * mean(channel));
    }
    Color color() const {
        const auto rounded = [&](int channel) { return static_cast<int>(std::lround(mean(channel))); };
        return {rounded(0), rounded(1), rounded(2)};
    }
};

struct Cluster {
    explicit Cluster(std::span<Sample> members) : samples(members) {
        for (const Sample& sample : samples) {
            moments.add(sample);
        }
    }

    double error() const { return samples.size() > 1 ? moments.error(0) + moments.error(1) + moments.error(2) : -1; }

    std::pair<Cluster, Cluster> halves() const {
        const int widest = std::ranges::max({0, 1, 2}, {}, [&](int channel) { return moments.error(channel); });
        const auto valueOf = [&](const Sample& sample) { return channelsOf(sample.color)[widest]; };
        std::ranges::sort(samples, {}, [&](const Sample& sample) { return std::pair{valueOf(sample), sample.color}; });
        const auto beyondMean = std::ranges::upper_bound(samples, moments.mean(widest), std::less{}, valueOf);
        const auto cut = std::clamp<std::size_t>(beyondMean - samples.begin(), 1, samples.size() - 1);
        return {Cluster{samples.first(cut)}, Cluster{samples.subspan(cut)}};
    }

    std::span<Sample> samples;
    Moments moments;
};

/// Keeps cutting the cluster with the largest error. There are more samples than `size`.
std::vector<Color> clustered(std::span<Sample> samples, std::size_t size) {
    std::vector clusters{Cluster{samples}};
    while (clusters.size() < size) {
        const auto worst = std::ranges::max_element(clusters, {}, &Cluster::error);
        const auto [low, high] = worst->halves();
        *worst = low;
        clusters.push_back(high);
    }
    std::vector<Color> colors(size);
    std::ranges::transform(clusters, colors.begin(), [](const Cluster& cluster) { return cluster.moments.color(); });
    return colors;
}

/// Moves each color to the mean of the samples that are nearest to it.
void refine(std::span<Color> colors, std::span<const Sample> samples) {
    std::vector<Moments> members(colors.size());
    for (const Sample& sample : samples) {
        members[nearestOf(colors, sample.color)].add(sample);
    }
    for (std::size_t index = 0; index < colors.size(); ++index) {
        colors[index] = members[index].weight > 0 ? members[index].color() : colors[index];
    }
}

} // namespace

void ColorTally::addToBin(Color color, std::uint64_t count) {
    Bin& bin = m_bins[color.rgb() & m_keyMask];
    bin.color = count > bin.count ? color : bin.color;
    bin.count += count;
}

void ColorTally::add(Color color, std::uint64_t count) {
    addToBin(color, count);
    while (m_bins.size() > maxBins) {
        m_keyMask = m_keyMask << 1 & 0xfefefe;
        std::vector<Bin> bins;
        for (const auto& [key, bin] : std::exchange(m_bins, {})) {
            bins.push_back(bin);
        }
        // In a fixed order, so that the palette does not depend on the standard library.
        std::ranges::sort(bins, {}, [](const Bin& bin) { return std::pair{~bin.count, bin.color}; });
        for (const Bin& bin : bins) {
            addToBin(bin.color, bin.count);
        }
    }
}

std::vector<Color> ColorTally::representatives(std::size_t size) const {
    std::vector<Sample> samples;
    samples.reserve(m_bins.size());
    for (const auto& [key, bin] : m_bins) {
        // The root keeps a rare color, such as a mutation's, from being outweighed.
        samples.push_back({bin.color, std::sqrt(static_cast<double>(bin.count))});
    }
    std::ranges::sort(samples, {}, &Sample::color);
    if (samples.size() <= size) {
        std::vector<Color> colors(samples.size());
        std::ranges::transform(samples, colors.begin(), &Sample::color);
        return colors;
    }
    std::vector<Color> colors = clustered(samples, size);
    for (int round = 0; round < refinements; ++round) {
        refine(colors, samples);
    }
    return colors;
}

GifPalette::GifPalette(std::vector<Color> reserved, const ColorTally& others)
    : m_colors(std::move(reserved)), m_reservedCount(m_colors.size()) {
    for (std::size_t index = 0; index < m_reservedCount; ++index) {
        m_indexOf[m_colors[index].rgb()] = static_cast<std::uint8_t>(index);
    }
    std::ranges::copy(others.representatives(maxSize - m_reservedCount), std::back_inserter(m_colors));
}

std::uint8_t GifPalette::nearestTo(Color color) const {
    const std::size_t first = m_colors.size() > m_reservedCount ? m_reservedCount : 0;
    return static_cast<std::uint8_t>(first + nearestOf(std::span{m_colors}.subspan(first), color));
}

} // namespace chromalife
