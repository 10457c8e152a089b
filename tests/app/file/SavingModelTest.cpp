#include "tests/app/file/SavingWindow.h"

#include "app/common/files/RecentFiles.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr int lastGeneration = 8;

/// Every generation in full, with no patches, sharing or files.
struct NaiveBranch {
    std::vector<World> worlds;
    std::int64_t lastEdit = 0;
    std::string name;
    Branch::Bookmarks bookmarks;

    void runOnFrom(const World& world) {
        worlds.resize(world.generation.number());
        for (World next = world; worlds.size() <= lastGeneration; next = referenceStep(next)) {
            worlds.push_back(next);
        }
        lastEdit = world.generation.number();
    }
};

struct NaiveProject {
    std::vector<NaiveBranch> branches{1};
    std::size_t current = 0;
    Labels labels;
    Description description;

    NaiveBranch& branch() { return branches[current]; }

    void edit(const World& edited) {
        NaiveBranch next = branch();
        next.bookmarks.erase(next.bookmarks.upper_bound(edited.generation), next.bookmarks.end());
        const bool keepsOld = next.lastEdit > edited.generation.number() || next.bookmarks != branch().bookmarks;
        next.runOnFrom(edited);
        if (keepsOld) {
            next.name.clear();
            current = branches.size();
            branches.emplace_back();
        }
        branch() = next;
    }
};

bool holdsAllOf(const Branch& branch, const NaiveBranch& naive) {
    World world = branch.timeline.start();
    for (const World& expected : naive.worlds) {
        for (const EditPtr& edit : branch.timeline.edits().subspan(1)) {
            world = edit->generation == world.generation ? edit->change.appliedTo(world) : world;
        }
        if (world != expected) {
            return false;
        }
        world = referenceStep(world);
    }
    return branch.name == naive.name && branch.bookmarks == naive.bookmarks;
}

/// Does the same to the window and to the naive project.
class Session {
public:
    Session(SavingWindow& window, Random& random, const QString& name) : m_window(window), m_random(random) {
        // A board of digits, RLE or no file at all.
        const std::int64_t kind = between(random, 0, 2);
        const QByteArray rows =
            kind == 0 ? "00000\n00110\n01100\n00100\n00000\n" : "x = 3, y = 3, rule = B3/S23:T8,8\nb2o$2o$bo!";
        window.open(window.write(name + (kind == 0 ? ".txt" : ".rle"), rows));
        if (kind == 2) {
            window.document().setPath({});
            window.document().markUnsaved();
        }
        m_naive.branch().runOnFrom(document().world());
    }

    void act() {
        using Action = void (Session::*)();
        static constexpr std::array<Action, 16> actions{
            &Session::paint,    &Session::paint,        &Session::erase,        &Session::switchMutation,
            &Session::seek,     &Session::seek,         &Session::seek,         &Session::addBookmark,
            &Session::addLabel, &Session::switchBranch, &Session::renameBranch, &Session::describe,
            &Session::undo,     &Session::save,         &Session::saveAs,       &Session::closeAndReopen};
        (this->*actions[between(m_random, 0, actions.size() - 1)])();
    }

    void check() {
        const Project& project = document().project();
        RC_ASSERT(std::ranges::equal(project.branches(), m_naive.branches, holdsAllOf));
        RC_ASSERT(project.branch().number == project.branches()[m_naive.current].number);
        RC_ASSERT(project.labels() == m_naive.labels);
        RC_ASSERT(project.description() == m_naive.description);
        RC_ASSERT(document().world() == m_naive.branch().worlds.at(document().world().generation.number()));
    }

    void closeAndReopen() {
        const Generation cursor = document().world().generation;
        const bool isModified = document().isModified();
        FilePath path = document().filePath();
        const std::size_t tabCount = m_window.workspace().tabs().size();
        pressAndCheckOtherFiles(Qt::CTRL | Qt::Key_W);
        RC_ASSERT(m_window.workspace().tabs().size() == tabCount - 1);
        path = isModified ? FilePath::fromStored(recentFiles().front()) : path;
        m_window.open(path);
        RC_ASSERT(document().filePath() == path);
        RC_ASSERT(!isModified || document().fileState().format || document().world().generation == cursor);
        m_undone.clear();
    }

private:
    Document& document() { return m_window.document(); }
    Point anyCell() { return {between(m_random, -2, 2), between(m_random, -2, 2)}; }
    std::string newText() { return "<b>\"é\" " + std::to_string(++m_serial); }

