#include "app/document/MemoryBudget.h"

#include "app/document/Document.h"

#include <QCoreApplication>

#include <algorithm>

namespace chromalife {

MemoryBudget::Account::Account(MemoryBudget& budget, Document& document, std::function<void(ReplayMemory)> grant)
    : m_budget(budget), m_document(document), m_grant(std::move(grant)) {
    m_budget.m_accounts.push_back(this);
    m_budget.grant();
}

MemoryBudget::Account::~Account() {
    std::erase(m_budget.m_accounts, this);
    m_budget.grant();
}

void MemoryBudget::Account::activate() {
    std::vector<Account*>& accounts = m_budget.m_accounts;
    if (accounts.front() != this) {
        std::iter_swap(accounts.begin(), std::ranges::find(accounts, this));
        m_budget.grant();
    }
}

void MemoryBudget::setTotal(Bytes total) {
    m_total = total;
    balance();
}

void MemoryBudget::balance() {
    trimUndo();
    grant();
}

Bytes MemoryBudget::undoBytes() const {
    Bytes sum = 0;
    for (const Account* account : m_accounts) {
        sum += account->m_document.undoBytes();
    }
    return sum;
}

void MemoryBudget::trimUndo() {
    const Bytes limit = m_total / 2;
    if (undoBytes() <= limit) {
        return;
    }
    // The smallest histories go first and leave what they do not need to the larger ones. Some room is made, so that
    // the user is not told again at every stroke.
    std::vector<Account*> accounts = m_accounts;
    std::ranges::sort(accounts, {}, [](const Account* account) { return account->m_document.undoBytes(); });
    Bytes left = limit - limit / 8;
    for (std::size_t index = 0; index < accounts.size(); ++index) {
        Document& document = accounts[index]->m_document;
        if (const int dropped = document.trimUndo(left / (accounts.size() - index)); dropped > 0) {
            Q_EMIT document.notice(QCoreApplication::translate(
                "MemoryBudget",
                "To stay within the memory limit, the oldest %Ln step(s) can no longer be undone. The limit is set in "
                "Preferences.",
                nullptr, dropped));
        }
        left -= std::min(left, document.undoBytes());
    }
}

void MemoryBudget::grant() {
    if (m_accounts.empty()) {
        return;
    }
    const Bytes rest = m_total - std::min(m_total, undoBytes());
    const std::size_t idleCount = m_accounts.size() - 1;
    const Bytes forIdle = idleCount == 0 ? 0 : rest / 8;
    m_accounts.front()->m_grant({rest - forIdle, true});
    for (std::size_t index = 1; index <= idleCount; ++index) {
        m_accounts[index]->m_grant({forIdle / idleCount, false});
    }
}

} // namespace chromalife
