#pragma once

#include "core/evaluation/casting.h"
#include "core/setting/setting.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

/// Puts entries, effects and requirements into words. Names come from `rules`, else from `fallback`.
class RuleWords {
public:
    RuleWords(const Setting& rules, const Setting& fallback) : m_rules(&rules), m_fallback(&fallback) {}
    explicit RuleWords(const Setting& rules) : RuleWords(rules, rules) {}

    /// The id itself if there is no such entry.
    [[nodiscard]] QString name(const EntryRef& ref) const;
    template <class Tag> [[nodiscard]] QString name(const Id<Tag>& id) const { return name(refTo(id)); }
    /// An edge that has none is summed up by its effects.
    [[nodiscard]] QString summary(const EntryRef& ref) const;
    /// Likewise.
    [[nodiscard]] QString summary(const Ability& ability) const;
    [[nodiscard]] QString money(Money amount) const { return moneyText(amount, m_rules->constants.currency); }

    [[nodiscard]] QString edge(const EdgeId& id, const std::string& detail) const;
    [[nodiscard]] QString hindrance(const HindranceId& id, HindranceLevel level, const std::string& detail) const;
    [[nodiscard]] QString hindranceSummary(const HindranceId& id, HindranceLevel level) const;

    [[nodiscard]] QString describe(const Effect& effect) const;
    [[nodiscard]] QString describe(const Requirement& requirement) const;
    template <class T> [[nodiscard]] QString describe(const std::vector<T>& list) const {
        return joinedWords(list, [this](const T& element) { return this->describe(element); });
    }
    [[nodiscard]] QString describe(const SlotOption& option) const;
    /// The item's numbers, but for price and weight.
    [[nodiscard]] QString describe(const Item& item) const;
    /// With the item's own points.
    [[nodiscard]] QString heldPowers(const Item& item) const;
    [[nodiscard]] QString traitsOf(const SituationalBonus& bonus) const;
    /// Says which ratings the ability takes.
    [[nodiscard]] QString ratingRefusal(const AbilityId& id) const;
    [[nodiscard]] QString constantValue(const ConstantField& field, const Constants& constants) const;

private:
    [[nodiscard]] const Described* find(const EntryRef& ref) const;
    [[nodiscard]] QString traitOrChosen(const TraitId& trait) const;

    const Setting* m_rules;
    const Setting* m_fallback;
};

/// "+2 in high society".
QString situationText(const SituationalBonus& bonus);
QString pageText(const BookPage& place);
/// Range, armour piercing and the like.
QStringList weaponNotes(const Item& item);

} // namespace heldenhaus
