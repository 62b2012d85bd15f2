#include "core/base/algorithms.h"
#include "core/evaluation/sum.h"
#include "core/import/import_limits.h"
#include "core/import/programs/carried_rules.h"
#include "core/import/programs/foundry_changes.h"
#include "core/import/programs/foundry_parts.h"
#include "core/import/programs/readers.h"

#include <set>

namespace heldenhaus::json {

namespace {

class ActorReader {
public:
    explicit ActorReader(Loose actor) : m_actor(actor), m_system(payloadOf(actor)) {}

    ForeignCharacter read() && {
        readFoundryProfile(m_actor, m_character);
        for (const Loose effect : m_actor["effects"].list()) {
            m_copies[itemOf(effect)].push_back(effect);
            if (!itemOf(effect).empty() && effect["disabled"].flag()) {
                m_switchedOff.insert(nameOf(effect));
            }
        }
        std::ranges::for_each(m_actor["items"].list(), [this](Loose item) { readItem(item); });
        for (const Loose effect : m_actor["effects"].list()) {
            readActorEffect(effect);
        }
        for (const auto& [name, attribute] : m_system["attributes"].members()) {
            m_character.attributes.push_back(traitOf(name, attribute));
        }
        for (const Loose skill : m_skills) {
            m_character.skills.push_back(traitOf(skill["name"].name(), payloadOf(skill)));
        }
        readDefences();
        readOtherValues();
        attachNaturalWeapons();
        attachTrademarks();
        std::ranges::copy(m_changes.unread(), std::back_inserter(m_character.unread));
        return std::move(m_character);
    }

private:
    static std::string nameOf(Loose effect) { return effect["name"].orElse(effect["label"]).name(); }

    /// The id of the item that the actor's effect is a copy from, if any.
    static std::string itemOf(Loose effect) {
        const std::string origin = effect["origin"].name();
        return origin.contains("Item.") ? origin.substr(origin.rfind('.') + 1) : "";
    }

    /// Older versions copied each item's effects onto the actor, and only the copies counted.
    void readEffectsOf(Loose item, ForeignEntry& entry, bool isInUse) {
        const std::string id = item["_id"].name();
        const auto copies = m_copies.extract(id.empty() ? "?" : id);
        for (const Loose effect : isInUse&& copies ? copies.mapped() : std::vector<Loose>()) {
            m_changes.collect(effect, entry, FoundryChanges::Holder::Actor);
        }
        for (const Loose effect : copies ? std::vector<Loose>() : item["effects"].list()) {
            m_itemEffects.insert(nameOf(effect));
            if (isInUse && !m_switchedOff.contains(nameOf(effect))) {
                m_changes.collect(effect, entry, FoundryChanges::Holder::Item);
            }
        }
    }

    void readActorEffect(Loose effect) {
        const std::string name = nameOf(effect);
        if (const std::string item = itemOf(effect);
            (!item.empty() && (!m_copies.contains(item) || m_itemEffects.contains(name))) ||
            effect.at("flags.heldenhaus.followsFromGear").flag()) {
            return;
        }
        ForeignEntry ability{.name = name, .isOnlyEffects = true};
        m_changes.collect(effect, ability, FoundryChanges::Holder::Actor);
        if (!ability.effects.empty() || !ability.rollBonuses.empty()) {
            m_character.abilities.push_back(std::move(ability));
        }
    }

    void readItem(Loose item) {
        const Loose values = payloadOf(item);
        const std::string type = nameKey(item["type"].name());
        ForeignEntry entry{.name = item["name"].name(),
                           .text =
                               plainFromHtml(joinedText({values["description"].text(), values["notes"].text()}, "\n"))};
        const bool isThing = isAnyOf(type, {"weapon", "armor", "shield", "gear", "consumable"});
        readEffectsOf(item, entry, !isThing || foundryPlacement(values) == Placement::Equipped);
        const ReadResult<CarriedRules> flagged = carriedBy(item);
        if (!flagged) {
            m_character.unread.push_back(entry.name + ": flags.heldenhaus.rules");
        }
        const CarriedRules carried = flagged.value_or(CarriedRules());
        std::ranges::copy(carried.effects, std::back_inserter(entry.effects));
        if (isThing) {
            readThing(type, values, carried, std::move(entry));
        } else if (type == "skill") {
            m_skills.push_back(item);
        } else if (type == "ancestry" || isAnyOf(values["subtype"].name(), {"race", "ancestry"})) {
            m_character.folk = entry.name;
            entry.isOnlyEffects = entry.text.empty();
            m_character.abilities.push_back(std::move(entry));
        } else if (type == "edge") {
            entry.arcaneSkill = values["isArcaneBackground"].flag() ? "?" : "";
            m_character.edges.push_back(std::move(entry));
        } else if (type == "hindrance") {
            entry.level = levelNamed(values["severity"].name())
                              .value_or(values["major"].flag() ? HindranceLevel::Major : HindranceLevel::Minor);
            m_character.hindrances.push_back(std::move(entry));
        } else if (type == "power") {
            entry.detail = values["trapping"].name();
            entry.rank = rankNamed(values["rank"].name()).value_or(Rank::Novice);
            entry.cost = values["pp"].whole().value_or(0);
            entry.range = values["range"].name();
            entry.duration = values["duration"].name();
            m_character.powers.push_back(std::move(entry));
        } else if (type != "action" || !isStockAction(item)) {
            entry.mayBeCatalogued = entry.effects.empty() && entry.rollBonuses.empty();
            m_character.abilities.push_back(std::move(entry));
        }
    }

