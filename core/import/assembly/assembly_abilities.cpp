#include "core/import/assembly/assembly.h"
#include "core/import/movement_text.h"
#include "core/setting/ability_catalogue.h"
#include "core/text/words.h"

namespace heldenhaus {
namespace {

/// Whether the entry names the folk, or something that it has or can choose. An option is chosen if its slot is open.
bool takeAsOfFolk(const Folk& folk, const ForeignEntry& entry, Creation& creation) {
    const auto isNamed = [&](const auto& part) { return isNamedBy({.name = part.name}, {}, entry.name); };
    for (const ChoiceSlot& slot : folk.choices) {
        const SlotOption* option = findIf(slot.options, isNamed);
        if (option == nullptr || option->pick != Pick::Nothing) {
            continue;
        }
        const SlotChoice* chosen = findBy(creation.choices, &SlotChoice::slot, slot.id);
        if (chosen == nullptr) {
            creation.choices.push_back({.slot = slot.id, .option = option->id});
            return true;
        }
        return chosen->option == option->id;
    }
    return hasAbilityNamed(folk, entry.name) || (isNamed(folk) && entry.effects.empty());
}

template <class What> bool hasEffect(const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& each) { return std::holds_alternative<What>(each.what); });
}

TextFigures figuresOfFolk(const Folk& folk) {
    TextFigures figures;
    const auto add = [&](const Text& text, const Effects& effects) {
        std::ranges::copy(figuresOf(text, effects), std::back_inserter(figures));
    };
    for (const Ability& ability : folk.abilities) {
        add(ability.name, {});
        add(ability.summary, ability.effects);
    }
    for (const ChoiceSlot& slot : folk.choices) {
        for (const SlotOption& option : slot.options) {
            add(option.name, option.effects);
        }
    }
    return figures;
}

/// The figures that the entry states, and that have become values of the character.
TextFigures statedFigures(const ForeignCharacter& foreign, const ForeignEntry& entry) {
    TextFigures figures;
    if (const auto die =
            foreign.statedBy[Stat::RunningDie] == entry.name ? runningDieIn(entry.name, entry.text) : std::nullopt) {
        // Beside it often stands the d6 that it replaces.
        figures = {{.kind = FigureKind::Dice, .amount = 1, .sides = die->sides()},
                   {.kind = FigureKind::Dice, .amount = 1, .sides = Die{.level = Die::d4Level + 1}.sides()},
                   {.amount = die->modifier(), .isSigned = true}};
    }
    return figures;
}

} // namespace

bool hasAbilityNamed(const Folk& folk, const std::string& name) {
    return std::ranges::any_of(folk.abilities, [&](const Ability& ability) {
        const auto* weapon =
            ability.effects.empty() ? nullptr : std::get_if<NaturalWeapon>(&ability.effects.front().what);
        return isNamedBy({.name = ability.name, .aliases = ability.aliases}, {}, name) ||
               (weapon != nullptr && isNamedBy({.name = weapon->name}, {}, name));
    });
}

/// Bestiaries list Frenzy and its like among the abilities.
bool Assembly::takeAsEdge(const ForeignEntry& entry) {
    const Edge* edge = m_names->find<Edge>(entry.name);
    if (edge == nullptr || !entry.effects.empty() || m_foreign->journal || edge->detail != DetailKind::None ||
        isAboutSpeed(entry.name) || !(hasEffect<FightKnack>(edge->effects) || hasEffect<GrantFeat>(edge->effects))) {
        return false;
    }
    if (findBy(m_character.creation.edges, &EdgePick::edge, edge->id) == nullptr) {
        m_character.creation.edges.push_back({.edge = edge->id});
        m_sources[edge->ref()] = &entry;
    }
    keepAsText(entry.name, entry.text, figuresOf(edge->summary, edge->effects));
    return true;
}

