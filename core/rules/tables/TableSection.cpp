#include "core/rules/tables/TableSection.h"

#include "core/base/Ascii.h"
#include "core/rules/Rule.h"
#include "core/rules/tables/Transitions.h"

#include <array>
#include <bitset>
#include <unordered_map>
#include <utility>

namespace chromalife {
namespace {

constexpr std::size_t mostVariables = 100'000;
constexpr std::size_t mostTransitions = 1'000'000;
constexpr std::size_t mostVariableWork = std::size_t{1} << 25;

/// Empty for an unknown name.
std::vector<Point> inputsNamed(std::string_view neighborhood) {
    const std::string name = ascii::lowered(neighborhood);
    if (name == "moore") {
        return {{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    }
    if (name == "hexagonal") {
        return {{0, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}};
    }
    if (name == "vonneumann") {
        return {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    }
    return name == "onedimensional" ? std::vector<Point>{{0, 0}, {-1, 0}, {1, 0}} : std::vector<Point>{};
}

struct NamedSymmetry {
    std::string_view name;
    std::string_view neighborCounts; ///< Those of the neighborhoods that have it, as digits.
    TableSymmetry symmetry;
};

constexpr auto namedSymmetries = std::to_array<NamedSymmetry>({
    {"none", "2468", {}},
    {"permute", "2468", {1, false, true}},
    {"reflect", "2", {2}},
    {"reflect_horizontal", "48", {1, true}},
    {"rotate2", "6", {2}},
    {"rotate3", "6", {3}},
    {"rotate4", "48", {4}},
    {"rotate4reflect", "48", {4, true}},
    {"rotate6", "6", {6}},
    {"rotate6reflect", "6", {6, true}},
    {"rotate8", "8", {8}},
    {"rotate8reflect", "8", {8, true}},
});

class TableReader {
public:
    explicit TableReader(const RuleSection& section) : m_lines(section) {}

    Result<RuleTree> read() {
        while (m_lines.advance()) {
            if (const Result<void> done = readLine(m_lines.code()); !done) {
                return tl::unexpected{done.error()};
            }
        }
        return checkSettings()
            .and_then([&] { return treeOf(m_table); })
            .and_then([&](RuleTree tree) -> Result<RuleTree> {
                if (tree.next({}) != CellState::Dead) {
                    return failure(ErrorKind::TableFillsEmptySpace, lineForEmptySpace());
                }
                return tree;
            });
    }

private:
    /// Some transition must match empty space.
    std::int64_t lineForEmptySpace() const {
        const auto hasZero = [&](std::size_t term) { return std::ranges::count(m_table.terms[term].states, 0) > 0; };
        return std::ranges::find_if(m_table.list,
                                    [&](const TableTransition& transition) {
                                        return std::all_of(transition.terms.begin(), transition.terms.end() - 1,
                                                           hasZero);
                                    })
            ->line;
    }

    Result<void> readLine(std::string_view line) {
        if (std::string_view rest = line; ascii::lowered(ascii::takeWord(rest)) == "var") {
            return m_table.stateCount == 0 ? m_lines.fail(ErrorKind::MissingTableSetting, "n_states")
                                           : readVariable(rest);
        }
        if (line.find_first_of(":=") != std::string_view::npos) {
            return readSetting(line);
        }
        return checkSettings().and_then([&] { return readTransition(line); });
    }

    Result<void> readSetting(std::string_view line) {
        if (const auto symmetry = settingValue(line, "symmetries")) {
            // As in Golly, the last one holds for every transition.
            m_symmetryName = *symmetry;
            return m_table.inputs.empty() ? Result<void>{} : chooseSymmetry();
        }
        const std::vector<Point> inputs = inputsNamed(settingValue(line, "neighborhood").value_or(""));
        if (!inputs.empty() && (m_table.list.empty() || inputs == m_table.inputs)) {
            m_table.inputs = inputs;
            return m_symmetryName ? chooseSymmetry() : Result<void>{};
        }
        const int stateCount = ascii::toNumber<int>(settingValue(line, "n_states").value_or("")).value_or(0);
        if (stateCount < 2 || stateCount > Rule::maxStateCount ||
            (m_table.stateCount != 0 && stateCount != m_table.stateCount)) {
            return m_lines.fail(ErrorKind::BadTableSetting, line);
        }
        // The term for a state has its number.
        for (int state = m_table.stateCount; state < stateCount; ++state) {
            m_table.terms.push_back({{}, {state}});
        }
        m_table.stateCount = stateCount;
        return {};
    }

    Result<void> chooseSymmetry() {
        const std::string_view name = m_symmetryName.value_or("");
        const auto* found = std::ranges::find(namedSymmetries, ascii::lowered(name), &NamedSymmetry::name);
        const auto neighborCount = static_cast<char>('0' + m_table.inputs.size() - 1);
        if (found == namedSymmetries.end() || !ascii::isOneOf(neighborCount, found->neighborCounts)) {
            return m_lines.fail(ErrorKind::BadTableSymmetry, name);
        }
        m_table.symmetry = found->symmetry;
        return {};
    }

    Result<void> checkSettings() const {
        if (m_table.stateCount == 0 || m_table.inputs.empty()) {
            return m_lines.fail(ErrorKind::MissingTableSetting, m_table.stateCount == 0 ? "n_states" : "neighborhood");
        }
        return m_symmetryName ? Result<void>{} : m_lines.fail(ErrorKind::MissingTableSetting, "symmetries");
    }

    std::optional<std::size_t> termNamed(std::string_view word) const {
        if (const auto variable = m_variables.find(word); variable != m_variables.end()) {
            return variable->second;
        }
        const std::optional<std::size_t> state = ascii::toNumber<std::size_t>(word);
        return state && std::cmp_less(*state, m_table.stateCount) ? state : std::nullopt;
    }

    Result<void> readVariable(std::string_view definition) {
        const std::vector<std::string_view> words = splitWords(definition, "={,}");
        if (words.size() < 2 || std::ranges::count(definition, '{') != std::ranges::count(definition, '}')) {
            return m_lines.fail(ErrorKind::BadTableVariable, m_lines.code());
        }
        TableTerm variable{words.front(), {}};
        std::bitset<Rule::maxStateCount> listed;
        for (const std::string_view word : std::span{words}.subspan(1)) {
            const std::optional<std::size_t> term = termNamed(word);
            if (!term) {
                return m_lines.fail(ErrorKind::BadTableEntry, word);
            }
            m_variableWork += m_table.terms[*term].states.size();
            if (m_variableWork > mostVariableWork || m_table.terms.size() > mostVariables) {
                return m_lines.fail(ErrorKind::TableTooLarge, "");
            }
            for (const int state : m_table.terms[*term].states) {
                if (!listed[state]) {
                    variable.states.push_back(state);
                    listed.set(state);
                }
            }
        }
        m_variables[variable.name] = m_table.terms.size();
        m_table.terms.push_back(std::move(variable));
        return {};
    }

    /// With ten states or fewer, a transition may be digits without commas.
    std::vector<std::string_view> entriesOf(std::string_view line) const {
        std::vector<std::string_view> entries = splitWords(line, ",");
        const std::string_view first = entries.empty() ? "" : entries.front();
        if (m_table.stateCount > 10 || ascii::isOneOf(',', line) || first.size() < 2 ||
            !std::ranges::all_of(first, ascii::isDigit)) {
            return entries;
        }
        entries.clear();
        for (std::size_t index = 0; index < first.size(); ++index) {
            entries.push_back(first.substr(index, 1));
        }
        return entries;
    }

    Result<void> readTransition(std::string_view line) {
        const std::vector<std::string_view> entries = entriesOf(line);
        const std::size_t needed = m_table.inputs.size() + 1;
        // Golly skips whatever follows the new state, so tables have remarks there. A further entry is a slip.
        if (entries.size() < needed || (entries.size() > needed && termNamed(entries[needed]))) {
            return m_lines.fail(ErrorKind::BadTransitionLength,
                                std::to_string(entries.size()) + '/' + std::to_string(needed));
        }
        if (m_table.list.size() == mostTransitions) {
            return m_lines.fail(ErrorKind::TableTooLarge, "");
        }
        TableTransition transition{{}, m_lines.number()};
        for (const std::string_view entry : std::span{entries}.first(needed)) {
            const std::optional<std::size_t> term = termNamed(entry);
            if (!term) {
                return m_lines.fail(ErrorKind::BadTableEntry, entry);
            }
            transition.terms.push_back(*term);
        }
        const std::size_t output = transition.terms.back();
        if (m_table.terms[output].states.size() > 1 && std::ranges::count(transition.terms, output) == 1) {
            return m_lines.fail(ErrorKind::UnboundTableOutput, m_table.terms[output].name);
        }
        m_table.list.push_back(std::move(transition));
        return {};
    }

    SectionLines m_lines;
    Transitions m_table;
    std::optional<std::string_view> m_symmetryName;
    std::unordered_map<std::string_view, std::size_t> m_variables;
    std::size_t m_variableWork = 0;
};

} // namespace

Result<RuleTree> readTableSection(const RuleSection& section) {
    return TableReader{section}.read();
}

} // namespace chromalife
