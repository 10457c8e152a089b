#include "core/project/file/ProjectIndex.h"

#include "core/project/file/ProjectLayout.h"
#include "core/rules/GridText.h"
#include "core/rules/RuleText.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace chromalife {
namespace {

/// Ends the reading. It never leaves this file.
struct IndexFault : std::exception {
    explicit IndexFault(Error cause) : error(std::move(cause)) {}
    Error error;
};

template <typename Value>
Value valueOrFault(Result<Value> result) {
    if (!result) {
        throw IndexFault{result.error()};
    }
    return std::move(*result);
}

/// A value in the index, which knows its place so that a message can name it.
class IndexField {
public:
    IndexField(const nlohmann::json* value, std::string place) : m_value(value), m_place(std::move(place)) {}

    explicit operator bool() const { return m_value != nullptr; }

    void require(bool holds) const {
        if (!holds) {
            throw IndexFault{{ErrorKind::ProjectIndexDamaged, 0, m_place}};
        }
    }

    IndexField operator[](const char* name) const {
        require(m_value != nullptr && m_value->is_object());
        const auto found = m_value->find(name);
        return {found == m_value->end() ? nullptr : &*found, m_place.empty() ? name : m_place + '.' + name};
    }

    std::size_t size() const {
        require(m_value != nullptr && m_value->is_array());
        return m_value->size();
    }

    IndexField item(std::size_t index) const {
        require(index < size());
        return {&(*m_value)[index], m_place + '[' + std::to_string(index) + ']'};
    }

    const std::string& text() const {
        require(m_value != nullptr && m_value->is_string());
        return m_value->get_ref<const std::string&>();
    }

    bool flag() const {
        require(m_value != nullptr && m_value->is_boolean());
        return m_value->get<bool>();
    }

    std::uint64_t natural() const {
        require(m_value != nullptr && m_value->is_number_unsigned());
        return m_value->get<std::uint64_t>();
    }

    std::int64_t integer(std::int64_t least, std::int64_t most) const {
        require(m_value != nullptr && m_value->is_number_integer());
        const auto number = m_value->get<std::int64_t>();
        require(least <= number && number <= most && (number >= 0 || !m_value->is_number_unsigned()));
        return number;
    }

    double real(double least = std::numeric_limits<double>::lowest(),
                double most = std::numeric_limits<double>::max()) const {
        require(m_value != nullptr && m_value->is_number());
        const auto number = m_value->get<double>();
        require(least <= number && number <= most);
        return number;
    }

    int count() const { return static_cast<int>(integer(0, std::numeric_limits<int>::max())); }
    Coordinate coordinate() const { return integer(-coordinateLimit, coordinateLimit); }
    Generation generation(Generation first = {}) const {
        return Generation{integer(first.number(), Generation::last().number())};
    }

private:
    const nlohmann::json* m_value; ///< Null if the field is absent.
    std::string m_place;
};

Description descriptionIn(const IndexField& field) {
    Description description{field["name"].text(), field["author"].text(), {}};
    const IndexField comments = field["comments"];
    for (std::size_t index = 0; index < comments.size(); ++index) {
        description.comments.push_back(comments.item(index).text());
    }
    return description;
}

Labels labelsIn(const IndexField& list) {
    Labels labels;
    labels.reserve(list.size());
    for (std::size_t index = 0; index < list.size(); ++index) {
        const IndexField label = list.item(index);
        const auto millionths = [&](const char* name) { return label[name].integer(0, Label::fractionsPerCell - 1); };
        labels.push_back({{label["x"].coordinate(), label["y"].coordinate()},
                          label["text"].text(),
                          {millionths("xMillionths"), millionths("yMillionths")},
                          label["zoom"].real(),
                          label["isFixed"].flag(),
                          label["settingsAfter"].count()});
    }
    return labels;
}

View viewIn(const IndexField& field) {
    const auto position = [&](const char* cell, const char* fraction) {
        return Position{field[cell].integer(-coordinateLimit - 1, coordinateLimit + 1), field[fraction].real(0, 1)};
    };
    return {position("x", "xFraction"), position("y", "yFraction"), field["zoom"].real(0)};
}

class IndexReader {
public:
    explicit IndexReader(EntryReader& entries) : m_entries(entries) {}

    SavedProject read(const IndexField& index) {
        const std::uint64_t version = index["version"].natural();
        index["version"].require(version > 0);
        if (version > project_layout::version) {
            throw IndexFault{{ErrorKind::ProjectFromLaterVersion, 0, std::to_string(version)}};
        }
        const IndexField list = index["branches"];
        list.require(list.size() > 0);
        std::vector<Branch> branches;
        branches.reserve(list.size());
        for (std::size_t place = 0; place < list.size(); ++place) {
            branches.push_back(branch(list.item(place)));
        }
        const std::optional<Project> bare =
            Project::of(std::move(branches), BranchNumber{index["currentBranch"].count()});
        index["currentBranch"].require(bare.has_value());
        const Project project =
            bare->withLabels(labelsIn(index["labels"])).withDescription(descriptionIn(index["description"]));
        const World shown = cursor(index["cursor"], project.timeline());
        return {{project, shown, selection(index["selection"], shown.rule)},
                index["view"] ? std::optional{viewIn(index["view"])} : std::nullopt};
    }

private:
    Board board(const IndexField& field, const Rule& rule = {}) {
        return valueOrFault(m_entries.board(field.text(), rule));
    }

