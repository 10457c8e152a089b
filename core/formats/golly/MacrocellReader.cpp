#include "core/base/Ascii.h"
#include "core/formats/Limits.h"
#include "core/formats/golly/Macrocell.h"
#include "core/formats/golly/MacrocellTree.h"
#include "core/formats/notes/Notes.h"

#include <utility>

namespace chromalife {
namespace {

constexpr int deepestLevel = 1000;

class MacrocellReader {
public:
    explicit MacrocellReader(const Source& source)
        : m_lines(source.content, source.job), m_notes(source, m_lines), m_job(&source.job) {}

    Result<Reading> read() {
        while (const auto line = m_lines.next()) {
            if (Result<void> done = readLine(*line); !done) {
                return tl::unexpected{done.error()};
            }
        }
        if (m_firstFrame && *m_firstFrame >= m_tree.size()) {
            return failure(ErrorKind::MissingNode, 0, std::to_string(*m_firstFrame));
        }
        if (std::cmp_greater_equal(m_highestState, m_notes.rule().stateCount())) {
            return failure(ErrorKind::ExtraState, m_highestStateLine, std::to_string(m_highestState));
        }
        // The root comes last, so a file that was cut short has several nodes that nothing refers to.
        if (m_tree.hasUnusedNodes()) {
            m_notes.warn(m_firstFrame ? WarningKind::MorePatterns : WarningKind::MissingEnd);
        }
        return m_tree.toBoard(m_firstFrame.value_or(static_cast<NodeNumber>(m_tree.size() - 1)), *m_job)
            .map([&](Board cells) {
                m_notes.takeLabels(cells.bounds().topLeft());
                return std::move(m_notes).finish(std::move(cells));
            });
    }

private:
    Result<void> readLine(std::string_view line) {
        if (line.front() == '#') {
            return readHashLine(line);
        }
        if (!m_hasStarted) {
            m_hasStarted = line.starts_with("[M2]");
            if (!m_hasStarted) {
                m_notes.markLossy();
            }
            return m_hasStarted ? Result<void>{} : m_notes.addComment(line);
        }
        if (m_tree.size() > limits::macrocellNodes) {
            return m_lines.failure(ErrorKind::TooManyCells);
        }
        return ascii::isDigit(line.front()) ? readBranch(line) : readBlock(line);
    }

    Result<void> readHashLine(std::string_view line) {
        if (line.starts_with("#C ")) { // Most lines of a file in color.
            return m_notes.addLabeledComment(line.substr(2));
        }
        std::string_view rest = line;
        const std::string key = ascii::lowered(ascii::takeWord(rest).substr(0, 8));
        if (key == "#r" || key == "#g") {
            return key == "#r" ? m_notes.setRule(rest) : m_notes.setGeneration(rest);
        }
        if (key == "#frame" && ascii::takeNumber<int>(rest) == 0) {
            m_firstFrame = ascii::takeNumber<NodeNumber>(rest);
        }
        if (key == "#n" || key == "#o") {
            return key == "#n" ? m_notes.addName(rest) : m_notes.addAuthor(rest);
        }
        if (key.starts_with("#frame")) {
            m_notes.markLossy();
            return {};
        }
        return m_notes.addLabeledComment(key == "#c" || key == "#d" ? rest : line.substr(1));
    }

    Result<void> readBlock(std::string_view line) {
        std::uint64_t block = 0;
        int x = 0;
        int y = 0;
        for (const char c : line) {
            if (c == '$' && y < 8) {
                x = 0;
                ++y;
            } else if ((c == '.' || c == '*') && x < 8 && y < 8) {
                block |= std::uint64_t{c == '*' ? 1U : 0U} << (8 * y + x++);
            } else {
                return m_lines.failure(ErrorKind::BadNode, line);
            }
        }
        m_tree.addBlock(block);
        return {};
    }

    Result<void> readBranch(std::string_view line) {
        std::string_view rest = line;
        const int level = ascii::takeNumber<int>(rest).value_or(0);
        if (level > deepestLevel) {
            return m_lines.failure(ErrorKind::TreeTooDeep);
        }
        NodeParts parts{};
        for (NodeNumber& part : parts) {
            const auto number = ascii::takeNumber<NodeNumber>(rest);
            if (!number || level < 1) {
                return m_lines.failure(ErrorKind::BadNode, line);
            }
            part = *number;
        }
        if (!rest.empty()) {
            return m_lines.failure(ErrorKind::BadNode, line);
        }
        return level == 1 ? addStates(parts) : addBranch(level, parts, line);
    }

    Result<void> addBranch(int level, const NodeParts& parts, std::string_view line) {
        for (const NodeNumber part : parts) {
            if (part >= m_tree.size()) {
                return m_lines.failure(ErrorKind::MissingNode, std::to_string(part));
            }
            if (part != 0 && m_tree.levelOf(part) != level - 1) {
                return m_lines.failure(ErrorKind::BadNode, line);
            }
        }
        m_tree.addBranch(level, parts);
        return {};
    }

    Result<void> addStates(const NodeParts& states) {
        if (const NodeNumber highest = std::ranges::max(states); highest > m_highestState) {
            m_highestState = highest;
            m_highestStateLine = m_lines.number();
        }
        m_tree.addStates(states);
        return {};
    }

    Lines m_lines;
    Notes m_notes;
    const Job* m_job;
    MacrocellTree m_tree;
    NodeNumber m_highestState = 0;
    std::int64_t m_highestStateLine = 0;
    bool m_hasStarted = false;
    std::optional<NodeNumber> m_firstFrame; ///< Golly saves a timeline as one root for each frame.
};

} // namespace

Result<Reading> readMacrocell(const Source& source) {
    return MacrocellReader{source}.read();
}

} // namespace chromalife
