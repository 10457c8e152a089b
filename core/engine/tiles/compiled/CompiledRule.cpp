#include "core/engine/tiles/compiled/CompiledRule.h"

#if defined(__x86_64__) && !defined(_WIN32)

#include "core/engine/tiles/compiled/VectorProgram.h"

#include <xbyak/xbyak.h>

namespace chromalife::tiles {
namespace {

/// Writes functions that run a program on each window of a tile's awake rows. They take their arguments and return a
/// Footprint as the System V calling convention has it.
class TileAssembler : public Xbyak::CodeGenerator {
public:
    TileAssembler(InstructionSet instructions, std::size_t bytes)
        : CodeGenerator(bytes, Xbyak::DontSetProtectRWE), m_isAvx512(instructions == InstructionSet::Avx512),
          m_lanes(m_isAvx512 ? 8 : 4) {}

    /// Those that programs may use. Three constants and the changed columns follow.
    static int registerCount(InstructionSet instructions) {
        return (instructions == InstructionSet::Avx2 ? 16 : 32) - 4;
    }

    /// Returns where it starts.
    std::size_t addFunction(const VectorProgram& program) {
        Xbyak::Label constants;
        int3(); // UBSan reads the bytes before a function that is called through a pointer.
        align(64);
        const std::size_t start = getSize();
        enter(program, constants);
        align(16);
        const Xbyak::Label nextWindow = L();
        takeWindow(constants);
        for (const VectorProgram::Instruction& instruction : program.instructions) {
            write(instruction);
        }
        storeWindow(vector(program.result), vector(program.old));
        test(m_rows, m_rows);
        jnz(nextWindow);
        leave(program);
        align(sizeof(Word));
        L(constants);
        for (const Word constant : {Word{1}, Word{1} << last, ~Word{0}, ~bitSpan(0, m_lanes), Word{64} - m_lanes}) {
            dq(constant);
        }
        return start;
    }

private:
    using Kind = VectorProgram::Kind;
    // The indices of the constants that follow those of the programs.
    static constexpr int rowsAfterWindow = 3;
    static constexpr int lastWindow = 4;

    Xbyak::Xmm vector(int number) const {
        return m_isAvx512 ? Xbyak::Xmm{Xbyak::Zmm{number}} : Xbyak::Xmm{Xbyak::Ymm{number}};
    }
    int firstConstant() const { return m_isAvx512 ? 28 : 12; }
    Xbyak::Xmm changedColumns() const { return vector(firstConstant() + 3); }

    Xbyak::Address constant(const Xbyak::Label& constants, int index) const {
        return ptr[rip + constants + index * static_cast<int>(sizeof(Word))];
    }
    Xbyak::Address window(VectorProgram::Source source, int dy) const {
        const std::array planes{rdi, rsi, rdx, rcx, r9};
        return ptr[planes[static_cast<int>(source)] + m_y * sizeof(Word) + (dy + 1) * sizeof(Word)];
    }
    Xbyak::Address stackPlace(int number) const { return ptr[rsp + number * m_lanes * sizeof(Word)]; }

    void move(const Xbyak::Xmm& to, const Xbyak::Operand& from) {
        m_isAvx512 ? vmovdqu64(to, from) : vmovdqu(to, from);
    }
    void move(const Xbyak::Address& to, const Xbyak::Xmm& from) {
        m_isAvx512 ? vmovdqu64(to, from) : vmovdqu(to, from);
    }

    void enter(const VectorProgram& program, const Xbyak::Label& constants) {
        endbr64();
        if (program.spillPlaces > 0) {
            push(rbp);
            mov(rbp, rsp);
            sub(rsp, program.spillPlaces * m_lanes * 8);
            and_(rsp, -64);
        }
        for (const Kind kind : {Kind::FirstColumn, Kind::LastColumn, Kind::AllColumns}) {
            if (m_isAvx512 != (kind == Kind::AllColumns)) {
                vpbroadcastq(vector(firstConstant() + static_cast<int>(kind)),
                             constant(constants, static_cast<int>(kind)));
            }
        }
        const Xbyak::Xmm columns{changedColumns().getIdx()};
        m_isAvx512 ? vpxord(columns, columns, columns) : vpxor(columns, columns, columns);
        xor_(eax, eax);
    }

    /// A window starts at the first row that is left, unless it would then reach beyond the tile.
    void takeWindow(const Xbyak::Label& constants) {
        tzcnt(m_y, m_rows);
        shlx(m_scratch, constant(constants, rowsAfterWindow), m_y);
        and_(m_rows, m_scratch);
        cmp(m_y, Tile::size - m_lanes);
        cmovg(m_y, constant(constants, lastWindow));
    }