    Branch branch(const IndexField& field) {
        const BranchNumber number{field["number"].count()};
        Branch read{number, field["name"].text(), timeline(field), {}};
        field["number"].require(number != BranchNumber{} && m_timelines.emplace(number, read.timeline).second);
        const IndexField bookmarks = field["bookmarks"];
        for (std::size_t place = 0; place < bookmarks.size(); ++place) {
            const IndexField bookmark = bookmarks.item(place);
            read.bookmarks.emplace(bookmark["generation"].generation(), bookmark["name"].text());
        }
        return read;
    }

    Timeline timeline(const IndexField& branch) {
        const IndexField edits = branch["edits"];
        const IndexField shares = branch["shares"];
        const Timeline first = shares ? sharedEdits(shares) : Timeline{start(edits.item(0))};
        std::vector<PinnedChange> changes;
        Generation earliest = std::max(first.lastEdit()->generation, first.firstGeneration() + 1);
        for (std::size_t place = shares ? 0 : 1; place < edits.size(); ++place) {
            const IndexField edit = edits.item(place);
            earliest = edit["generation"].generation(earliest);
            changes.push_back({earliest, change(edit)});
        }
        m_editCount += first.edits().size() + changes.size();
        if (m_editCount > project_layout::mostEdits) {
            throw IndexFault{{ErrorKind::ProjectTooLarge, 0, {}}};
        }
        return first.withEditsAdded(std::move(changes));
    }

    Timeline sharedEdits(const IndexField& shares) const {
        const auto other = m_timelines.find(BranchNumber{shares["branch"].count()});
        shares["branch"].require(other != m_timelines.end());
        return other->second.firstEdits(shares["edits"].integer(1, std::ssize(other->second.edits())));
    }

    World start(const IndexField& field) {
        const Rule runs = rule(field);
        const World world{board(field["drawn"], runs), runs, grid(field["grid"]), mutation(field["mutation"]),
                          field["generation"].generation()};
        field["drawn"].require(validated(world) == world);
        return world;
    }

    Change change(const IndexField& field) {
        Change read;
        if (field["rule"]) {
            read.rule = rule(field);
        }
        if (field["grid"]) {
            read.grid = grid(field["grid"]);
        }
        if (field["mutation"]) {
            read.mutation = mutation(field["mutation"]);
        }
        read.replacesBoard = field["replacesBoard"] && field["replacesBoard"].flag();
        read.erased = field["erased"] ? mask(field["erased"]) : Board{};
        read.drawn = field["drawn"] ? board(field["drawn"]) : Board{};
        return read;
    }

    Rule rule(const IndexField& edit) {
        if (edit["table"]) {
            return valueOrFault(m_entries.table(edit["table"].text()));
        }
        const Result<RuleAndGrid> parsed = parseRule(edit["rule"].text());
        edit["rule"].require(parsed && parsed->grid == Grid{});
        return parsed->rule;
    }

    static Grid grid(const IndexField& field) {
        const std::optional<Grid> parsed = field.text().empty() ? Grid{} : parseGrid(field.text());
        field.require(parsed.has_value());
        return *parsed;
    }

    static Mutation mutation(const IndexField& field) {
        return {field["probability"].real(0, 1), Seed{field["seed"].natural()}};
    }

    Board mask(const IndexField& field) {
        Board places = board(field);
        field.require(places.highestState() <= CellState::Alive);
        return places;
    }

    World cursor(const IndexField& field, const Timeline& timeline) {
        const World empty = timeline.worldWith({}, field["generation"].generation(timeline.firstGeneration()));
        const World world = empty.withBoard(board(field["cells"], empty.rule));
        field["cells"].require(validated(world) == world);
        return world;
    }

    Selection selection(const IndexField& field, const Rule& rule) {
        Selection read{mask(field["mask"]), {}};
        if (const IndexField floating = field["floating"]) {
            read.floating = Floating{board(floating["ground"]), board(floating["cells"]), mask(floating["region"]),
                                     labelsIn(floating["groundLabels"]), labelsIn(floating["labels"])};
            floating.require(rule.hasState(read.floating->ground.highestState()) &&
                             rule.hasState(read.floating->cells.highestState()));
        }
        return read;
    }

    EntryReader& m_entries;
    std::map<BranchNumber, Timeline> m_timelines;
    std::size_t m_editCount = 0;
};

} // namespace

Result<SavedProject> readProjectIndex(std::string_view text, EntryReader& entries) {
    const auto index = nlohmann::json::parse(text, nullptr, false);
    if (!index.is_object()) {
        return failure(ErrorKind::ProjectEntryDamaged, 0, std::string{project_layout::indexEntry});
    }
    try {
        return IndexReader{entries}.read({&index, {}});
    } catch (const IndexFault& fault) {
        return tl::unexpected{fault.error};
    }
}

} // namespace chromalife
