#pragma once

#include "core/analysis/Census.h"
#include "core/board/Transform.h"
#include "tests/support/Known.h"
#include "tests/support/Rules.h"

#include <QStringList>

namespace chromalife::test {

inline World worldOf(const Board& board) {
    return World{}.withBoard(board);
}

inline Board placed(std::string_view name, Point corner) {
    return translated(known(name).board, corner);
}

/// Such as "2 Block, 1 xs12_raar". An object with further states goes by its period, such as "p3".
inline QString listed(const std::optional<Census>& census) {
    QStringList parts;
    for (const CensusEntry& entry : census.value()) {
        const std::string code = entry.apgcode.empty() ? 'p' + std::to_string(entry.motion.period) : entry.apgcode;
        parts.push_back(
            QString::fromStdString(std::to_string(entry.count) + ' ' + (entry.name.empty() ? code : entry.name)));
    }
    return parts.join(", ");
}

} // namespace chromalife::test
