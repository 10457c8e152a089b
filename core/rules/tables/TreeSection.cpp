#include "core/rules/tables/TreeSection.h"

#include "core/base/Ascii.h"
#include "core/rules/Rule.h"

namespace chromalife {
namespace {

class TreeReader {
public:
    explicit TreeReader(const RuleSection& section) : m_lines(section) {}

    Result<RuleTree> read() {
        while (m_lines.advance()) {
            const Result<void> done = ascii::isDigit(m_lines.text().front()) ? readNode() : readSetting();
            if (!done) {
                return tl::unexpected{done.error()};
            }
        }
        if (const Result<void> complete = checkSettings(); !complete) {
            return tl::unexpected{complete.error()};
        }
        if (std::ssize(m_levels) != m_nodeCount || m_levels.back() != m_neighborCount + 1) {
            return m_lines.fail(ErrorKind::BadTreeSize, "");
        }
        const std::vector<Point> corners{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
        std::vector<Point> inputs = m_neighborCount == 8 ? corners : std::vector<Point>{};
        for (const Point input : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}, Point{0, 0}}) {
            inputs.push_back(input);
        }
        const auto root = static_cast<std::uint32_t>(m_entries.size() - m_stateCount);
        std::uint32_t forEmptySpace = root;
        for (int input = 0; input < m_neighborCount; ++input) {
            forEmptySpace = m_entries[forEmptySpace];
        }
        if (m_entries[forEmptySpace] != 0) {
            return failure(ErrorKind::TableFillsEmptySpace, m_nodeLines[forEmptySpace / m_stateCount]);
        }
        return RuleTree{m_stateCount, std::move(inputs), std::move(m_entries), root};
    }

private:
    Result<void> readSetting() {
        const auto number = [&](std::string_view setting) {
            return ascii::toNumber<int>(settingValue(m_lines.code(), setting).value_or("")).value_or(0);
        };
        if (!m_levels.empty()) {
            return m_lines.fail(ErrorKind::BadTreeNode, m_lines.code());
        }
        if (const int states = number("num_states"); states >= 2 && states <= Rule::maxStateCount) {
            m_stateCount = states;
        } else if (const int neighbors = number("num_neighbors"); neighbors == 4 || neighbors == 8) {
            m_neighborCount = neighbors;
        } else if (const int nodes = number("num_nodes"); nodes > 0) {
            m_nodeCount = nodes;
        } else {
            return m_lines.fail(ErrorKind::BadTableSetting, m_lines.code());
        }
        if (static_cast<std::size_t>(m_nodeCount) * m_stateCount > RuleTree::maxEntries) {
            return m_lines.fail(ErrorKind::TableTooLarge, "");
        }
        return {};
    }

    Result<void> checkSettings() const {
        if (m_stateCount == 0 || m_neighborCount == 0) {
            return m_lines.fail(ErrorKind::MissingTableSetting, m_stateCount == 0 ? "num_states" : "num_neighbors");
        }
        return m_nodeCount == 0 ? m_lines.fail(ErrorKind::MissingTableSetting, "num_nodes") : Result<void>{};
    }

    Result<void> readNode() {
        if (Result<void> complete = checkSettings(); !complete) {
            return complete;
        }
        if (std::ssize(m_levels) == m_nodeCount) {
            return m_lines.fail(ErrorKind::BadTreeSize, "");
        }
        std::string_view rest = m_lines.code();
        const int level = ascii::takeNumber<int>(rest).value_or(0);
        bool isValid = level >= 1 && level <= m_neighborCount + 1;
        for (int state = 0; state < m_stateCount && isValid; ++state) {
            const int value = ascii::takeNumber<int>(rest).value_or(-1);
            isValid = value >= 0 && (level == 1 ? value < m_stateCount
                                                : value < std::ssize(m_levels) && m_levels[value] == level - 1);
            m_entries.push_back(static_cast<std::uint32_t>(value) * (level == 1 ? 1 : m_stateCount));
        }
        m_levels.push_back(level);
        m_nodeLines.push_back(m_lines.number());
        return isValid && rest.empty() ? Result<void>{} : m_lines.fail(ErrorKind::BadTreeNode, m_lines.code());
    }

    SectionLines m_lines;
    int m_stateCount = 0;
    int m_neighborCount = 0;
    int m_nodeCount = 0;
    std::vector<int> m_levels;
    std::vector<std::int64_t> m_nodeLines;
    std::vector<std::uint32_t> m_entries;
};

} // namespace

Result<RuleTree> readTreeSection(const RuleSection& section) {
    return TreeReader{section}.read();
}

} // namespace chromalife
