#include "core/engine/transitions/Transition.h"

#include "core/engine/transitions/BaseTransition.h"
#include "core/engine/transitions/LargeTreeTransition.h"
#include "core/engine/transitions/RangeTransition.h"
#include "core/engine/transitions/TreeTransition.h"

namespace chromalife::states {

std::unique_ptr<Transition> makeTransition(const Rule& rule) {
    switch (rule.family()) {
    case RuleFamily::LargerThanLife: return std::make_unique<RangeTransition>(rule);
    case RuleFamily::Table:
        if (rule.ruleTable()->tree().hasUnchanged) {
            return std::make_unique<LargeTreeTransition>(rule.ruleTable());
        }
        return std::make_unique<TreeTransition>(rule.ruleTable());
    case RuleFamily::LifeLike:
    case RuleFamily::Generations:
    case RuleFamily::History:
    case RuleFamily::Super:
    case RuleFamily::Investigator: break;
    }
    return std::make_unique<BaseTransition>(rule);
}

} // namespace chromalife::states
