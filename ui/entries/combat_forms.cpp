#include "core/bundled/bundled.h"
#include "ui/entries/entry_forms.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {
namespace {

/// A setting belongs to no campaign, so its editor shows what a new one would make of its entries.
const SharedTownRules& newCampaignRules() { return builtInLibrary().rulesOf({}).town; }

/// Offers each known name under the bonus that it feeds.
void numbersList(Form& form, NamedNumbers& numbers, EntryKind kind) {
    Options names;
    for (const std::string& name : kind == EntryKind::CombatItem ? knownItemKeys() : usualTraitVariables()) {
        const NamedNumber probe{.name = name, .value = 2};
        const auto part =
            kind == EntryKind::CombatItem ? readItemNumber(probe) : readTraitNumber(probe, newCampaignRules()->combat);
        names.emplace_back(name, withDetail(part ? term(part->bonus) : QString(), toQString(name)));
    }
    const auto edit = [names, &numbers](QWidget* parent, NamedNumber& number) {
        const std::string before = number.name;
        number.name = before.empty() ? names.front().first : before;
        const auto build = [&](Form& inner) {
            inner.oneOf(Tr::tr("Value"), names, number.name, [&](const std::string& name) { number.name = name; });
            inner.fraction(Tr::tr("By"), number.value, -10'000, 10'000);
            inner.remark(Tr::tr("For a share, enter the percentage, such as 15."));
        };
        return editInDialog(parent, Tr::tr("Bonus"), build, [&] {
            return number.name != before && findBy(numbers, &NamedNumber::name, number.name) != nullptr
                       ? Tr::tr("That bonus is in the list already.")
                       : QString();
        });
    };
    form.list(
        Tr::tr("Bonuses"), numbers,
        [kind](const NamedNumber& number) { return describeNumbers({number}, kind, newCampaignRules()->combat); },
        edit);
}

} // namespace

void entryFields(Form& form, CombatItem& item, const Setting& /*setting*/) {
    numbersList(form, item.bonuses, CombatItem::kind);
}

void entryFields(Form& form, BandTrait& trait, const Setting& /*setting*/) {
    form.remark(Tr::tr("These classes count by themselves:"));
    const SharedTownRules& rules = newCampaignRules();
    for (const auto& each : rules->classes) {
        form.member(localised(each->name), trait.classes, each->id);
    }
    const auto edit = [](QWidget* parent, BandTier& tier) {
        return editInDialog(parent, Tr::tr("Tier"), [&](Form& inner) {
            inner.number(Tr::tr("Head count"), tier.count, 1);
            numbersList(inner, tier.variables, BandTrait::kind);
        });
    };
    form.list(
        Tr::tr("Tiers"), trait.tiers,
        [](const BandTier& tier) {
            return number(tier.count) + ": " +
                   describeNumbers(tier.variables, BandTrait::kind, newCampaignRules()->combat);
        },
        edit);
}

} // namespace heldenhaus
