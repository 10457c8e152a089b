#pragma once

#include "core/edit/Selection.h"
#include "core/formats/Pattern.h"
#include "core/history/Timeline.h"

namespace chromalife {

/// All that one undo step can change. Copies share their boards.
struct DocumentState {
    Timeline timeline;
    World shown; ///< The timeline's world at the cursor.
    Selection selection;
    Description description;

    static DocumentState of(const Pattern& pattern) {
        return {Timeline{pattern.world}, pattern.world, {}, pattern.description};
    }
};

} // namespace chromalife