void Assembly::addAbility(const ForeignEntry& entry) {
    const std::optional<Ability> catalogued = entry.mayBeCatalogued ? cataloguedAbility(entry, *m_names) : std::nullopt;
    if (entry.mayBeCatalogued && !catalogued && !m_foreign->isFromHeldenhaus && takeAsEdge(entry)) {
        return;
    }
    const bool isNew = catalogued && std::ranges::none_of(m_character.abilities, [&](const Ability& each) {
                           return isSamePick(each.pick, catalogued->pick);
                       });
    Ability ability =
        catalogued && isNew
            ? *catalogued
            : Ability{.name = sameInBoth(entry.name), .summary = sameInBoth(entry.text), .effects = effectsOf(entry)};
    const AbilityEntry* known = m_names->setting().abilities.find(ability.pick.ability);
    const Ability ours = known != nullptr ? abilityFrom(*known, ability.pick, m_names->setting()) : Ability();
    for (Effect& effect : ability.effects) {
        auto* weapon = std::get_if<NaturalWeapon>(&effect.what);
        if (const auto reach =
                weapon != nullptr && entry.mayBeCatalogued ? attackIn(entry.name, entry.text).reach : std::nullopt) {
            weapon->reach = *reach;
            m_reaching.push_back(m_character.abilities.size());
        }
    }
    if (entry.mayBeCatalogued && !m_foreign->isFromHeldenhaus) {
        TextFigures used =
            figuresOf({.en = ours.name.en + ". " + ours.summary.en, .de = ours.summary.de}, ability.effects);
        std::ranges::copy(statedFigures(*m_foreign, entry), std::back_inserter(used));
        keepAsText(entry.name, entry.text, std::move(used));
    }
    if (entry.isOnlyEffects) {
        m_effectCarriers.push_back(sameInBoth(entry.name));
    }
    m_character.abilities.push_back(std::move(ability));
}

void Assembly::addAbilities() {
    const Folk* folk = m_names->setting().folks.find(m_character.creation.folk);
    for (const ForeignEntry& entry : m_foreign->abilities) {
        if (folk == nullptr || !takeAsOfFolk(*folk, entry, m_character.creation)) {
            if (hasRoom(m_character.abilities.size(), entry.name)) {
                addAbility(entry);
            }
        } else if (m_foreign->isText) {
            keepAsText(entry.name, entry.text, figuresOfFolk(*folk));
        }
    }
}

/// A printed Reach includes what Size gives.
void Assembly::fitReachToSize() {
    const int given = m_reaching.empty() ? 0 : sheet().derived.reach.total;
    for (const std::size_t place : m_reaching) {
        Ability& ability = m_character.abilities.at(place);
        for (Effect& effect : ability.effects) {
            if (auto* weapon = std::get_if<NaturalWeapon>(&effect.what)) {
                weapon->reach = std::max(0, weapon->reach - given);
                // The catalogue would make it anew without its Reach.
                ability.pick = weapon->reach > 0 ? AbilityPick() : ability.pick;
            }
        }
    }
}

bool Assembly::giveToItsAbility(Stat stat, int gap) {
    Ability* stating = findIf(m_character.abilities, [&](const Ability& each) {
        return each.pick.ability.empty() && each.name.en == m_foreign->statedBy[stat];
    });
    if (stating != nullptr) {
        stating->effects.push_back({.what = StatBonus{stat, gap}});
        return true;
    }
    const auto* way = findIf(m_names->setting().abilities, [&](const auto& entry) {
        const auto* bonus = entry->effects.empty() ? nullptr : std::get_if<StatBonus>(&entry->effects.front().what);
        return bonus != nullptr && bonus->stat == stat && entry->effects.front().perRating;
    });
    const AbilityPick pick{.rating = gap};
    const bool isPrintedAsAbility =
        (stat >= Stat::FlyingPace && stat <= Stat::BurrowingPace) || (stat == Stat::Size && m_foreign->isText);
    if (!isPrintedAsAbility || way == nullptr || gap != m_foreign->printed[stat] ||
        faultOf(pick, **way, m_names->setting())) {
        return false;
    }
    m_character.abilities.push_back(abilityFrom(**way, pick, m_names->setting()));
    return true;
}

} // namespace heldenhaus
