#include "core/engine/transitions/Transition.h"

#include "core/engine/transitions/BaseTransition.h"
#include "core/engine/transitions/LargeTreeTransition.h"
#include "core/engine/transitions/RangeTransition.h"
#include "core/engine/transitions/TreeTransition.h"

namespace chromalife::states {

std::unique_ptr<Transition> makeTransition(const Rule& rule) {
    if (rule.rangeRule()) {
        return std::make_unique<RangeTransition>(rule);
    }
    if (rule.ruleTable() && rule.ruleTable()->tree().hasUnchanged) {
        return std::make_unique<LargeTreeTransition>(rule.ruleTable());
    }
    if (rule.ruleTable()) {
        return std::make_unique<TreeTransition>(rule.ruleTable());
    }
    return std::make_unique<BaseTransition>(rule);
}

} // namespace chromalife::states
