#include "app/file/recovery/AutosaveVersion1.h"

#include "app/common/files/DiskFile.h"
#include "app/common/files/PatternFile.h"
#include "core/rules/RuleText.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace chromalife {
namespace {

Error damagedAutosaveFile(const QString& name) {
    return {ErrorKind::CannotRead, 0, QCoreApplication::translate("Autosave", "%1 is damaged").arg(name).toStdString()};
}

bool isNoFaultOfTheFile(const Result<Reading>& reading) {
    return !reading && (reading.error().kind == ErrorKind::Canceled || reading.error().kind == ErrorKind::OutOfMemory);
}

/// Reads on past a fault with stand-ins, and keeps the first fault.
class Version1Reader {
public:
    Version1Reader(const QDir& folder, const Job& job) : m_folder(folder), m_job(job) {}

    Result<SavedProject> read(const QJsonObject& index) {
        m_sizes = index["sizes"].toObject();
        Branch branch;
        branch.timeline = timeline(index["edits"].toArray());
        for (const QJsonValue& bookmark : asList(index["bookmarks"])) {
            branch.bookmarks[generation(bookmark["generation"])] = bookmark["name"].toString().toStdString();
        }
        const Generation cursor = generation(index["shown"]["generation"]);
        require(cursor >= branch.timeline.firstGeneration());
        const World shown = branch.timeline.worldWith(board(index["shown"]["cells"]), cursor);
        require(shown.grid.area().contains(shown.board.bounds()));
        const Project project = Project{}.withBranch(branch).withDescription(description(index["description"]));
        const SavedProject saved{{project, shown, selection(index["selection"])}, {}};
        return m_fault ? Result<SavedProject>{tl::unexpected{*m_fault}} : saved;
    }

private:
    static std::vector<QJsonValue> asList(const QJsonValue& value) {
        const QJsonArray array = value.toArray();
        return {array.begin(), array.end()};
    }

    void require(bool holds, const QString& fileName = autosaveIndexName) {
        if (!holds && !m_fault) {
            m_fault = damagedAutosaveFile(fileName);
        }
    }

    /// The board before an edit was not stored, so each edit replaces all of it.
    Timeline timeline(const QJsonArray& edits) {
        require(!edits.isEmpty());
        const World start = world(edits.at(0));
        std::vector<PinnedChange> changes;
        for (qsizetype place = 1; place < edits.size() && !m_fault; ++place) {
            const World edited = world(edits[place]);
            require(edited.generation > (changes.empty() ? start.generation : changes.back().generation));
            changes.push_back({edited.generation, Change::toWorld(edited)});
            m_job.report(static_cast<double>(place) / static_cast<double>(edits.size()));
        }
        return m_fault ? Timeline{} : Timeline{start}.withEditsAdded(std::move(changes));
    }

    Generation generation(const QJsonValue& value) {
        bool isNumber = false;
        const Generation read{value.toString().toLongLong(&isNumber)};
        require(isNumber && read >= Generation{} && read <= Generation::last());
        return m_fault ? Generation{} : read;
    }

    Board board(const QJsonValue& value) {
        const QString name = value.toString();
        require(value.isString() && QFileInfo{name}.fileName() == name);
        if (name.isEmpty() || m_fault) {
            return {};
        }
        const auto [known, isNew] = m_boards.try_emplace(name);
        if (isNew) {
            const Result<Reading> reading = loadPattern(m_folder.filePath(name), {}, {m_job.stop, {}});
            if (isNoFaultOfTheFile(reading)) {
                m_fault = reading.error();
            }
            known->second = reading ? reading->pattern.world.board : Board{};
            // A macrocell file that was cut short may still read as a smaller board.
            const bool isWhole = m_sizes.value(name).toInteger(-1) == QFileInfo{m_folder, name}.size();
            require(reading && reading->warnings.empty() && isWhole, name);
        }
        return known->second;
    }

    World world(const QJsonValue& value) {
        const Result<RuleAndGrid> ruleAndGrid = parseRule(value["rule"].toString().toStdString());
        bool hasSeed = false;
        const Mutation mutation{value["mutation"].toDouble(-1), Seed{value["seed"].toString().toULongLong(&hasSeed)}};
        require(ruleAndGrid && hasSeed && mutation.probability >= 0 && mutation.probability <= 1);
        const auto [rule, grid] = ruleAndGrid.value_or(RuleAndGrid{});
        World read{board(value["cells"]), rule, grid, mutation, generation(value["generation"])};
        require(grid.area().contains(read.board.bounds()));
        return read;
    }

    Selection selection(const QJsonValue& value) {
        Selection read{board(value["mask"]), {}};
        if (const QJsonValue floating = value["floating"]; floating.isObject()) {
            read.floating = Floating{board(floating["ground"]), board(floating["cells"]), read.mask, {}, {}};
        }
        return read;
    }

    static Description description(const QJsonValue& value) {
        Description read{value["name"].toString().toStdString(), value["author"].toString().toStdString(), {}};
        for (const QJsonValue& line : asList(value["comments"])) {
            read.comments.push_back(line.toString().toStdString());
        }
        return read;
    }

    QDir m_folder;
    const Job& m_job;
    QJsonObject m_sizes;
    std::map<QString, Board> m_boards;
    std::optional<Error> m_fault;
};

} // namespace

Result<SavedProject> readVersion1(const QDir& folder, const QJsonObject& index, const Job& job) {
    return Version1Reader{folder, job}.read(index);
}

bool isWhollyReadByVersion1(const FilePath& path, Format format, const Job& job) {
    if (!fileExists(path)) {
        return !infoOf(format).isPicture;
    }
    const Result<Reading> reading = loadPattern(path, {}, {job.stop, {}});
    return reading && !reading->isLossy && reading->pattern.world.rule.isPlain() && reading->pattern.labels.empty();
}

Result<SavedProject> salvageVersion1(const QDir& folder, const Job& job) {
    std::vector<Branch> branches;
    for (const QFileInfo& file : folder.entryInfoList({"*.mc"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const Result<Reading> reading = loadPattern(file.filePath(), {}, {job.stop, {}});
        if (isNoFaultOfTheFile(reading)) {
            return tl::unexpected{reading.error()};
        }
        if (reading && reading->warnings.empty()) {
            branches.push_back(
                {BranchNumber{static_cast<int>(branches.size()) + 1}, {}, Timeline{reading->pattern.world}, {}});
        }
    }
    const BranchNumber latest{static_cast<int>(branches.size())};
    const std::optional<Project> project = Project::of(std::move(branches), latest);
    if (!project) {
        return tl::unexpected{damagedAutosaveFile(autosaveIndexName)};
    }
    return SavedProject{{*project, project->timeline().start(), {}}, {}};
}

} // namespace chromalife
