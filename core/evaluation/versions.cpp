#include "core/evaluation/versions.h"

#include "core/base/algorithms.h"
#include "core/evaluation/sheet.h"

namespace heldenhaus {
namespace {

std::map<ItemId, int> piecesOf(const Character& character) {
    std::map<ItemId, int> pieces;
    for (const Possession& row : character.gear) {
        pieces[row.item] += row.quantity;
    }
    return pieces;
}

std::vector<CashEntry> newEntries(const Character& before, const Character& after) {
    std::vector<CashEntry> entries = after.cash;
    for (const CashEntry& old : before.cash) {
        if (const auto same = std::ranges::find(entries, old); same != entries.end()) {
            entries.erase(same);
        }
    }
    return entries;
}

template <class E> bool differsIn(const Setting& before, const Setting& after) {
    return std::ranges::any_of(before.of<E>(), [&](const auto& old) {
        const E* now = after.of<E>().find(old->id);
        return now != nullptr && *now != *old;
    });
}

} // namespace

Windfalls windfallsBetween(const Character& before, const Character& after) {
    const std::vector<CashEntry> entries = newEntries(before, after);
    std::map<ItemId, int> gained = piecesOf(after);
    for (const auto& [id, pieces] : piecesOf(before)) {
        gained[id] -= pieces;
    }
    Windfalls windfalls{.cash = evaluate(after).derived.cash.total - evaluate(before).derived.cash.total};
    for (const auto& [id, pieces] : gained) {
        const Item* old = before.rules.items.find(id);
        const Item* now = after.rules.items.find(id);
        const Item* item = old != nullptr ? old : now;
        if (old != nullptr && now != nullptr && *old != *now) {
            windfalls.changedItems.push_back(id);
        }
        Money balance;
        for (const CashEntry& entry : entries) {
            balance += item != nullptr && entry.reason != CashReason::Other && entry.subject == item->name
                           ? entry.amount
                           : Money{};
        }
        const Money price = item != nullptr ? item->price : Money{};
        const std::int64_t paidFor = price > Money{} ? std::max<std::int64_t>(0, -balance.count / price.count) : 0;
        if (pieces > paidFor) {
            windfalls.gear[id] = pieces - static_cast<int>(paidFor);
        }
        // A sale explains no more than the thing was worth.
        windfalls.cash += -std::min(balance, price * std::max(0, -pieces));
    }
    // What was given away hides no gift.
    for (const CashEntry& entry : entries) {
        windfalls.cash += entry.reason == CashReason::Other && entry.amount < Money{} ? -entry.amount : Money{};
    }
    windfalls.cash = std::max(Money{}, windfalls.cash);
    windfalls.hasOtherRules = before.rules.constants != after.rules.constants ||
                              before.houseRules != after.houseRules || differsIn<Edge>(before.rules, after.rules) ||
                              differsIn<Hindrance>(before.rules, after.rules) ||
                              differsIn<Power>(before.rules, after.rules) || differsIn<Folk>(before.rules, after.rules);
    return windfalls;
}

} // namespace heldenhaus
