#include "core/formats/notes/LabelScript.h"

#include "core/base/Ascii.h"
#include "core/formats/notes/LabelText.h"

#include <cmath>

namespace chromalife {
namespace {

/// Stands for a line break within one comment while the comments are joined. UTF-8 never has this byte.
constexpr char innerBreak = '\xff';

/// Each comment ends in a line break.
std::string joinedComments(const std::vector<std::string>& comments) {
    std::string text;
    for (const std::string& comment : comments) {
        std::ranges::replace_copy(comment, std::back_inserter(text), '\n', innerBreak);
        text += '\n';
    }
    return text;
}

std::vector<std::string> splitComments(std::string_view text) {
    std::vector<std::string> comments;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        std::ranges::replace(comments.emplace_back(text.substr(0, end)), innerBreak, '\n');
        text.remove_prefix(end + 1);
    }
    return comments;
}

/// LifeViewer takes fractions such as 1/2 too.
std::optional<double> scriptNumber(std::string_view word) {
    std::optional<double> number = ascii::takeNumber<double>(word);
    if (number && !word.empty()) {
        const double divisor = ascii::take(word, "/") ? ascii::toNumber<double>(word).value_or(0) : 0;
        number = divisor == 0 ? std::nullopt : std::optional{*number / divisor};
    }
    return number && std::isfinite(*number) ? number : std::nullopt;
}

struct LabelOffset {
    Coordinate cells = 0;
    Coordinate fraction = 0;
};

/// The whole part of a decimal is read apart, since a double cannot tell distant cells from each other.
std::optional<LabelOffset> labelOffset(std::string_view word, Coordinate origin) {
    std::string_view decimals = word;
    Coordinate whole = ascii::takeNumber<Coordinate>(decimals).value_or(0);
    std::optional<double> rest = 0;
    if (decimals.starts_with('.') && std::ranges::all_of(decimals.substr(1), ascii::isDigit)) {
        rest = scriptNumber(std::string{word.starts_with('-') ? "-0" : "0"}.append(decimals));
    } else if (!decimals.empty() || word.empty()) {
        whole = 0;
        rest = scriptNumber(word);
    }
    if (!rest || std::abs(*rest) > 1e12) {
        return std::nullopt;
    }
    const Coordinate fractions = std::llround(*rest * Label::fractionsPerCell);
    const Coordinate fraction =
        (fractions % Label::fractionsPerCell + Label::fractionsPerCell) % Label::fractionsPerCell;
    Coordinate cells = 0;
    if (__builtin_add_overflow(origin, (fractions - fraction) / Label::fractionsPerCell, &cells) ||
        __builtin_add_overflow(cells, whole, &cells) || cells < -coordinateLimit || cells > coordinateLimit) {
        return std::nullopt;
    }
    return LabelOffset{cells, fraction};
}

std::string offsetText(LabelOffset offset) {
    if (offset.fraction == 0) {
        return std::to_string(offset.cells);
    }
    const bool isNegative = offset.cells < 0;
    const Coordinate fraction = isNegative ? Label::fractionsPerCell - offset.fraction : offset.fraction;
    const std::string decimals = std::to_string(Label::fractionsPerCell + fraction).substr(1);
    return (isNegative ? '-' + std::to_string(-(offset.cells + 1)) : std::to_string(offset.cells)) + '.' +
           decimals.substr(0, decimals.find_last_not_of('0') + 1);
}

std::string labelCommand(const Label& label, Point origin) {
    const Point offset = label.place - origin;
    return "LABEL " + offsetText({offset.x, label.fraction.x}) + ' ' + offsetText({offset.y, label.fraction.y}) + ' ' +
           ascii::fractionText(std::isfinite(label.zoom) ? label.zoom : Label{}.zoom) +
           (label.isFixed ? " FIXED " : " ") + quotedLabelText(label.text);
}

/// Finds the labels in joined comments, and the commands that style later labels.
class ScriptScan {
public:
    struct Found {
        Label label;
        std::size_t start; ///< Of the text to remove.
        std::size_t end;
    };

    ScriptScan(std::string_view text, Point origin) : m_text(text), m_rest(text), m_origin(origin) {
        while (!m_rest.empty()) {
            const std::size_t lineEnd = m_rest.find_first_not_of(" \t");
            if (m_rest[lineEnd] == '\n') {
                m_rest.remove_prefix(lineEnd + 1);
                m_closedLength = position();
            } else if (const std::string_view word = ascii::takeWord(m_rest); word == "[[") {
                readBlock(position() - word.size());
            }
        }
        std::erase_if(m_labels, [&](const Found& found) { return found.start >= m_closedLength; });
        std::erase_if(m_settings, [&](std::size_t start) { return start >= m_closedLength; });
    }

    const std::vector<Found>& labels() const { return m_labels; }
    /// Where each command that styles labels starts.
    const std::vector<std::size_t>& settings() const { return m_settings; }
    /// Of the lines above any script that is never closed, which are all that counts.
    std::size_t closedLength() const { return m_closedLength; }

private:
    std::size_t position() const { return m_text.size() - m_rest.size(); }

