#include "core/project/file/ProjectIndex.h"

#include "core/project/file/ProjectLayout.h"
#include "core/rules/GridText.h"
#include "core/rules/RuleText.h"

#include <nlohmann/json.hpp>

namespace chromalife {
namespace {

using nlohmann::json;

// Structured bindings take the parts apart here, so that a new field cannot compile without being written.

json labelsJson(const Labels& labels) {
    json list = json::array();
    for (const auto& [place, text, fraction, zoom, isFixed, settingsAfter] : labels) {
        list.push_back({{"x", place.x},
                        {"y", place.y},
                        {"text", text},
                        {"xMillionths", fraction.x},
                        {"yMillionths", fraction.y},
                        {"zoom", zoom},
                        {"isFixed", isFixed},
                        {"settingsAfter", settingsAfter}});
    }
    return list;
}

json viewJson(const View& view) {
    return {{"x", view.x.cell},
            {"y", view.y.cell},
            {"xFraction", view.x.fraction},
            {"yFraction", view.y.fraction},
            {"zoom", view.zoom}};
}

/// Writes nothing more after the first fault, and keeps that.
class IndexWriter {
public:
    IndexWriter(EntryWriter& entries, const Job& job) : m_entries(entries), m_job(job) {}

    Result<std::string> text(const SavedProject& saved) {
        const Project& project = saved.state.project;
        const Description& description = project.description();
        json index{{"version", project_layout::version},
                   {"description",
                    {{"name", description.name}, {"author", description.author}, {"comments", description.comments}}},
                   {"labels", labelsJson(project.labels())},
                   {"currentBranch", static_cast<int>(project.branch().number)}};
        for (const Branch& branch : project.branches()) {
            m_editCount += branch.timeline.edits().size();
        }
        if (m_editCount > project_layout::mostEdits) {
            return failure(ErrorKind::ProjectTooLarge);
        }
        for (const Branch& branch : project.branches()) {
            index["branches"].push_back(branchJson(branch));
        }
        addCursorAndSelection(saved.state, index);
        if (saved.view) {
            index["view"] = viewJson(*saved.view);
        }
        if (m_fault) {
            return tl::unexpected{*m_fault};
        }
        return index.dump(1, '\t', false, json::error_handler_t::replace) + '\n';
    }

private:
    std::string nameOf(const Result<std::string>& added) {
        if (!added && !m_fault) {
            m_fault = added.error();
        }
        return added.value_or(std::string{});
    }

    json branchJson(const Branch& branch) {
        json object{{"number", static_cast<int>(branch.number)},
                    {"name", branch.name},
                    {"edits", json::array()},
                    {"bookmarks", json::array()}};
        const std::span<const EditPtr> edits = branch.timeline.edits();
        std::size_t shared = 0;
        while (shared < edits.size() && m_firstBranchWith.contains(edits[shared].get())) {
            ++shared;
        }
        if (shared > 0) {
            object["shares"] = {{"branch", static_cast<int>(m_firstBranchWith.at(edits[shared - 1].get()))},
                                {"edits", shared}};
        }
        for (std::size_t place = shared; place < edits.size() && !m_fault; ++place) {
            object["edits"].push_back(place == 0 ? startJson(branch.timeline.start()) : editJson(*edits[place]));
            m_firstBranchWith.emplace(edits[place].get(), branch.number);
            m_job.report(static_cast<double>(m_editsDone + place) / static_cast<double>(m_editCount));
        }
        m_editsDone += edits.size();
        for (const auto& [generation, name] : branch.bookmarks) {
            object["bookmarks"].push_back({{"generation", generation.number()}, {"name", name}});
        }
        return object;
    }

    json startJson(const World& start) {
        json object = editJson({start.generation, {start.rule, start.grid, start.mutation, false, {}, {}}});
        object["drawn"] = nameOf(m_entries.addWorld(start));
        return object;
    }

    json editJson(const PinnedChange& edit) {
        const auto& [rule, grid, mutation, replacesBoard, erased, drawn] = edit.change;
        json object{{"generation", edit.generation.number()}};
        if (rule) {
            object["rule"] = ruleText(*rule);
        }
        if (rule && rule->ruleTable()) {
            object["table"] = m_entries.addTable(*rule->ruleTable());
        }
        if (grid) {
            object["grid"] = gridText(*grid);
        }
        if (mutation) {
            object["mutation"] = {{"probability", mutation->probability},
                                  {"seed", static_cast<std::uint64_t>(mutation->seed)}};
        }
        if (replacesBoard) {
            object["replacesBoard"] = true;
        }
        if (!erased.isEmpty()) {
            object["erased"] = nameOf(m_entries.addCells(erased));
        }
        if (!drawn.isEmpty()) {
            object["drawn"] = nameOf(m_entries.addCells(drawn));
        }
        return object;
    }

    void addCursorAndSelection(const ProjectState& state, json& index) {
        if (m_fault) {
            return;
        }
        const auto& [mask, floating] = state.selection;
        index["selection"] = {{"mask", nameOf(m_entries.addCells(mask))}};
        index["cursor"] = {{"generation", state.shown.generation.number()},
                           {"cells", nameOf(m_entries.addWorld(state.shown))}};
        if (floating) {
            const auto& [ground, cells, region, groundLabels, labels] = *floating;
            index["selection"]["floating"] = {{"ground", nameOf(m_entries.addCells(ground))},
                                              {"cells", nameOf(m_entries.addCells(cells))},
                                              {"region", nameOf(m_entries.addCells(region))},
                                              {"groundLabels", labelsJson(groundLabels)},
                                              {"labels", labelsJson(labels)}};
        }
    }

    EntryWriter& m_entries;
    const Job& m_job;
    std::unordered_map<const Edit*, BranchNumber> m_firstBranchWith;
    std::size_t m_editCount = 0;
    std::size_t m_editsDone = 0;
    std::optional<Error> m_fault;
};

} // namespace

Result<std::string> projectIndexText(const SavedProject& saved, EntryWriter& entries, const Job& job) {
    return IndexWriter{entries, job}.text(saved);
}

} // namespace chromalife
