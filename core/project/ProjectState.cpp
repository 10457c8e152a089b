#include "core/project/ProjectState.h"

#include "core/rules/Conversion.h"

namespace chromalife {

Pattern ProjectState::shownPattern() const {
    return {shown, project.description(), project.labels()};
}

ProjectState ProjectState::revised(const Revision& revision) const {
    ProjectState result = *this;
    if (const std::optional<World>& wanted = revision.world) {
        const bool needsConversion = wanted->rule != shown.rule && wanted->board == shown.board;
        const Board cells = needsConversion ? converted(shown.board, shown.rule, wanted->rule).board : wanted->board;
        // The start is kept whole anyway, and under a plain rule that takes no look at the cells.
        const bool isWhole = shown.generation == project.timeline().firstGeneration() && wanted->rule.isPlain();
        const World after = wanted->withBoard(cells);
        const Change change = isWhole ? Change::toWorld(after) : Change::between(shown, after);
        // The board that is shown comes from the change, just as it will in a replay.
        if (World edited = change.appliedTo(shown); edited != shown) {
            result = withProject(project.withEdit(shown.generation, change), std::move(edited));
        }
    }
    if (revision.labels && *revision.labels != project.labels()) {
        result.project = result.project.withLabels(*revision.labels);
        result.selection = result.selection.landed();
    }
    if (revision.description) {
        result.project = result.project.withDescription(*revision.description);
    }
    if (revision.selection) {
        result.selection = *revision.selection;
    }
    return result;
}

ProjectState ProjectState::withProject(Project changed, World world) const {
    Selection kept = world == shown ? selection : selection.landed();
    if (world.grid != shown.grid) {
        kept = {};
    }
    return {std::move(changed), std::move(world), std::move(kept)};
}

ProjectState ProjectState::restarted(const Board& board) const {
    World start = validated(shown.withBoard(board));
    start.generation = Generation{};
    return of(Pattern{start});
}

} // namespace chromalife
