// A part of ColorKernel.cpp that is compiled once for each instruction set, so it has no include guard.
#include "core/engine/tiles/ColorPlane.h"
#include "core/engine/tiles/RuleCircuit.h"

#include <hwy/highway.h>

// The two classes here take the colors of live cells, with 0 for dead ones, and then give the mean around any cell.
HWY_BEFORE_NAMESPACE();
namespace chromalife::tiles::HWY_NAMESPACE::color {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<PackedColor, 16>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(tag));

/// A number for each cell of a tile, with a margin left and right. Only the parts that matter are ever filled in.
struct Sheet {
    static constexpr int margin = 16;
    static constexpr int width = Tile::size + 2 * margin;

    static constexpr int placeOf(int x, int slot) { return slot * width + margin + x; }

    HWY_INLINE void set(std::size_t place, Vector values) { hn::Store(values, tag, &cells[place]); }
    HWY_INLINE Vector at(std::size_t place, int dx) const { return hn::LoadU(tag, &cells[place] + dx); }

    alignas(64) std::array<PackedColor, std::size_t{width} * Tile::size> cells;
};

/// For rules like Life, in which every newborn has three parents among its eight neighbors.
class ThreeParents {
public:
    HWY_INLINE explicit ThreeParents(const RuleCircuit& /*circuit*/) {}

    HWY_INLINE void take(std::size_t place, Vector above, Vector level, Vector below) {
        m_columns.set(place, hn::Add(hn::Add(above, level), below));
    }

    HWY_INLINE Vector meanAt(std::size_t place) const {
        constexpr PackedColor third = 683; // In 2048ths, which is exact enough up to 3 * 255 + 1.
        const Vector sum = hn::Add(hn::Add(m_columns.at(place, -1), m_columns.at(place, 0)),
                                   hn::Add(m_columns.at(place, 1), hn::Set(tag, packedColorOf({1, 1, 1}))));
        const Vector red = hn::Mul(hn::ShiftRight<redShift>(sum), hn::Set(tag, third << (redShift - 11)));
        const Vector green = hn::Mul(hn::And(sum, hn::Set(tag, channelMask << greenShift)), hn::Set(tag, third));
        const Vector blue = hn::Mul(hn::And(sum, hn::Set(tag, channelMask)), hn::Set(tag, third));
        return hn::OrAnd(hn::OrAnd(hn::ShiftRight<11>(blue), red, hn::Set(tag, channelMask << redShift)),
                         hn::ShiftRight<11>(green), hn::Set(tag, channelMask << greenShift));
    }

private:
    Sheet m_columns;
};

class AnyParents {
public:
    HWY_INLINE explicit AnyParents(const RuleCircuit& circuit) : m_parents(circuit.parents) {}

    HWY_INLINE void take(std::size_t place, Vector above, Vector level, Vector below) {
        m_rows[0].set(place, above);
        m_rows[1].set(place, level);
        m_rows[2].set(place, below);
    }

    HWY_INLINE Vector meanAt(std::size_t place) const {
        const Vector greenMask = hn::Set(tag, channelMask << greenShift);
        Vector redAndBlue = hn::Zero(tag);
        Vector green = hn::Zero(tag);
        Vector count = hn::Zero(tag);
#pragma GCC unroll 9
        for (int direction = 0; direction < directionCount; ++direction) {
            if (direction != here && (m_parents & sideOf(direction)) != 0) {
                const Vector parent = m_rows[direction / 3].at(place, direction % 3 - 1);
                redAndBlue = hn::Add(redAndBlue, hn::AndNot(greenMask, parent));
                green = hn::Add(green, hn::And(greenMask, parent));
                count = hn::Add(count, hn::Min(parent, hn::Set(tag, 1)));
            }
        }
        const Floats share = hn::Div(hn::Set(floatTag, 1), asFloats(hn::Max(count, hn::Set(tag, 1))));
        return hn::Or3(hn::ShiftLeft<redShift>(rounded(hn::ShiftRight<redShift>(redAndBlue), share)),
                       hn::ShiftLeft<greenShift>(rounded(hn::ShiftRight<greenShift>(green), share)),
                       rounded(hn::And(redAndBlue, hn::Set(tag, 0xffff)), share));
    }

private:
    static constexpr hn::RebindToSigned<Tag> signedTag{};
    static constexpr hn::RebindToFloat<Tag> floatTag{};
    using Floats = hn::Vec<hn::RebindToFloat<Tag>>;

    HWY_INLINE static Floats asFloats(Vector values) { return hn::ConvertTo(floatTag, hn::BitCast(signedTag, values)); }

    /// A mean is a half exactly or misses it by a fourteenth at least, so a little more rounds just the halves up.
    HWY_INLINE static Vector rounded(Vector sum, Floats share) {
        return hn::BitCast(tag, hn::ConvertTo(signedTag, hn::MulAdd(asFloats(sum), share, hn::Set(floatTag, 0.51F))));
    }

    std::array<Sheet, 3> m_rows;
    Sides m_parents;
};

} // namespace chromalife::tiles::HWY_NAMESPACE::color
HWY_AFTER_NAMESPACE();
