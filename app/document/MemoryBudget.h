#pragma once

#include "core/history/Replayer.h"

#include <functional>
#include <vector>

namespace chromalife {

class Document;

/// Shares one amount of memory among all documents' undo steps, keyframes and engines. Undo comes first, up to half;
/// most of the rest goes to the document that was run last, which alone keeps an engine.
class MemoryBudget {
public:
    static constexpr Bytes usualTotal = megabytes(2048);

    /// A document's place in the budget. `grant` is told of each change to its memory.
    class Account {
    public:
        Account(MemoryBudget& budget, Document& document, std::function<void(ReplayMemory)> grant);
        Account(const Account&) = delete;
        Account& operator=(const Account&) = delete;
        ~Account();

        /// Its document is about to be run.
        void activate();

    private:
        friend class MemoryBudget;

        MemoryBudget& m_budget;
        Document& m_document;
        std::function<void(ReplayMemory)> m_grant;
    };

    Bytes total() const { return m_total; }
    void setTotal(Bytes total);

    /// Deals the memory out anew. It may drop undo steps, so it must not be called while one is being applied.
    void balance();

private:
    Bytes undoBytes() const;
    void trimUndo();
    void grant();

    Bytes m_total = usualTotal;
    std::vector<Account*> m_accounts; ///< The active one first.
};

} // namespace chromalife
