#include "core/formats/text/StateRows.h"

#include "core/formats/Limits.h"
#include "core/formats/common/CellRows.h"

namespace chromalife {

Result<std::string> stateRowsText(const World& world) {
    const Rect area = pictureArea(world);
    if (!limits::fitsPicture(area.width(), area.height())) {
        return failure(ErrorKind::TooLargeForFormat);
    }
    const std::string_view separator = world.rule.stateCount() > 10 ? " " : "";
    std::string text;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        for (Coordinate x = area.left; x <= area.right; ++x) {
            text += std::to_string(numberOf(world.board.cellAt({x, y}).state()));
            text += x == area.right ? "\n" : separator;
        }
    }
    return text;
}

} // namespace chromalife
