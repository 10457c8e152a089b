#include "app/file/recovery/Autosave.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/PatternFile.h"
#include "core/rules/RuleText.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chromalife {
namespace {

constexpr int version = 1;
constexpr auto indexName = QLatin1String{"document.json"};

QString fileNameOf(const Board& board) {
    return board.isEmpty() ? QString{} : QString::number(board.hash(), 16) + ".mc";
}

/// Not the enumerator's number or the extension, since the one may change and the other may be shared.
QString formatKey(Format format) {
    return QString::fromUtf8(infoOf(format).key);
}

QJsonObject readIndex(const QDir& folder) {
    QFile file{folder.filePath(indexName)};
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject{};
}

/// Makes the index, and collects the boards that it names. Large numbers are strings, which every JSON reader keeps.
class IndexWriter {
public:
    QJsonObject indexOf(const Autosave& autosave) {
        const DocumentState& state = autosave.state;
        QJsonArray edits;
        for (const EditPtr& edit : state.timeline.edits()) {
            edits.push_back(of(*edit));
        }
        QJsonArray bookmarks;
        for (const auto& [generation, name] : autosave.bookmarks) {
            bookmarks.push_back(QJsonObject{{"generation", QString::number(generation.number())}, {"name", name}});
        }
        QJsonObject file{{"path", autosave.path}, {"stamp", autosave.fileState.stamp}};
        if (const std::optional<Format> format = autosave.fileState.format) {
            file["format"] = formatKey(*format);
        }
        return {{"version", version},
                {"title", autosave.title},
                {"file", file},
                {"description", of(state.description)},
                {"edits", edits},
                {"shown", QJsonObject{{"generation", QString::number(state.shown.generation.number())},
                                      {"cells", of(state.shown.board)}}},
                {"selection", of(state.selection)},
                {"bookmarks", bookmarks}};
    }

    const std::map<QString, Board>& boards() const { return m_boards; }

private:
    QString of(const Board& board) {
        const QString name = fileNameOf(board);
        if (!name.isEmpty()) {
            m_boards.try_emplace(name, board);
        }
        return name;
    }

    QJsonObject of(const World& world) {
        return {{"generation", QString::number(world.generation.number())},
                {"cells", of(world.board)},
                {"rule", QString::fromStdString(ruleText(world.rule, world.grid))},
                {"mutation", world.mutation.probability},
                {"seed", QString::number(static_cast<qulonglong>(world.mutation.seed))}};
    }

    QJsonObject of(const Selection& selection) {
        QJsonObject object{{"mask", of(selection.mask)}};
        if (selection.floating) {
            object["floating"] =
                QJsonObject{{"ground", of(selection.floating->ground)}, {"cells", of(selection.floating->cells)}};
        }
        return object;
    }

    static QJsonObject of(const Description& description) {
        QJsonArray comments;
        for (const std::string& line : description.comments) {
            comments.push_back(QString::fromStdString(line));
        }
        return {{"name", QString::fromStdString(description.name)},
                {"author", QString::fromStdString(description.author)},
                {"comments", comments}};
    }

    std::map<QString, Board> m_boards;
};

/// Reads on past a fault with stand-ins, and keeps the first fault.
class IndexReader {
public:
    IndexReader(const QDir& folder, const Job& job) : m_folder(folder), m_job(job) {}