    void edit(const World& edited) {
        m_undone.push_back(m_naive);
        m_naive.edit(edited);
        document().editWorld("Edit", edited);
    }

    void change(const Project& project) {
        m_undone.push_back(m_naive);
        document().setProject("Change", project);
    }

    /// In a color of its own, so that it is never without effect.
    void paint() { edit(document().world().withBoard(m_window.board().with(anyCell(), Color{++m_serial, 9, 200}))); }

    void erase() {
        const Board rest = m_window.board().with(anyCell(), Color::dead()).with(anyCell(), Color{9, ++m_serial, 200});
        edit(document().world().withBoard(rest));
    }

    void switchMutation() {
        World world = document().world();
        world.mutation = {0.5, Seed{m_random.next()}};
        edit(world);
    }

    void seek() { m_window.goTo(between(m_random, 0, lastGeneration)); }

    void addBookmark() {
        Branch::Bookmarks bookmarks = m_naive.branch().bookmarks;
        bookmarks[document().world().generation] = newText();
        change(document().project().withBookmarks(bookmarks));
        m_naive.branch().bookmarks = bookmarks;
    }

    void addLabel() {
        Labels labels = m_naive.labels;
        labels.push_back({anyCell(), newText()});
        change(document().project().withLabels(labels));
        m_naive.labels = labels;
    }

    void describe() {
        const Description description{{}, newText(), {newText()}};
        change(document().project().withDescription(description));
        m_naive.description = description;
    }

    void renameBranch() {
        Branch branch = document().project().branch();
        branch.name = newText();
        change(document().project().withBranch(branch));
        m_naive.branch().name = branch.name;
    }

    void switchBranch() {
        const auto other = static_cast<std::size_t>(between(m_random, 0, std::ssize(m_naive.branches) - 1));
        if (other == m_naive.current) {
            return;
        }
        m_undone.push_back(m_naive);
        m_naive.current = other;
        const Project project = document().project();
        m_window.workspace().current().controller().changeProject("Switch",
                                                                  project.switchedTo(project.branches()[other].number));
        m_window.waitUntilIdle();
    }

    void undo() {
        if (!m_undone.empty()) {
            m_window.press(Qt::CTRL | Qt::Key_Z);
            m_naive = m_undone.back();
            m_undone.pop_back();
        }
    }

    void save() {
        pressAndCheckOtherFiles(Qt::CTRL | Qt::Key_S);
        RC_ASSERT(!document().isModified());
    }

    void saveAs() {
        pressAndCheckOtherFiles(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        RC_ASSERT(!document().isModified());
    }

    /// No default answer may touch a file that is not the document's own.
    void pressAndCheckOtherFiles(QKeyCombination key) {
        std::map<QString, QByteArray> others;
        for (const QString& name : m_window.files()) {
            others[name] = m_window.read(name);
        }
        others.erase(document().filePath().name().text());
        m_window.pressWithDefaults(key);
        for (const auto& [name, content] : others) {
            RC_ASSERT(m_window.read(name) == content);
        }
    }

    SavingWindow& m_window;
    Random& m_random;
    NaiveProject m_naive;
    std::vector<NaiveProject> m_undone;
    int m_serial = 0;
};

} // namespace

class SavingModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void defaultAnswersNeverLoseWhatANaiveModelHolds() {
        SavingWindow window;
        window.paint({0, 0}); // So that this tab stays.
        int sessions = 0;
        QVERIFY(holds(8, [&](Random& random) {
            Session session{window, random, QString::number(++sessions)};
            for (int step = 0; step < 30; ++step) {
                session.act();
                session.check();
            }
            session.closeAndReopen();
            session.check();
            window.workspace().close(window.workspace().current());
        }));
    }
};

CHROMALIFE_TEST(SavingModelTest, QApplication)
#include "SavingModelTest.moc"
