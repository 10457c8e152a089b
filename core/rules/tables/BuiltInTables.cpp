#include "core/rules/tables/BuiltInTables.h"

namespace chromalife {
namespace {

constexpr std::string_view wireWorld = R"(@RULE WireWorld

Brian Silverman's electronics, from 1987. An electron head becomes a tail, and a tail becomes wire. Wire becomes a head
beside one or two heads.

@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var any1={0,1,2,3}
var any2=any1
var any3=any1
var any4=any1
var any5=any1
var any6=any1
var any7=any1
var any8=any1
var other1={0,2,3}
var other2=other1
var other3=other1
var other4=other1
var other5=other1
var other6=other1
1,any1,any2,any3,any4,any5,any6,any7,any8,2
2,any1,any2,any3,any4,any5,any6,any7,any8,3
3,1,any1,other1,other2,other3,other4,other5,other6,1

@NAMES
0 empty
1 electron head
2 electron tail
3 wire

@COLORS
1 64 160 255
2 255 255 255
3 224 128 32
)";

constexpr std::string_view langtonsAnt = R"(@RULE Langtons-Ant

Christopher Langton's ant, from 1986. It turns right on an empty cell and left on a painted one, flips that cell, and
takes a step. Ants that step onto the same cell vanish.

@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
# What a cell will be beneath the next ant.
var empty={0,6,7,8,9}
var painted={1,2,3,4,5}
# The ants that are about to step each way, and everything else.
var north={5,7}
var east={2,8}
var south={3,9}
var west={4,6}
var notNorth={0,1,east,south,west}
var notEast={0,1,north,south,west}
var notSouth={0,1,north,east,west}
var notWest={0,1,north,east,south}
var any1={empty,painted}
var any2=any1
var any3=any1
var any4=any1
empty,notSouth,notWest,north,notEast,2
empty,notSouth,notWest,notNorth,east,3
empty,south,notWest,notNorth,notEast,4
empty,notSouth,west,notNorth,notEast,5
painted,notSouth,notWest,north,notEast,6
painted,notSouth,notWest,notNorth,east,7
painted,south,notWest,notNorth,notEast,8
painted,notSouth,west,notNorth,notEast,9
empty,any1,any2,any3,any4,0
painted,any1,any2,any3,any4,1

@NAMES
0 empty
1 painted
2 ant facing north
3 ant facing east
4 ant facing south
5 ant facing west
6 ant facing north, on paint
7 ant facing east, on paint
8 ant facing south, on paint
9 ant facing west, on paint

@COLORS
1 200 200 200
2 255 48 48
3 255 48 48
4 255 48 48
5 255 48 48
6 255 144 48
7 255 144 48
8 255 144 48
9 255 144 48
)";

} // namespace

std::optional<std::string_view> builtInTable(std::string_view name) {
    if (name == "WireWorld") {
        return wireWorld;
    }
    return name == "Langtons-Ant" ? std::optional{langtonsAnt} : std::nullopt;
}

} // namespace chromalife