    Result<Autosave> read(const QJsonObject& index) {
        m_sizes = index["sizes"].toObject();
        const QJsonArray edits = index["edits"].toArray();
        require(index["version"] == version && !edits.isEmpty());
        Timeline timeline{world(edits.at(0))};
        for (qsizetype place = 1; place < edits.size() && !m_fault; ++place) {
            World edit = world(edits[place]);
            require(edit.generation > timeline.lastEdit()->generation);
            timeline = timeline.withEdit(std::move(edit));
            m_job.report(static_cast<double>(place) / static_cast<double>(edits.size()));
        }
        const Generation cursor = generation(index["shown"]["generation"]);
        require(cursor >= timeline.start().generation);
        World shown = timeline.editAt(cursor)->withBoard(board(index["shown"]["cells"]));
        shown.generation = cursor;
        require(shown.grid.area().contains(shown.board.bounds()));

        Bookmarks bookmarks;
        for (const QJsonValue& bookmark : asList(index["bookmarks"])) {
            bookmarks[generation(bookmark["generation"])] = bookmark["name"].toString();
        }
        const QJsonValue file = index["file"];
        Autosave autosave{{timeline, shown, selection(index["selection"]), description(index["description"])},
                          bookmarks,
                          index["title"].toString(),
                          file["path"].toString(),
                          {file["stamp"].toString(), format(file["format"])}};
        return m_fault ? Result<Autosave>{tl::unexpected{*m_fault}} : autosave;
    }

private:
    static std::vector<QJsonValue> asList(const QJsonValue& value) {
        const QJsonArray array = value.toArray();
        return {array.begin(), array.end()};
    }

    void require(bool holds, const QString& fileName = indexName) {
        if (!holds && !m_fault) {
            m_fault = Error{ErrorKind::CannotRead, 0,
                            QCoreApplication::translate("Autosave", "%1 is damaged").arg(fileName).toStdString()};
        }
    }

    Generation generation(const QJsonValue& value) {
        bool isNumber = false;
        const Generation read{value.toString().toLongLong(&isNumber)};
        require(isNumber && read >= Generation{} && read <= Generation::last());
        return read;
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
            if (!reading && (m_job.isCanceled() || reading.error().kind == ErrorKind::OutOfMemory)) {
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
            read.floating = Floating{board(floating["ground"]), board(floating["cells"])};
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

    static std::optional<Format> format(const QJsonValue& value) {
        const auto found =
            std::ranges::find_if(formats(), [&](const FormatInfo& info) { return value == formatKey(info.format); });
        return found == formats().end() ? std::nullopt : std::optional{found->format};
    }

    QDir m_folder;
    const Job& m_job;
    QJsonObject m_sizes;
    std::map<QString, Board> m_boards;
    std::optional<Error> m_fault;
};

} // namespace

Autosave Autosave::of(const Document& document) {
    return {document.state(), document.bookmarks(), document.title(), document.path(), document.fileState()};
}

Result<void> writeAutosave(const QString& folder, const Autosave& autosave, const Job& job) {
    QDir directory{folder};
    directory.mkpath(".");
    IndexWriter writer;
    QJsonObject index = writer.indexOf(autosave);
    QJsonObject sizes;
    const QStringList present = directory.entryList(QDir::Files);
    for (const auto& [name, board] : writer.boards()) {
        if (!directory.exists(name)) {
            const Pattern pattern{World{}.withBoard(board), {}};
            if (Result<void> written = savePattern(directory.filePath(name), pattern, job); !written) {
                return written;
            }
        }
        sizes[name] = QFileInfo{directory, name}.size();
    }
    index["sizes"] = sizes;
    const QByteArray text = QJsonDocument{index}.toJson();
    Result<void> written = writeAtomically(directory.filePath(indexName), [&](std::ostream& out) {
        out.write(text.constData(), text.size());
        return Result<void>{};
    });
    for (const QString& name : present) {
        if (written && name != indexName && !writer.boards().contains(name)) {
            directory.remove(name);
        }
    }
    return written;
}

Result<Autosave> readAutosave(const QString& folder, const Job& job) {
    return IndexReader{folder, job}.read(readIndex(folder));
}

std::optional<AutosaveSummary> summarizeAutosave(const QString& folder) {
    const QFileInfo file{QDir{folder}, indexName};
    if (!file.exists()) {
        return std::nullopt;
    }
    const QJsonObject index = readIndex(folder);
    return AutosaveSummary{index["title"].toString(), file.lastModified(), index["version"].toInt() > version};
}

void removeAutosave(const QString& folder) {
    // Without its index, what is left after a crash here is not offered.
    QDir{folder}.remove(indexName);
    QDir{folder}.removeRecursively();
}

} // namespace chromalife
