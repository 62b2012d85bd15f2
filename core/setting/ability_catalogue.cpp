#include "core/setting/ability_catalogue.h"

#include "core/base/algorithms.h"
#include "core/setting/combat/feat.h"

#include <utility>

namespace heldenhaus {
namespace {

constexpr int largestAmount = 1000;

std::string ratingText(int rating, bool withPlus) {
    if (rating < 0) {
        return "−" + std::to_string(-rating);
    }
    return (withPlus ? "+" : "") + std::to_string(rating);
}

std::string filledIn(std::string text, const AbilityPick& pick, Language language) {
    const int rating = pick.rating.value_or(0);
    text = replaced(std::move(text), "{rating}", ratingText(rating, false));
    text = replaced(std::move(text), "{+rating}", ratingText(rating, true));
    return replaced(std::move(text), "{damage}", pick.damage ? toString(*pick.damage, language) : "");
}

std::string nameFor(const AbilityEntry& entry, const AbilityPick& pick, const Setting& rules, Language language) {
    std::string name = entry.name.in(language);
    if (pick.rating.value_or(0) != 0) {
        name = filledIn(entry.title.empty() ? name + " {rating}" : entry.title.in(language), pick, language);
    }
    const auto named = entryNamedBy(entry.detail, pick.named());
    const Described* subject = named ? rules.find(*named) : nullptr;
    const std::string& detail = subject != nullptr ? subject->name.in(language) : pick.detail.in(language);
    return detail.empty() ? name : name + " (" + detail + ")";
}

template <class Tag> void fillIfEmpty(Id<Tag>& id, const std::string& detail) {
    if (id.empty()) {
        id = Id<Tag>(detail);
    }
}

Effect effectFor(Effect effect, const AbilityEntry& entry, const Ability& ability, const Setting& rules) {
    const AbilityPick& pick = ability.pick;
    const int factor = std::exchange(effect.perRating, false) ? pick.rating.value_or(1) : 1;
    const std::string named = entryNamedBy(entry.detail, pick.named()) ? pick.named() : "";
    std::visit(
        [&](auto& what) {
            if constexpr (requires { what.amount; }) {
                what.amount = std::clamp(what.amount * factor, -largestAmount, largestAmount);
            }
        },
        effect.what);
    std::visit(Overloaded{
                   [&](TraitBonus& bonus) { fillIfEmpty(bonus.trait, named); },
                   [&](StartsUntrained& start) { fillIfEmpty(start.skill, named); },
                   [&](GrantEdge& grant) { fillIfEmpty(grant.edge, named); },
                   [&](GrantHindrance& grant) { fillIfEmpty(grant.hindrance, named); },
                   [&](GrantPower& grant) { fillIfEmpty(grant.power, named); },
                   [&](SituationalBonus& bonus) {
                       if (bonus.traits.empty() && rules.find(refTo(TraitId(named))) != nullptr) {
                           bonus.traits.emplace_back(named);
                       }
                   },
                   [&](NaturalWeapon& weapon) {
                       // The attack shows its armour piercing by itself.
                       const AbilityPick unrated{.detail = pick.detail};
                       weapon.name = {.en = nameFor(entry, unrated, rules, Language::English),
                                      .de = nameFor(entry, unrated, rules, Language::German)};
                       weapon.ability = entry.id;
                       weapon.damage = pick.damage.value_or(weapon.damage);
                       weapon.armorPiercing = std::clamp(weapon.armorPiercing * factor, 0, largestAmount);
                       if (weapon.rules.kinds.empty()) {
                           weapon.rules.kinds = kindsMentionedIn(pick.named());
                       }
                   },
                   [&](GrantFeat& grant) {
                       Feat& feat = grant.feat.edit();
                       feat.name = {};
                       feat.resistance = std::clamp(feat.resistance * factor, -largestAmount, largestAmount);
                       if (feat.impact.damage && pick.damage) {
                           feat.impact.damage = pick.damage;
                       }
                   },
                   [&](Ward& ward) {
                       if (ward.kinds.empty()) {
                           ward.kinds = kindsListedIn(pick.named()).kinds;
                       }
                   },
                   [](auto&) {},
               },
               effect.what);
    return effect;
}

/// Of several feats, such as the kinds of poison, the detail names one. The first is the usual one.
const Effect* featMeantBy(const Text& detail, const Effects& effects) {
    const Effect* meant = nullptr;
    for (const Effect& effect : effects) {
        const auto* grant = std::get_if<GrantFeat>(&effect.what);
        const auto isNamed = [&](Language language) {
            // The stem, so that "paralysis" names what is paralysing.
            constexpr std::size_t stem = 6;
            const std::string name = slug(grant->feat->name.in(language)).substr(0, stem);
            return !name.empty() && slug(detail.en + ' ' + detail.de).contains(name);
        };
        if (grant != nullptr && (meant == nullptr || std::ranges::any_of(allOf<Language>(), isNamed))) {
            meant = &effect;
        }
    }
    return meant;
}

std::optional<int> pointsFor(const AbilityEntry& entry, const AbilityPick& pick, const Setting& rules) {
    const FolkValue* value = findIf(entry.values, [&](const FolkValue& each) {
        return (!entry.rating || each.rating.value_or(entry.rating->usual) == pick.rating) &&
               (!entry.damage || each.damage.value_or(*entry.damage) == pick.damage);
    });
    if (value == nullptr) {
        return std::nullopt;
    }
    const Edge* edge = entry.detail == AbilityDetail::Edge ? rules.edges.find(EdgeId(pick.named())) : nullptr;
    return std::clamp(value->points + (edge != nullptr ? entry.pointsPerRank * static_cast<int>(edge->rank) : 0),
                      -largestAmount, largestAmount);
}

bool fitsDetail(const AbilityEntry& entry, const std::string& detail, const Setting& rules) {
    const Skill* skill = rules.skills.find(TraitId(detail));
    const Hindrance* hindrance = rules.hindrances.find(HindranceId(detail));
    switch (entry.detail) {
    case AbilityDetail::None: return detail.empty();
    case AbilityDetail::Text: return true;
    case AbilityDetail::Attribute: return rules.attributes.find(TraitId(detail)) != nullptr;
    case AbilityDetail::Skill: return skill != nullptr;
    case AbilityDetail::CoreSkill: return skill != nullptr && skill->core;
    case AbilityDetail::OtherSkill: return skill != nullptr && !skill->core;
    case AbilityDetail::Edge: return rules.edges.find(EdgeId(detail)) != nullptr;
    case AbilityDetail::Power: return rules.powers.find(PowerId(detail)) != nullptr;
    case AbilityDetail::Hindrance: break;
    }
    return hindrance != nullptr && std::ranges::all_of(entry.effects, [&](const Effect& effect) {
               const auto* grant = std::get_if<GrantHindrance>(&effect.what);
               return grant == nullptr || !grant->hindrance.empty() || hindrance->form(grant->level) != nullptr;
           });
}

} // namespace

std::optional<EntryRef> entryNamedBy(AbilityDetail kind, const std::string& detail) {
    switch (kind) {
    case AbilityDetail::None:
    case AbilityDetail::Text: return std::nullopt;
    case AbilityDetail::Attribute: return EntryRef{.kind = EntryKind::Attribute, .id = detail};
    case AbilityDetail::Edge: return refTo(EdgeId(detail));
    case AbilityDetail::Hindrance: return refTo(HindranceId(detail));
    case AbilityDetail::Power: return refTo(PowerId(detail));
    default: return refTo(TraitId(detail));
    }
}

std::vector<std::string> detailsFor(const AbilityEntry& entry, const Setting& rules) {
    std::vector<std::string> details;
    if (const auto named = entryNamedBy(entry.detail, {})) {
        forEntryType(named->kind, [&]<class E>() {
            for (const auto& each : rules.of<E>()) {
                details.push_back(each->id.str());
            }
        });
    }
    std::erase_if(details, [&](const std::string& detail) { return !fitsDetail(entry, detail, rules); });
    return details;
}

std::optional<PickFault> faultOf(const AbilityPick& pick, const AbilityEntry& entry, const Setting& rules) {
    if (pick.rating && (!entry.rating || *pick.rating < entry.rating->least || *pick.rating > entry.rating->most)) {
        return PickFault::Rating;
    }
    if (pick.damage && !entry.damage) {
        return PickFault::Damage;
    }
    if (!fitsDetail(entry, pick.named(), rules)) {
        return pick.named().empty() ? PickFault::NoDetail : PickFault::WrongDetail;
    }
    return std::nullopt;
}

Ability abilityFrom(const AbilityEntry& entry, AbilityPick pick, const Setting& rules) {
    pick.ability = entry.id;
    if (!pick.rating && entry.rating) {
        pick.rating = entry.rating->usual;
    }
    if (!pick.damage) {
        pick.damage = entry.damage;
    }
    Ability ability{.name = {.en = nameFor(entry, pick, rules, Language::English),
                             .de = nameFor(entry, pick, rules, Language::German)},
                    .summary = {.en = filledIn(entry.summary.en, pick, Language::English),
                                .de = filledIn(entry.summary.de, pick, Language::German)},
                    .aliases = entry.aliases,
                    .pick = pick,
                    .points = pointsFor(entry, pick, rules)};
    const Effect* meant = featMeantBy(pick.detail, entry.effects);
    for (const Effect& effect : entry.effects) {
        if (entry.detail != AbilityDetail::Text || &effect == meant ||
            !std::holds_alternative<GrantFeat>(effect.what)) {
            ability.effects.push_back(effectFor(effect, entry, ability, rules));
        }
    }
    return ability;
}

void followCatalogue(std::vector<Ability>& abilities, const Setting& rules) {
    std::set<AbilityId> earlier;
    for (Ability& ability : abilities) {
        const AbilityEntry* entry = rules.abilities.find(ability.pick.ability);
        if (entry == nullptr) {
            continue;
        }
        Ability made = abilityFrom(*entry, ability.pick, rules);
        made.id = ability.id;
        made.unknown = ability.unknown;
        if (!earlier.insert(entry->id).second && entry->furtherPoints) {
            made.points = entry->furtherPoints;
        } else if (!made.points) {
            made.points = ability.points;
        }
        ability = std::move(made);
    }
}

void followCatalogue(Setting& setting) {
    const auto follow = [&](auto& holders) {
        for (const auto& holder : Catalogue(holders)) {
            auto followed = *holder;
            followCatalogue(followed.abilities, setting);
            if (followed != *holder) {
                holders.put(std::move(followed));
            }
        }
    };
    follow(setting.folks);
    follow(setting.templates);
}

void addToFolk(Folk& folk, const AbilityEntry& entry, const AbilityPick& pick, const Setting& rules) {
    const Ability made = abilityFrom(entry, pick, rules);
    if (entry.choice) {
        std::erase_if(folk.choices, [&](const ChoiceSlot& slot) { return slot.id == entry.choice->id; });
        folk.choices.push_back(*entry.choice);
        folk.choices.back().points = made.points;
        return;
    }
    std::erase_if(folk.abilities, [&](const Ability& each) { return isSamePick(each.pick, made.pick); });
    folk.abilities.push_back(made);
    giveIds(folk.abilities);
    followCatalogue(folk.abilities, rules);
}

std::optional<int> pointsOf(const Folk& folk) {
    std::optional<int> total;
    const auto add = [&](const auto& valued) {
        if (valued.points) {
            total = total.value_or(0) + *valued.points;
        }
    };
    std::ranges::for_each(folk.abilities, add);
    std::ranges::for_each(folk.choices, add);
    return total;
}

} // namespace heldenhaus
