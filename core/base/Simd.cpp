#include "core/base/Simd.h"

// Highway's kernels are all in headers. Its shared library only tells which instruction sets there are, but Debian 12's
// also spends over 4 ms on calibrating a timer whenever it is loaded. With these definitions the linker leaves it out.
// They ask glibc, so GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX512F turns an instruction set off.
#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)

#include <hwy/targets.h>

#include <algorithm>
#include <atomic>

#pragma push_macro("_Bool")
#undef _Bool
#define _Bool bool // NOLINT(bugprone-reserved-identifier): glibc's header is written in C.
#include <sys/platform/x86.h>
#pragma pop_macro("_Bool")

namespace hwy {
namespace {

std::atomic<std::int64_t> targetsForTest = 0;

bool hasAll(std::initializer_list<unsigned> features) {
    return std::ranges::all_of(features, x86_cpu_active);
}

} // namespace

std::int64_t SupportedTargets() {
    const bool hasSse4 = hasAll({x86_cpu_SSSE3, x86_cpu_SSE4_1, x86_cpu_SSE4_2, x86_cpu_PCLMULQDQ, x86_cpu_AES});
    const bool hasAvx2 =
        hasSse4 && hasAll({x86_cpu_AVX2, x86_cpu_BMI1, x86_cpu_BMI2, x86_cpu_FMA, x86_cpu_F16C, x86_cpu_LZCNT});
    const bool hasAvx512 = hasAvx2 && hasAll({x86_cpu_AVX512F, x86_cpu_AVX512VL, x86_cpu_AVX512DQ, x86_cpu_AVX512BW});
    const std::int64_t found =
        HWY_STATIC_TARGET | (hasSse4 ? HWY_SSE4 : 0) | (hasAvx2 ? HWY_AVX2 : 0) | (hasAvx512 ? HWY_AVX3 : 0);
    return targetsForTest != 0 ? targetsForTest.load() : found;
}

void SetSupportedTargetsForTest(std::int64_t targets) {
    targetsForTest = targets;
    GetChosenTarget().DeInit();
}

ChosenTarget& GetChosenTarget() {
    static ChosenTarget chosen;
    return chosen;
}

} // namespace hwy

#endif
