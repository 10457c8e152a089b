#include "core/analysis/objects/Counting.h"

#include "core/analysis/cells/ShapeCode.h"
#include "core/library/Library.h"

namespace chromalife::analysis {
namespace {

Board specimenOf(const Cycle& cycle, Stepper& stepper) {
    return toBoard(stepper.normalized(stepper.stepped(cycle.cells, cycle.cells.isOdd ? 1 : 0, cycle.grid), cycle.grid));
}

bool isListedBefore(const CensusEntry& a, const CensusEntry& b) {
    const auto rankOf = [](const CensusEntry& entry) {
        return std::tuple{-entry.count, entry.name.empty(), std::string_view{entry.name}, std::string_view{entry.key},
                          entry.cells.hash()};
    };
    return rankOf(a) < rankOf(b);
}

} // namespace

Census censusOf(std::span<const PlacedObject> objects, Stepper& stepper,
                const std::function<Board(std::span<const PlacedObject>)>& cellsOfType) {
    Census census;
    std::vector<std::vector<PlacedObject>> members;
    std::unordered_map<const Cycle*, std::size_t> typeOfCycle;
    std::unordered_map<std::string, std::size_t> typeOfKey;
    for (const PlacedObject& object : objects) {
        const Cycle& cycle = *object.cycle;
        if (cycle.isWall) {
            continue;
        }
        const auto [type, isNewCycle] = typeOfCycle.try_emplace(&cycle, census.size());
        if (isNewCycle) {
            const auto [key, apgcode] = objectCode(cycle.cells, cycle.motion, stepper, cycle.grid);
            type->second = key.empty() ? census.size() : typeOfKey.try_emplace(key, census.size()).first->second;
            if (type->second == census.size()) {
                census.push_back({.apgcode = apgcode,
                                  .name = objectName(apgcode, stepper.rule()),
                                  .motion = cycle.motion,
                                  .specimen = specimenOf(cycle, stepper),
                                  .key = key});
                members.emplace_back();
            }
        }
        members[type->second].push_back(object);
    }
    for (std::size_t type = 0; type < census.size(); ++type) {
        census[type].count = std::ssize(members[type]);
        census[type].cells = cellsOfType(members[type]);
    }
    std::ranges::sort(census, isListedBefore);
    return census;
}

} // namespace chromalife::analysis