    void write(const VectorProgram::Instruction& instruction) {
        const auto input = [&](int index) { return vector(instruction.inputs[index]); };
        const Xbyak::Xmm output = vector(std::max(instruction.output, 0));
        const auto detail = static_cast<std::uint8_t>(instruction.detail);
        switch (instruction.kind) {
        case Kind::Load: move(output, window(instruction.source, instruction.detail)); break;
        case Kind::Ternary: vpternlogq(output, input(1), input(2), detail); break;
        case Kind::Binary: writeBinary(static_cast<BinaryGate>(detail), output, input(0), input(1)); break;
        case Kind::ShiftLeft:
            detail == 1 ? vpaddq(output, input(0), input(0)) : vpsllq(output, input(0), detail);
            break;
        case Kind::ShiftRight: vpsrlq(output, input(0), detail); break;
        case Kind::RotateLeft: vprolq(output, input(0), detail); break;
        case Kind::Copy: move(output, input(0)); break;
        case Kind::Spill: move(stackPlace(instruction.detail), input(0)); break;
        case Kind::Reload: move(output, stackPlace(instruction.detail)); break;
        case Kind::FirstColumn:
        case Kind::LastColumn:
        case Kind::AllColumns: break;
        }
    }

    void writeBinary(BinaryGate gate, const Xbyak::Xmm& output, const Xbyak::Xmm& left, const Xbyak::Xmm& right) {
        switch (gate) {
        case BinaryGate::And: vpand(output, left, right); break;
        case BinaryGate::Or: vpor(output, left, right); break;
        case BinaryGate::Xor: vpxor(output, left, right); break;
        case BinaryGate::AndNot: vpandn(output, left, right); break;
        }
    }

    /// Also adds to the changed rows in rax, and to the changed columns.
    void storeWindow(const Xbyak::Xmm& result, const Xbyak::Xmm& old) {
        move(window(VectorProgram::Source::Next, 0), result);
        const Xbyak::Reg32 changedRows = m_scratch.cvt32();
        if (m_isAvx512) {
            vpternlogq(changedColumns(), result, old, gateA | (gateB ^ gateC));
            vpcmpq(k1, result, old, 4); // Not equal.
            kmovw(changedRows, k1);
        } else {
            // Without ternary gates, this constant is never used.
            const Xbyak::Xmm same = vector(firstConstant());
            vpcmpeqq(same, result, old);
            vpxor(old, old, result);
            vpor(changedColumns(), changedColumns(), old);
            vmovmskpd(changedRows, same);
            xor_(changedRows, 0b1111);
        }
        shlx(m_scratch, m_scratch, m_y);
        or_(rax, m_scratch);
    }

    /// Folds the changed columns into rdx.
    void leave(const VectorProgram& program) {
        if (m_isAvx512) {
            vextracti64x4(ymm0, Xbyak::Zmm{changedColumns().getIdx()}, 1);
            vpord(ymm0, ymm0, Xbyak::Ymm{changedColumns().getIdx()});
        } else {
            move(ymm0, changedColumns());
        }
        vextracti128(xmm1, ymm0, 1);
        vpor(xmm0, xmm0, xmm1);
        vpunpckhqdq(xmm1, xmm0, xmm0);
        vpor(xmm0, xmm0, xmm1);
        vmovq(rdx, xmm0);
        vzeroupper();
        if (program.spillPlaces > 0) {
            CodeGenerator::leave();
        }
        ret();
    }

    const Xbyak::Reg64 m_rows = r8;
    const Xbyak::Reg64 m_y = r10;
    const Xbyak::Reg64 m_scratch = r11;
    bool m_isAvx512;
    int m_lanes;
};

} // namespace

std::unique_ptr<const CompiledRule> CompiledRule::of(const Rule& rule, InstructionSet instructions) {
    if (instructions == InstructionSet::Other) {
        return nullptr;
    }
    const TernaryCircuit circuit = TernaryCircuit::of(rule);
    const auto programFor = [&](bool isAtEdge) {
        return VectorProgram::of(circuit, {instructions == InstructionSet::Avx512, isAtEdge})
            .inRegisters(TileAssembler::registerCount(instructions));
    };
    const VectorProgram inland = programFor(false);
    const VectorProgram atEdge = programFor(true);
    constexpr std::size_t longestInstruction = 15;
    constexpr std::size_t bytesAround = 1024;
    try {
        auto code = std::make_shared<TileAssembler>(
            instructions, (inland.instructions.size() + atEdge.instructions.size()) * longestInstruction + bytesAround);
        const std::size_t inlandStart = code->addFunction(inland);
        const std::size_t atEdgeStart = code->addFunction(atEdge);
        code->setProtectModeRE();
        auto compiled = std::make_unique<CompiledRule>();
        compiled->m_inland = reinterpret_cast<Function>(code->getCode<std::byte*>() + inlandStart);
        compiled->m_atEdge = reinterpret_cast<Function>(code->getCode<std::byte*>() + atEdgeStart);
        compiled->m_code = std::move(code);
        return compiled;
    } catch (const Xbyak::Error&) {
        return nullptr;
    }
}

} // namespace chromalife::tiles

#else

namespace chromalife::tiles {

std::unique_ptr<const CompiledRule> CompiledRule::of(const Rule& /*rule*/, InstructionSet /*instructions*/) {
    return nullptr;
}

} // namespace chromalife::tiles

#endif
