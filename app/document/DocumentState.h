#pragma once

#include <QString>

#include "core/project/ProjectState.h"

// OUTDATED: this file goes once its users have moved to ProjectState.
namespace chromalife {

using Bookmarks = std::map<Generation, QString>;

struct DocumentState {
    Timeline timeline;
    World shown;
    Selection selection;
    Description description;
    Project project;

    DocumentState(Timeline line, World world, Selection selected, Description words)
        : timeline(std::move(line)), shown(std::move(world)), selection(std::move(selected)),
          description(std::move(words)), project(Project{}.withTimeline(timeline).withDescription(description)) {}
    DocumentState(const ProjectState& state = {})
        : timeline(state.project.timeline()), shown(state.shown), selection(state.selection),
          description(state.project.description()), project(state.project) {}
    operator ProjectState() const { return {project, shown, selection}; }
};

} // namespace chromalife