    void readThing(const std::string& type, Loose values, const CarriedRules& carried, ForeignEntry entry) {
        ForeignItem item = foundryItem(type, values, entry);
        addCarried(carried, item);
        if (type == "weapon" && !item.damage) {
            readDamageFromAttribute(values, m_system["attributes"], item);
        }
        if (const int level = values["trademark"].whole().value_or(0);
            level > 0 && m_character.leansOnEffects && m_trademarks.size() < mostEntriesOfKind) {
            m_trademarks.emplace_back(item.name, level);
        }
        const bool isInUse = item.placement == Placement::Equipped;
        if (isInUse && item.covers && contains(*item.covers, BodyPart::Torso)) {
            (values["isNaturalArmor"].flag() ? m_naturalArmor : m_wornArmor.emplace_back()) += item.armor.value_or(0);
            m_armorToughness += values["toughness"].whole().value_or(0);
        }
        m_heldParry += isInUse ? item.parry.value_or(0) + values["trademark"].whole().value_or(0) : 0;
        if (values["isNaturalArmor"].flag()) {
            addStatBonus(entry.effects, Stat::Armor, isInUse ? item.armor : 0);
            m_character.abilities.push_back(std::move(entry));
        } else if (values["swid"].name() == "natural-weapon" && item.damage) {
            // The export lists them for Foundry's sake; folks and edges bring them anew.
            item.range = item.range == "" ? std::nullopt : item.range;
            item.armorPiercing = std::abs(item.armorPiercing.value_or(0));
            item.rules.toHit = 0;
            item.reach.reset();

            m_naturalWeapons.push_back(std::get<NaturalWeapon>(naturalWeaponFrom(item).what));
        } else if (values["swid"].name() == "unarmed-attack" &&
                   (m_character.isFromHeldenhaus || item.damage.value_or(Damage()).count == 0)) {
            // Everybody has it.
        } else if (item.quantity < 1) {
            m_character.unread.push_back("0 × " + item.name);
        } else {
            m_character.gear.push_back(std::move(item));
        }
    }

    [[nodiscard]] ForeignTrait traitOf(const std::string& name, Loose values) const {
        const int sides = m_changes.appliedToSides(name, values.at("die.sides").whole().value_or(0));
        return {.name = name,
                .die = dieOf(sides, values.at("die.modifier").whole().value_or(0)),
                .attribute = values["attribute"].name(),
                .mayIncludeRollBonus = !m_changes.hasRollBonusOn(name),
                .isUnreadable = !values.at("die.sides").whole()};
    }

    [[nodiscard]] static int halfOfDie(const std::vector<ForeignTrait>& traits,
                                       std::initializer_list<std::string_view> names) {
        const ForeignTrait* trait = findIf(traits, [&](const ForeignTrait& each) { return isAnyOf(each.name, names); });
        return trait != nullptr && trait->die.isTrained() ? halfOf(trait->die.totalValue()) : 0;
    }

    /// With its calculation on, Foundry pays no heed to the stored Parry and Toughness.
    void readDefences() {
        constexpr int base = 2;
        const Loose stats = m_system["stats"];
        auto& printed = m_character.printed;
        const int size = m_changes.applied(Stat::Size, stats["size"].whole().value_or(0));
        const bool computesParry = m_system.at("details.autoCalcParry").flag(!stats.at("parry.value").flag());
        const bool computesToughness =
            m_system.at("details.autoCalcToughness").flag(!stats.at("toughness.value").flag());
        const std::string storedToughness = stats.at("toughness.value").name();
        int armor =
            firstNumber(splitBracket(storedToughness).inside).value_or(stats.at("toughness.armor").whole().value_or(0));
        int bare = firstNumber(storedToughness).value_or(0) - armor;
        if (computesToughness) {
            m_wornArmor.resize(m_wornArmor.size() + 2);
            std::ranges::sort(m_wornArmor, std::greater());
            armor = m_naturalArmor + m_wornArmor[0] + halfOf(m_wornArmor[1]);
            bare = base + halfOfDie(m_character.attributes, {"vigor"}) + size + m_armorToughness;
        }
        const int parry = computesParry ? base + halfOfDie(m_character.skills, {"fighting", "kaempfen"}) + m_heldParry
                                        : stats.at("parry.value").whole().value_or(0);
        printed[Stat::Size] = size;
        // With it off, no effect changes them.
        armor = computesToughness ? m_changes.applied(Stat::Armor, armor) : armor;
        printed[Stat::Armor] = armor;
        printed[Stat::Toughness] = (computesToughness ? m_changes.applied(Stat::Toughness, bare) : bare) + armor;
        printed[Stat::Parry] = computesParry ? m_changes.applied(Stat::Parry, parry) : parry;
        m_character.areDefencesComputed = computesParry && computesToughness;
    }

