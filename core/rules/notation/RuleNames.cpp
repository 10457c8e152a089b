#include "core/rules/notation/RuleNames.h"

#include "core/base/Ascii.h"
#include "core/rules/RuleText.h"

#include <array>

namespace chromalife {
namespace {

constexpr std::size_t longestRuleName = 50;

struct RuleName {
    std::string_view name;
    std::string_view meaning;
};

constexpr auto plainRuleNames = std::to_array<RuleName>({
    {"Life", "b3/s23"},
    {"HighLife", "b36/s23"},
    {"Day & Night", "b3678/s34678"},
    {"Seeds", "b2/s"},
    {"Life without Death", "b3/s012345678"},
    {"2x2", "b36/s125"},
    {"34 Life", "b34/s34"},
    {"Amoeba", "b357/s1358"},
    {"Anneal", "b4678/s35678"},
    {"Assimilation", "b345/s4567"},
    {"Coagulations", "b378/s235678"},
    {"Coral", "b3/s45678"},
    {"Diamoeba", "b35678/s5678"},
    {"DotLife", "b3/s023"},
    {"DryLife", "b37/s23"},
    {"EightLife", "b3/s238"},
    {"Flock", "b3/s12"},
    {"Fredkin", "b1357/s02468"},
    {"Gnarl", "b1/s1"},
    {"HoneyLife", "b38/s238"},
    {"Just Friends", "b2-a/s12"},
    {"Live Free or Die", "b2/s0"},
    {"LongLife", "b345/s5"},
    {"Maze", "b3/s12345"},
    {"Mazectric", "b3/s1234"},
    {"Morley", "b368/s245"},
    {"Pedestrian Life", "b38/s23"},
    {"Pseudo Life", "b357/s238"},
    {"Replicator", "b1357/s1357"},
    {"Serviettes", "b234/s"},
    {"Stains", "b3678/s235678"},
    {"tlife", "b3/s2-i34q"},
    {"Walled Cities", "b45678/s2345"},
});

constexpr auto furtherRuleNames = std::to_array<RuleName>({
    {"AntiLife", "b0123478/s01234678"},
    {"Inverse Life", "b0123478/s34678"},
    {"Neon Blobs", "b08/s4"},
    {"Brian's Brain", "/2/3"},
    {"Star Wars", "345/2/4"},
    {"Banners", "2367/3457/5"},
    {"Bloomerang", "234/34678/24"},
    {"Burst", "0235678/3468/9"},
    {"Caterpillars", "124567/378/4"},
    {"Fireworks", "2/13/21"},
    {"Frogs", "12/34/3"},
    {"Lava", "12345/45678/8"},
    {"Nova", "45678/2478/25"},
    {"Prairie on Fire", "345/34/6"},
    {"Spirals", "2/234/5"},
    {"Swirl", "23/34/8"},
    {"Worms", "3467/25/6"},
    {"LifeHistory", "LifeHistory"},
    {"LifeSuper", "LifeSuper"},
    {"LifeInvestigator", "LifeInvestigator"},
    {"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"},
    {"Globe", "R8,C0,M0,S163..223,B74..252,NM"},
    {"Majority", "R4,C0,M1,S41..81,B41..81,NM"},
    {"Modern Art", "R10,C255,M1,S2..3,B3..3,NM"},
    {"Waffle", "R7,C0,M1,S100..200,B75..170,NM"},
    {"WireWorld", "WireWorld"},
    {"Langton's Ant", "Langtons-Ant"},
});

/// Each name is in the form that nameKey gives, and stands for one of the names above.
constexpr auto secondRuleNames = std::to_array<RuleName>({
    {"conway", "Life"},
    {"conwayslife", "Life"},
    {"conwaylife", "Life"},
    {"gameoflife", "Life"},
    {"conwaysgameoflife", "Life"},
    {"dayandnight", "Day & Night"},
    {"move", "Morley"},
    {"persianrug", "Serviettes"},
    {"bosco", "Bosco's Rule"},
    {"bugs", "Bosco's Rule"},
    {"stateinvestigator", "LifeInvestigator"},
});

/// Drops a mark only where it joins two words, since “Conway--” is another rule than “Conway”.
std::string nameKey(std::string_view name) {
    std::string key = ascii::lowered(name);
    std::erase_if(key, ascii::isSpace);
    for (const std::string_view mark : {"&", "'", "’", "-", "_"}) {
        for (std::size_t at = key.find(mark, 1); at != std::string::npos; at = key.find(mark, at + 1)) {
            if (at + mark.size() < key.size() && ascii::isLetter(key[at + mark.size()])) {
                key.erase(at, mark.size());
            }
        }
    }
    return key;
}

std::optional<std::string_view> meaningOf(std::span<const RuleName> names, const std::string& key) {
    const auto found = std::ranges::find(names, key, [](const RuleName& entry) { return nameKey(entry.name); });
    return found == names.end() ? std::nullopt : std::optional{found->meaning};
}

std::vector<NamedRule> withParsed(std::vector<NamedRule> rules, std::span<const RuleName> names) {
    for (const auto& [name, meaning] : names) {
        rules.push_back({name, parseRule(meaning).value().rule});
    }
    return rules;
}

} // namespace

std::optional<std::string_view> ruleNamed(std::string_view name) {
    if (name.size() > longestRuleName) {
        return std::nullopt;
    }
    const std::string key = nameKey(meaningOf(secondRuleNames, nameKey(name)).value_or(name));
    const std::optional<std::string_view> plain = meaningOf(plainRuleNames, key);
    return plain ? plain : meaningOf(furtherRuleNames, key);
}

std::span<const NamedRule> namedRules() {
    static const std::vector<NamedRule> rules = withParsed({}, plainRuleNames);
    return rules;
}

std::span<const NamedRule> presetRules() {
    static const std::vector<NamedRule> rules =
        withParsed({namedRules().begin(), namedRules().end()}, furtherRuleNames);
    return rules;
}

} // namespace chromalife
