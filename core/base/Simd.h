#pragma once

// Comes before Highway's headers. The kernels keep vectors in structs, which vectors of unknown size do not allow.
// SSSE3 without SSE4 is too rare to be worth a fifth of the kernels' build time.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