    /// Quoted text counts as one word, which goes on until a word ends in a quote.
    std::string_view takeScriptWord() {
        std::string_view last = ascii::takeWord(m_rest);
        const std::size_t start = position() - last.size();
        if (last.starts_with('"')) {
            while (!last.empty() && !last.ends_with('"')) {
                last = ascii::takeWord(m_rest);
            }
        }
        return last.empty() ? last : m_text.substr(start, position() - start);
    }

    std::optional<Label> takeLabel() {
        const auto x = labelOffset(takeScriptWord(), m_origin.x);
        const auto y = labelOffset(takeScriptWord(), m_origin.y);
        const auto zoom = scriptNumber(takeScriptWord());
        std::string_view word = takeScriptWord();
        const bool isFixed = word == "FIXED";
        word = isFixed ? takeScriptWord() : word;
        if (!x || !y || !zoom || !word.starts_with('"') || word.find(innerBreak) != std::string_view::npos) {
            return std::nullopt;
        }
        const std::string_view quoted = word.substr(1, std::max<std::size_t>(word.size(), 2) - 2);
        return Label{{x->cells, y->cells}, unquotedLabelText(quoted), {x->fraction, y->fraction}, *zoom, isFixed};
    }

    void readBlock(std::size_t opening) {
        const std::size_t firstLabel = m_labels.size();
        bool hasOnlyLabels = true;
        bool isUnderstood = true; // After a faulty label, the rest of the block is left alone.
        std::string_view previous;
        for (std::string_view word = takeScriptWord(); !word.empty() && word != "]]"; word = takeScriptWord()) {
            const std::size_t start = position() - word.size();
            const bool isCommand = isUnderstood && previous != "COLOR" && previous != "COLOUR";
            previous = word;
            std::string_view after = m_rest;
            if (isCommand && word == "LABEL") {
                if (std::optional<Label> label = takeLabel()) {
                    addLabel(std::move(*label), start);
                    continue;
                }
                m_rest = after;
                isUnderstood = false;
            } else if (isCommand && (word.starts_with("LABEL") ||
                                     ((word == "COLOR" || word == "COLOUR") && ascii::takeWord(after) == "LABEL"))) {
                m_settings.push_back(start);
            }
            hasOnlyLabels = false;
        }
        if (hasOnlyLabels && m_labels.size() > firstLabel) {
            // The brackets go too.
            for (Found& found : std::span{m_labels}.subspan(firstLabel)) {
                found.start = opening;
                found.end = position();
            }
        }
    }

    void addLabel(Label label, std::size_t start) { m_labels.push_back({std::move(label), start, position()}); }

    std::string_view m_text;
    std::string_view m_rest;
    Point m_origin;
    std::vector<Found> m_labels;
    std::vector<std::size_t> m_settings;
    std::size_t m_closedLength = 0;
};

bool mayHaveScript(const std::vector<std::string>& comments) {
    return std::ranges::any_of(comments, [](const std::string& line) { return line.find("[[") != std::string::npos; });
}

} // namespace

Labels takeLabelCommands(std::vector<std::string>& comments, Point origin) {
    if (!mayHaveScript(comments)) {
        return {};
    }
    const std::string text = joinedComments(comments);
    const ScriptScan scan{text, origin};
    Labels labels;
    std::string kept;
    std::size_t done = 0;
    for (const auto& [label, start, end] : scan.labels()) {
        labels.push_back(label);
        labels.back().settingsAfter =
            static_cast<int>(scan.settings().end() - std::ranges::lower_bound(scan.settings(), start));
        if (start < done) {
            continue;
        }
        kept.append(text, done, start - done);
        done = text.find_first_not_of(" \t", end);
        if (text[done] == '\n') {
            kept.resize(kept.find_last_not_of(" \t") + 1);
            done += kept.empty() || kept.back() == '\n' ? 1 : 0; // Nothing else was on the line.
        }
    }
    if (!labels.empty()) {
        comments = splitComments(kept.append(text, done));
    }
    return labels;
}

Description withLabelCommands(Description description, const Labels& labels, Point origin) {
    if (labels.empty()) {
        return description;
    }
    const std::string text = joinedComments(description.comments);
    const ScriptScan scan{text, origin};
    const std::vector<std::size_t>& settings = scan.settings();
    std::vector<std::string> insertions(settings.size() + 1); // By how many settings follow.
    for (const Label& label : labels) {
        const auto after =
            static_cast<std::size_t>(std::clamp<std::int64_t>(label.settingsAfter, 0, std::ssize(settings)));
        const std::string command = labelCommand(label, origin);
        if (after == 0) {
            insertions[0] += "[[ " + command + " ]]\n";
        } else {
            const std::size_t place = settings[settings.size() - after];
            insertions[after] += command + (text[place - 1] == '\n' ? '\n' : ' ');
        }
    }
    std::string script;
    std::size_t done = 0;
    for (std::size_t index = 0; index <= settings.size(); ++index) {
        const std::size_t place = index < settings.size() ? settings[index] : scan.closedLength();
        script.append(text, done, place - done).append(insertions[settings.size() - index]);
        done = place;
    }
    description.comments = splitComments(script.append(text, done));
    return description;
}

} // namespace chromalife
