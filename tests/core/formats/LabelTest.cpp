#include "core/formats/Formats.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

// NOLINTBEGIN(modernize-raw-string-literal): moc misreads raw strings that hold quotes.
using namespace chromalife;
using namespace chromalife::test;

namespace {

const std::string gliderBody = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

Pattern opened(const std::string& text) {
    return readPattern(text).value().pattern;
}

std::string awkwardLabel(Random& random) {
    const std::vector<std::string> pieces{"a",
                                          " ",
                                          "\"",
                                          "\" ]] [[ STOP 1 \"",
                                          "\\",
                                          "n",
                                          "\n",
                                          "\r",
                                          "\t",
                                          "]",
                                          "[",
                                          "/code]",
                                          "#",
                                          "1",
                                          "G",
                                          ",",
                                          "`",
                                          "\u201D",
                                          "\u2060",
                                          "\u00A0",
                                          "\u2423",
                                          "日本",
                                          "\u2028",
                                          "Name: ",
                                          "chromalife 1 seed 5",
                                          std::string(1, '\0'),
                                          std::string(9000, 'w')};
    std::string text;
    for (std::uint64_t count = random.below(7); count > 0; --count) {
        text += pieces[random.below(pieces.size())];
    }
    return text;
}

} // namespace

class LabelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void commandsBecomeLabelsAndTheRestStays() {
        const Pattern pattern = opened("#CXRLE Pos=100,200\n#C [[ LABEL 1 -4 8 \"Input\" ]]\n#C Fast [[ ZOOM 4\n"
                                       "#C LABEL 10.5 -1/4 2 FIXED \"<b>Out</b>\\nlane\n#C 2\" ]] and small\n" +
                                       gliderBody);
        QVERIFY(pattern.labels ==
                (Labels{{{101, 196}, "Input"}, {{110, 199}, "<b>Out</b>\nlane 2", {500'000, 750'000}, 2, true}}));
        QVERIFY(pattern.description.comments == (std::vector<std::string>{"Fast [[ ZOOM 4", "]] and small"}));
    }

    void whatOnlyLooksLikeALabelStaysText() {
        for (const std::string comment :
             {"LABEL 1 1 8 \"outside\"", "[[ \"say LABEL 1 1 8 \"x\" ]]", "[[ COLOR LABEL 9 9 9 \"x\" ]]",
              "[[ LABEL 1 8 \"x\" ]]", "[[ LABEL 1 1 8 \"never closed ]]", "[[ LABEL 9e30 1 8 \"x\" ]]"}) {
            const Pattern pattern = opened(("#C " + comment + '\n').append(gliderBody));
            QVERIFY2(pattern.labels.empty() && pattern.description.comments == std::vector{comment}, comment.c_str());
        }
    }

    void aLabelStaysAmongTheCommandsThatStyleIt() {
        const std::string text = "#C [[ LABELSIZE 30 LABEL 0 0 8 \"Big\" COLOR LABEL Red\n#C LABEL 1 1 8 \"Red\"\n"
                                 "#C LABELSIZE 10 " +
                                 std::string(5000, 'X') + " ]]\n#C [[ LABEL 2 2 8 \"Small\" ]]\n" + gliderBody;
        const Pattern pattern = opened(text);
        QCOMPARE(pattern.labels.size(), 3U);
        QCOMPARE(patternText(pattern, Format::Rle).value(), text);
    }

    void onABoundedGridPlacesCountFromTheCenter() {
        const Pattern pattern = opened("#C [[ LABEL 2 -1 8 \"a\" ]]\nx = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!");
        QCOMPARE(pattern.labels.at(0).place, (Point{2, -1}));
    }

    void anyLabelComesBackAndStaysInsideItsQuotes() {
        QVERIFY(holds(300, [](Random& random) {
            const bool isBounded = random.chance(0.5);
            Pattern pattern{worldOf(boardOf(random.chance(0.9) ? gliderPicture : "", {between(random, -9, 6), 4}),
                                    isBounded ? "Life:T19,20" : "Life")};
            const std::vector<std::string> comments{"plain", "[[ ZOOM 2 ]]", "[[ \"never closed", "[[ LABELSIZE 9 ]]"};
            pattern.description.comments = {comments[random.below(comments.size())]};
            const Coordinate reach = random.chance(0.8) ? 9 : coordinateLimit / 2;
            const Point fraction{between(random, 0, 1) * between(random, 0, Label::fractionsPerCell - 1), 0};
            pattern.labels = {{{between(random, -reach, reach), between(random, -reach, reach)},
                               awkwardLabel(random),
                               fraction,
                               random.fraction()}};
            for (const Format format : {Format::Rle, Format::Macrocell}) {
                const std::string text = patternText(pattern, format).value();
                RC_LOG() << text.substr(0, 500);
                RC_ASSERT(opened(text) == pattern);
                const QByteArray file = QByteArray::fromStdString(text);
                const QByteArray label = file.left(file.lastIndexOf("\" ]]")).mid(file.indexOf("LABEL "));
                RC_ASSERT(label.count('"') == 1 && !label.contains("]]") && !label.contains("[/") &&
                          !label.contains("\" "));
                RC_ASSERT(
                    std::ranges::all_of(file.split('\n'), [](const QByteArray& line) { return line.size() < 20'000; }));
            }
            RC_ASSERT(std::ranges::count(lossesOf(pattern, Format::Plaintext), Loss::Labels) == 1);
        }));
    }

    void aPostingIsCleanRle() {
        Pattern pattern{{boardOf(".R./..G/BOR", {100, 200}), {}, {}, {0.01, Seed{7}}, Generation{12}},
                        {"Glider", "Guy", {"It flies. "}},
                        {{{101, 196}, "Input"}}};
        QCOMPARE(postingText(pattern).value(),
                 "#N Glider\n#O Guy\n#C It flies.\n#C [[ LABEL 1 -4 8 \"Input\" ]]\n" + gliderBody);
    }

    void aPostingKeepsStatesAndPlacesOnABoundedGrid() {
        QVERIFY(holds(50, [](Random& random) {
            const Pattern pattern{
                worldOf(statesOf("AB/.F", {between(random, -4, 2), between(random, -3, 2)}), "LifeHistory:P8,7"),
                {},
                {{{3, -3}, "a"}}};
            const std::string text = postingText(pattern).value();
            RC_ASSERT(opened(text) == pattern && text.find("Pos") == std::string::npos);
        }));
    }

    void aPostingKeepsThePhaseOfARuleThatAlternates() {
        Pattern pattern{worldOf(boardOf("O"), "B03/S23")};
        pattern.world.generation = Generation{41};
        QCOMPARE(opened(postingText(pattern).value()).world.generation, Generation{1});
    }
};
// NOLINTEND(modernize-raw-string-literal)

CHROMALIFE_TEST(LabelTest, QCoreApplication)
#include "LabelTest.moc"
