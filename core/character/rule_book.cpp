#include "core/character/rule_book.h"

#include "core/base/algorithms.h"
#include "core/setting/ability_catalogue.h"
#include "core/setting/references.h"

namespace heldenhaus {
namespace {

void addEdge(References& used, const Character& character, const EdgePick& pick) {
    used.push_back(refTo(pick.edge));
    if (const Edge* edge = character.rules.edges.find(pick.edge);
        edge != nullptr && edge->detail == DetailKind::Trait && !pick.detail.empty()) {
        used.push_back(refTo(TraitId(pick.detail)));
    }
}

void addAdvances(References& used, const Character& character) {
    for (const Advance& advance : character.advances) {
        std::visit(Overloaded{
                       [&](const TraitStep& step) { used.push_back(refTo(step.trait)); },
                       [&](const EdgePick& pick) { addEdge(used, character, pick); },
                       [&](const auto& pick) { used.push_back(refTo(pick.hindrance)); },
                   },
                   advance.what);
    }
}

/// Embeds the entry, and lists what it brings along in `pending`.
template <class E> void embed(const RuleBook& book, const std::string& id, Setting& rules, References& pending) {
    const auto entry = book.byId<E>(id);
    if (!entry || rules.of<E>().share(id)) {
        return;
    }
    rules.of<E>().put(entry);
    if constexpr (HasEffects<E>) {
        std::ranges::move(grantsOf(effectsOf(*entry)), std::back_inserter(pending));
    }
    if constexpr (std::is_same_v<E, Item>) {
        for (const PowerId& power : entry->powers) {
            pending.push_back(refTo(power));
        }
    }
}

} // namespace

const Described* RuleBook::described(const EntryRef& ref) const {
    const Described* own = m_own->find(ref);
    return own != nullptr ? own : m_setting->find(ref);
}

TraitId RuleBook::findTrait(std::string_view idOrName) const {
    if (m_own->find({.kind = EntryKind::Skill, .id = std::string(idOrName)}) != nullptr) {
        return TraitId(std::string(idOrName));
    }
    RuleBook own = *this;
    own.m_setting = m_own;
    if (const auto attribute = own.find<Attribute>(idOrName)) {
        return attribute->id;
    }
    const auto skill = own.find<Skill>(idOrName);
    return skill ? skill->id : TraitId();
}

Character newCharacter(const Setting& setting, Rank startingRank) {
    Character character;
    character.rules = setting;
    character.rules.unknown = {};
    character.creation.folk = setting.constants.defaultFolk;
    character.granted = whole<Halves>(setting.constants.advancesFor(startingRank));
    embedDefinitions(character, setting);
    return character;
}

Character newCreature(const Setting& setting, bool wildCard) {
    Character character = newCharacter(setting);
    character.creation.folk = {};
    character.freeBuild = {.on = true, .wildCard = wildCard, .gameMasters = true, .creature = Creature()};
    embedDefinitions(character, setting);
    return character;
}

std::vector<const CreatureTemplate*> templatesOf(const Character& character) {
    std::vector<const CreatureTemplate*> found;
    for (const auto& each : character.rules.templates) {
        if (contains(character.templates, each->id)) {
            found.push_back(each.get());
        }
    }
    return found;
}

std::vector<EntryRef> chosenEntries(const Character& character) {
    const Creation& creation = character.creation;
    References used;
    if (!creation.folk.empty() || character.creature() == nullptr) {
        used.push_back(refTo(creation.folk));
    }
    for (const TemplateId& id : character.templates) {
        used.push_back(refTo(id));
    }
    for (const SlotChoice& choice : creation.choices) {
        if (choice.edge) {
            addEdge(used, character, *choice.edge);
        }
        if (!choice.trait.empty()) {
            used.push_back(refTo(choice.trait));
        }
    }
    for (const auto& bought : creation.steps) {
        used.push_back(refTo(bought.first));
    }
    for (const HindrancePick& pick : creation.hindrances) {
        used.push_back(refTo(pick.hindrance));
    }
    for (const EdgePick& pick : creation.edges) {
        addEdge(used, character, pick);
    }
    addAdvances(used, character);
    for (const PowerPick& pick : character.powers) {
        used.push_back(refTo(pick.power));
        for (const ModifierId& limitation : pick.limitations) {
            used.push_back(refTo(limitation));
        }
    }
    for (const Possession& possession : character.gear) {
        used.push_back(refTo(possession.item));
    }
    for (const Ability& ability : character.abilities) {
        std::ranges::move(grantsOf(ability.effects), std::back_inserter(used));
        if (!ability.pick.ability.empty()) {
            used.push_back(refTo(ability.pick.ability));
        }
    }
    return used;
}

std::size_t edgeAndHindranceCount(const Character& character) {
    const Creation& creation = character.creation;
    const auto inPlay = std::ranges::count_if(
        character.advances, [](const Advance& advance) { return !std::holds_alternative<TraitStep>(advance.what); });
    return creation.choices.size() + creation.edges.size() + creation.hindrances.size() +
           static_cast<std::size_t>(inPlay);
}

void embedDefinitions(Character& character, const Setting& setting) {
    const RuleBook book(character, setting);
    Setting rules = character.rules;
    forEachEntryType([&]<class E>() {
        if constexpr (!std::is_same_v<typename E::Key, TraitId>) {
            rules.of<E>() = {};
        }
    });
    References pending = chosenEntries(character);
    if (character.has(HouseRule::MultipleLanguages)) {
        pending.push_back(refTo(rules.constants.languagesEdge));
    }
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const EntryRef ref = pending[next];
        forEntryType(ref.kind, [&]<class E>() { embed<E>(book, ref.id, rules, pending); });
        if (ref.kind == EntryKind::Power) {
            pending.push_back(refTo(rules.constants.innateBackground));
        }
    }
    if (!rules.powers.empty()) {
        rules.powerModifiers = book.all<PowerModifier>();
    }
    character.rules = std::move(rules);
    giveIds(character.abilities);
}

std::vector<HouseRule> rulesInForce(const Character& character) {
    std::vector<HouseRule> rules = character.houseRules;
    for (const HouseRule rule : character.rules.constants.settingRules) {
        if (!isAmong(rules, rule)) {
            rules.push_back(rule);
        }
    }
    return rules;
}

} // namespace heldenhaus