    void readOtherValues() {
        const Loose speed = m_system.at("stats.speed");
        const auto keep = [&](Stat stat, std::optional<int> stored) {
            m_character.printed[stat] = stored.transform([&](int value) { return m_changes.applied(stat, value); });
        };
        keep(Stat::Pace, m_system.at("pace.ground").orElse(speed["value"]).whole());
        keep(Stat::RunningRoll, m_system.at("pace.running.mod").orElse(speed["runningMod"]).whole());
        const auto sprint = parseDie(speed["sprintDie"].name()).transform([](Die die) { return die.sides(); });
        keep(Stat::RunningDie,
             m_system.at("pace.running.die").orElse(speed["runningDie"]).whole().or_else([&] { return sprint; }));
        m_character.printed[Stat::RunningDie] =
            m_character.printed[Stat::RunningDie].transform([](int sides) { return dieOf(sides, 0).level; });
        if (m_character.wildCard || m_system.at("bennies.max").flag()) {
            keep(Stat::Bennies, m_system.at("bennies.max").whole());
        }
        keep(Stat::Wounds, m_system.at("wounds.max").whole());
        int points = m_system.at("powerPoints.max").whole().value_or(0);
        for (const auto& [name, pool] : m_system["powerPoints"].members()) {
            points = std::min(points + pool["max"].whole().value_or(0), largestImported);
        }
        if (m_changes.applied(Stat::PowerPoints, points) != 0) {
            keep(Stat::PowerPoints, points);
        }
        for (const auto& [way, stat] :
             {std::pair("fly", Stat::FlyingPace), {"swim", Stat::SwimmingPace}, {"burrow", Stat::BurrowingPace}}) {
            if (m_system["pace"][way].flag()) {
                keep(stat, m_system["pace"][way].whole());
            }
        }
    }

    void attachNaturalWeapons() {
        std::map<std::string_view, ForeignEntry*> abilities;
        for (ForeignEntry& ability : m_character.abilities) {
            abilities.emplace(ability.name, &ability);
        }
        for (const NaturalWeapon& weapon : m_naturalWeapons) {
            if (const auto ability = abilities.find(weapon.name.en); ability != abilities.end()) {
                ability->second->effects.push_back({.what = weapon});
            }
        }
    }

    /// Foundry marks the weapon and counts its Parry. Our edge names the weapon, and does that.
    void attachTrademarks() {
        std::vector<ForeignEntry>& edges = m_character.edges;
        for (const auto& [weapon, level] : m_trademarks) {
            const auto attach = [&](std::initializer_list<std::string_view> names, const char* usual) {
                ForeignEntry* edge = findIf(edges, [&](const ForeignEntry& each) {
                    const Bracketed parts = splitBracket(each.name);
                    return isAnyOf(parts.base, names) &&
                           (parts.inside.empty() || nameKey(parts.inside) == nameKey(weapon));
                });
                edge = edge != nullptr ? edge : &edges.emplace_back(ForeignEntry{.name = usual});
                edge->name = splitBracket(edge->name).base + " (" + weapon + ")";
                addStatBonus(edge->effects, Stat::Parry, 1);
            };
            attach({"trademarkweapon", "lieblingswaffe"}, "Trademark Weapon");
            if (level > 1) {
                attach({"improvedtrademarkweapon", "absolutelieblingswaffe"}, "Improved Trademark Weapon");
            }
        }
    }

    Loose m_actor;
    Loose m_system;
    ForeignCharacter m_character;
    FoundryChanges m_changes;
    /// Read last, when all effects on their dice are known.
    std::vector<Loose> m_skills;
    /// The actor's effects by the item that they came from, until that is read.
    std::map<std::string, std::vector<Loose>> m_copies;
    // By name, for copies whose item has got another id since.
    std::set<std::string> m_itemEffects;
    std::set<std::string> m_switchedOff;

    std::vector<NaturalWeapon> m_naturalWeapons;
    std::vector<std::pair<std::string, int>> m_trademarks;
    std::vector<int> m_wornArmor;
    int m_naturalArmor = 0;
    int m_armorToughness = 0;
    int m_heldParry = 0;
};

} // namespace

ForeignCharacter readFoundryActor(Loose actor) { return ActorReader(actor).read(); }

} // namespace heldenhaus::json
