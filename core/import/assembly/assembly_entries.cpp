#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/import/assembly/assembly.h"
#include "core/setting/references.h"

namespace heldenhaus {

namespace {

/// Takes "Major" off "Major—guard the bridge" or "the Guild, Major".
std::optional<HindranceLevel> takeLevel(std::string& inside) {
    const std::string spaced = replaced(replaced(inside, "—", ": "), "–", ": ");
    const std::size_t end = std::min(spaced.find_first_of(" ,;:-"), spaced.size());
    const std::optional<HindranceLevel> level = levelNamed(spaced.substr(0, end));
    if (level) {
        std::string_view rest = std::string_view(inside).substr(end);
        for (const std::string_view separator : {" ", "—", "–", ",", ";", ":", "-", " "}) {
            rest.remove_prefix(rest.starts_with(separator) ? separator.size() : 0);
        }
        inside = std::string(rest);
    }
    if (const std::size_t last = inside.find_last_of(",;");
        !level && last != std::string::npos && inside.size() > last + 3) {
        const std::optional<HindranceLevel> trailing = levelNamed(inside.substr(last));
        inside.resize(trailing ? last : inside.size());
        return trailing;
    }
    return level;
}

/// The edge that builds on `base` and carries its name.
const Edge* improvementOf(const Edge& base, const Setting& setting) {
    const auto* found = findIf(setting.edges, [&](const auto& edge) {
        return edge->id.str().ends_with('-' + base.id.str()) && contains(referencesOf(*edge), base.ref());
    });
    return found != nullptr ? found->get() : nullptr;
}

} // namespace

template <class E> E Assembly::customEntry(const std::string& name, const std::string& text) {
    const RuleBook book(m_character, m_names->setting());
    E entry;
    entry.id =
        typename E::Key(freshId(name, [&](const std::string& id) { return book.described({E::kind, id}) != nullptr; }));
    entry.name = sameInBoth(name);
    entry.summary = sameInBoth(text);
    entry.custom = true;
    m_custom[E::kind].emplace(nameKey(name), entry.id.str());
    note(Remark::CustomEntry, name);
    return entry;
}

template <class E> const E* Assembly::known(std::string_view name) const {
    const auto custom = m_custom[E::kind].find(nameKey(name));
    return custom != m_custom[E::kind].end() ? m_character.rules.of<E>().share(custom->second).get()
                                             : m_names->find<E>(name);
}
template const Folk* Assembly::known<Folk>(std::string_view) const;
template const Edge* Assembly::known<Edge>(std::string_view) const;

template <class E> const E& Assembly::embed(E entry) {
    const auto shared = std::make_shared<const E>(std::move(entry));
    m_character.rules.of<E>().put(shared);
    return *shared;
}

TraitId Assembly::traitNamed(std::string_view name) const {
    const auto* skill = known<Skill>(name);
    return skill != nullptr ? skill->id : m_names->trait(name);
}

Effects Assembly::effectsOf(const ForeignEntry& entry) const {
    Effects effects = entry.effects;
    for (const ForeignRollBonus& bonus : entry.rollBonuses) {
        if (const TraitId trait = traitNamed(bonus.trait); !trait.empty()) {
            effects.push_back({.what = TraitBonus{TraitChange::Roll, trait, bonus.amount}});
        }
    }
    for (Effect& effect : effects) {
        if (auto* weapon = std::get_if<NaturalWeapon>(&effect.what); weapon != nullptr && weapon->skill.empty()) {
            const std::string named = attackIn(entry.name, entry.text).skill;
            const std::string_view usual =
                weapon->damage.addsStrength || weapon->range.empty() ? "Athletics" : "Shooting";
            const TraitId skill = traitNamed(named);
            weapon->skill = skill.empty() && (!weapon->range.empty() || weapon->area != AreaOfEffect::None)
                                ? traitNamed(usual)
                                : skill;
        }
    }
    return effects;
}

void Assembly::setFolk() {
    const std::string& name = m_foreign->folk;
    const Folk* folk = known<Folk>(name);
    // Folks are often named in the plural.
    for (const auto& [ending, singular] : {std::pair<std::string_view, const char*>("n", ""),
                                           {"en", ""},
                                           {"e", ""},
                                           {"s", ""},
                                           {"ves", "f"},
                                           {"ies", "y"},
                                           {"men", "man"}}) {
        if (folk == nullptr && lowerCase(name).ends_with(ending)) {
            folk = known<Folk>(name.substr(0, name.size() - ending.size()) + singular);
        }
    }
    if (folk == nullptr && !name.empty()) {
        auto custom = customEntry<Folk>(name, {});
        if (m_foreign->defineFolk) {
            m_foreign->defineFolk(custom, *m_names, m_notes);
        }
        folk = &embed(std::move(custom));
    }
    if (folk != nullptr) {
        m_character.creation.folk = folk->id;
    }
    if (name.empty() && m_character.creature() == nullptr) {
        note(Remark::NoFolk, {});
    }
}

TraitId Assembly::skillFor(const ForeignTrait& skill) {
    if (const auto* found = known<Skill>(skill.name);
        found != nullptr || !skill.die.isTrained() || skill.isUnreadable) {
        return found != nullptr ? found->id : TraitId();
    }
    const Bracketed parts = splitBracket(skill.name);
    if (const auto* parent = m_names->find<Skill>(parts.base); parent != nullptr && parent->specialised) {
        auto subject = customEntry<Skill>(parent->name.in(Language::English) + " (" + parts.inside + ")", {});
        m_notes.pop_back();
        m_custom[EntryKind::Skill].emplace(nameKey(skill.name), subject.id.str());
        subject.name.de = parent->name.in(Language::German) + " (" + parts.inside + ")";
        subject.summary = parent->summary;
        subject.attribute = parent->attribute;
        subject.subjectOf = parent->id;
        return embed(std::move(subject)).id;
    }
    auto custom = customEntry<Skill>(skill.name, {});
    const Attribute* attribute = m_names->attributeLike(skill.attribute.empty() ? "Smarts" : skill.attribute);
    custom.attribute = attribute != nullptr ? attribute->id : m_character.rules.constants.encumberedAttribute;
    return embed(std::move(custom)).id;
}

void Assembly::resolveTraits() {
    const auto want = [&](const TraitId& id, const ForeignTrait& trait) {
        if (trait.isUnreadable) {
            m_unread.push_back(trait.name);
        } else if (!id.empty() && findBy(m_dice, &WantedDie::trait, id) == nullptr) {
            m_dice.push_back({id, &trait});
        } else if (trait.die.isTrained()) {
            m_unread.push_back(trait.name + ' ' + toString(trait.die));
        }
    };
    for (const ForeignTrait& trait : m_foreign->attributes) {
        const Attribute* attribute = m_names->attributeLike(trait.name);
        if (attribute != nullptr && m_names->find<Attribute>(trait.name) == nullptr) {
            note(Remark::ReadAs, trait.name, attribute->name.in(Language::English));
        }
        want(attribute != nullptr ? attribute->id : TraitId(), trait);
    }
    for (const auto& attribute : m_names->setting().attributes) {
        if (findBy(m_dice, &WantedDie::trait, attribute->id) == nullptr) {
            m_notes.push_back({.remark = Remark::NoDie, .subject = attribute->id.str()});
        }
    }
    for (const ForeignTrait& trait : m_foreign->skills) {
        if (hasRoom(m_dice.size(), trait.name)) {
            want(skillFor(trait), trait);
        }
    }
}

/// The one that the source names, else the character's best of those that the setting's backgrounds use.
TraitId Assembly::arcaneSkillFor(const ForeignEntry& entry) const {
    if (TraitId named = traitNamed(entry.arcaneSkill); !named.empty()) {
        return named;
    }
    TraitId best;
    int bestLevel = -1;
    for (const auto& edge : m_names->setting().edges) {
        const WantedDie* wanted = findBy(m_dice, &WantedDie::trait, edge->arcaneSkill);
        if (const int level = wanted != nullptr ? wanted->foreign->die.level : 0;
            edge->isArcaneBackground() && level > bestLevel) {
            best = edge->arcaneSkill;
            bestLevel = level;
        }
    }
    return best;
}

std::vector<EdgePick> Assembly::edgesFor(const ForeignEntry& entry) {
    if (const auto* edge = known<Edge>(entry.name)) {
        return {{.edge = edge->id}};
    }
    const Bracketed parts = splitBracket(entry.name);
    const bool isBackground = namesArcaneBackground(entry.name);
    const Bracketed last = splitLastBracket(entry.name);
    const Bracketed& split = known<Edge>(last.base) != nullptr ? last : parts;
    if (const Edge* edge = isBackground && split.base == parts.base ? nullptr : known<Edge>(split.base)) {
        const Edge* improved = isAnyOf(split.inside, {"imp", "improved", "verb", "verbessert"})
                                   ? improvementOf(*edge, m_names->setting())
                                   : nullptr;
        if (improved != nullptr) {
            return {{.edge = edge->id}, {.edge = improved->id}};
        }
        const Item* weapon = edge->detail == DetailKind::Weapon ? m_names->find<Item>(split.inside) : nullptr;
        const TraitId trait = edge->detail == DetailKind::Trait ? traitNamed(split.inside) : TraitId();
        if (edge->detail != DetailKind::Trait || !trait.empty()) {
            const bool isOwnWeapon = edge->detail == DetailKind::Weapon &&
                                     findBy(m_foreign->gear, &ForeignItem::name, split.inside) != nullptr;
            const std::string written = isOwnWeapon ? slug(split.inside) : split.inside;
            const std::string& words = weapon != nullptr ? weapon->id.str() : written;
            return {{.edge = edge->id, .detail = trait.empty() ? words : trait.str()}};
        }
    }
    auto custom = customEntry<Edge>(entry.name, entry.text);
    custom.rank = entry.rank;
    custom.effects = effectsOf(entry);
    custom.repeat =
        std::ranges::count(m_foreign->edges, entry.name, &ForeignEntry::name) > 1 ? Repeat::Freely : Repeat::Never;
    custom.arcaneSkill = isBackground || !entry.arcaneSkill.empty() ? arcaneSkillFor(entry) : TraitId();
    return {{.edge = embed(std::move(custom)).id}};
}

HindrancePick Assembly::hindranceFor(const ForeignEntry& entry) {
    Bracketed parts =
        known<Hindrance>(entry.name) != nullptr ? Bracketed{.base = entry.name} : splitBracket(entry.name);
    const std::optional<HindranceLevel> written = takeLevel(parts.inside);
    const auto* found = known<Hindrance>(parts.base);
    const bool isOnlyMajor = found != nullptr && !found->minor;
    const HindranceLevel level =
        entry.level.value_or(written.value_or(isOnlyMajor ? HindranceLevel::Major : HindranceLevel::Minor));
    if (!entry.level && !written && (found == nullptr || (found->minor && found->major))) {
        note(Remark::NoLevel, entry.name);
    }
    if (found == nullptr || found->form(level) == nullptr) {
        // A level that ours lacks is added to the character's own copy.
        Hindrance own = found != nullptr ? *found : customEntry<Hindrance>(parts.base, entry.text);
        const std::optional<HindranceForm> other = own.minor ? own.minor : own.major;
        (level == HindranceLevel::Minor ? own.minor : own.major) =
            other.value_or(HindranceForm{.effects = effectsOf(entry)});
        own.asksDetail = own.asksDetail || (found == nullptr && !parts.inside.empty());
        if (!std::exchange(own.custom, true)) {
            note(Remark::CustomEntry, entry.name);
            m_custom[EntryKind::Hindrance].emplace(nameKey(parts.base), own.id.str());
        }
        found = &embed(std::move(own));
    }
    return {.hindrance = found->id, .level = level, .detail = joinedText({parts.inside, entry.detail}, ", ")};
}

PowerPick Assembly::powerFor(const ForeignEntry& entry) {
    const Bracketed parts =
        known<Power>(entry.name) != nullptr ? Bracketed{.base = entry.name} : splitBracket(entry.name);
    const auto* power = known<Power>(parts.base);
    if (power == nullptr) {
        auto custom = customEntry<Power>(parts.base, entry.text);
        custom.rank = entry.rank;
        custom.cost = std::abs(entry.cost);
        custom.range = sameInBoth(entry.range);
        custom.duration = sameInBoth(entry.duration);
        power = &embed(std::move(custom));
    }
    return {.power = power->id, .trapping = joinedText({parts.inside, entry.detail}, ", ")};
}

const Item& Assembly::itemFor(const ForeignItem& foreign) {
    const auto* found = known<Item>(foreign.name);
    Item item = overlaid(found != nullptr ? *found : Item(), foreign, *m_names);
    if (const auto* skill = known<Skill>(foreign.skill); skill != nullptr && skill->custom) {
        item.skill = skill->id;
    }
    if (foreign.isTextOwn) {
        item.summary = sameInBoth(foreign.text);
    }
    if (found != nullptr && item == *found) {
        return embed(std::move(item));
    }
    const Item own = customEntry<Item>(foreign.name, foreign.text);
    if (found != nullptr && !found->custom && m_character.rules.items.find(found->id) == nullptr) {
        // It keeps the catalogue's id and names, so that an edge for this weapon still applies.
        item.custom = true;
        m_custom[EntryKind::Item][nameKey(foreign.name)] = item.id.str();
    } else {
        // NOLINTNEXTLINE(cppcoreguidelines-slicing): only the id and texts are meant.
        static_cast<Entry<ItemId, EntryKind::Item>&>(item) = own;
    }
    const bool lacksValues = (item.type == ItemType::Weapon && !item.damage) ||
                             (item.type == ItemType::Armor && item.armor == 0) ||
                             (item.type == ItemType::Shield && item.parry == 0);
    if (found == nullptr && lacksValues && !foreign.isTextOwn) {
        note(Remark::NoValues, foreign.name);
    }
    return embed(std::move(item));
}

} // namespace heldenhaus
