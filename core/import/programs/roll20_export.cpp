#include "core/import/programs/roll20_export.h"

#include "core/evaluation/casting.h"
#include "core/evaluation/holdings/abilities.h"
#include "core/import/programs/foundry_fields.h"
#include "core/import/programs/loose.h"
#include "core/json/values.h"
#include "core/text/words.h"

namespace heldenhaus {
namespace {

/// Roll20's chat would roll "[[d6]]", and follow "@{…}" and its like.
std::string withoutMacros(std::string text) {
    for (const std::string_view opening : {"[[", "[[", "@{", "?{", "%{", "&{", "{{", "{{", "}}", "}}"}) {
        text = replaced(std::move(text), opening, std::string{opening.front(), ' ', opening.back()});
    }
    return text;
}

class Roll20Writer {
public:
    Roll20Writer(const Character& character, const Sheet& sheet, Language language)
        : m_character(&character), m_rules(&character.rules), m_sheet(&sheet), m_language(language) {}

    json::Output write() && {
        addProfileAndValues();
        // The importer stops at a list that is missing.
        for (const char* list : {"attributes", "skills", "hindrances", "edges", "advances", "abilities", "gear",
                                 "weapons", "armor", "shields", "abs"}) {
            m_out[list] = json::Output::array();
        }
        addTraits();
        addFeatures();
        addPowers();
        for (const Possession& row : m_character->gear) {
            if (const Item* item = m_rules->items.find(row.item);
                item != nullptr && row.placement != Placement::Stored) {
                addThing(*item, row);
            }
        }
        for (const Attack& attack : m_sheet->attacks) {
            if (attack.kind == AttackKind::Natural || attack.kind == AttackKind::Unarmed) {
                const Text name =
                    attack.kind == AttackKind::Natural ? attack.name : Text{.en = "Unarmed", .de = "Waffenlos"};
                addWeapon({{"name", words(name)}, {"quantity", 1}, {"weight", 0}, {"minStr", ""}}, attack, Item());
            }
        }
        return std::move(m_out);
    }

private:
    [[nodiscard]] std::string words(const Text& text) const { return withoutMacros(text.in(m_language)); }

    [[nodiscard]] json::Output described(const EntryRef& ref, const std::string& detail = {}) const {
        const Described* entry = m_rules->find(ref);
        return {{"name", (entry != nullptr ? words(entry->name) : ref.id) +
                             (detail.empty() ? "" : " (" + withoutMacros(detail) + ")")},
                {"description", entry != nullptr ? words(entry->summary) : ""}};
    }

    /// What the sheet works out by itself of Parry or Toughness.
    [[nodiscard]] int baseFrom(const TraitId& trait) const {
        const Die die = m_sheet->die(trait);
        return 2 + (die.isTrained() ? die.totalValue() / 2 : 0);
    }

    void addProfileAndValues() {
        const Derived& derived = m_sheet->derived;
        const Folk* folk = m_rules->folks.find(m_character->creation.folk);
        m_out = {{"gender", ""},
                 {"race", folk != nullptr ? words(folk->name) : ""},
                 {"iconicFramework", ""},
                 {"wildcard", m_sheet->wildCard},
                 {"wounds", 0},
                 {"woundsMax", derived.wounds.total},
                 {"fatigue", 0},
                 {"fatigueMax", m_rules->constants.fatigueLevels},
                 {"size", derived.size.total},
                 {"wealth", json::write(derived.cash.total)},
                 {"paceBase", derived.pace.total},
                 {"paceMod", 0},
                 {"runningDie", toString(Die{.level = derived.runningDie.level, .flat = derived.runningRoll.total})},
                 {"parryMod", derived.parry.total - baseFrom(m_rules->constants.parrySkill)},
                 {"toughnessMod",
                  derived.toughness.total - derived.armor().total - baseFrom(m_rules->constants.toughnessAttribute)}};
        for (const auto& [key, field] : {std::pair("name", ProfileField::Name),
                                         {"age", ProfileField::Age},
                                         {"professionOrTitle", ProfileField::Concept},
                                         {"description", ProfileField::Looks},
                                         {"background", ProfileField::Background}}) {
            m_out[key] = withoutMacros(m_character->profile[field]);
        }
    }

    void addTraits() {
        for (const TraitLine& trait : m_sheet->traits) {
            json::Output values{{"name", trait.id.str()},
                                {"dieValue", trait.die.sides()},
                                {"mod", trait.die.modifier() + trait.roll.total}};
            if (const Skill* skill = m_rules->skills.find(trait.id); skill == nullptr) {
                m_out["attributes"].push_back(std::move(values));
            } else if (trait.die.isTrained()) {
                // Only English names find the sheet's own skills.
                values.update(
                    {{"name", withoutMacros(skill->name.in(Language::English))}, {"attribute", trait.linked.str()}});
                m_out["skills"].push_back(std::move(values));
            }
        }
    }

    void addFeatures() {
        for (const HeldHindrance& held : m_sheet->hindrances) {
            const bool isMajor = held.level == HindranceLevel::Major;
            const Hindrance* hindrance = m_rules->hindrances.find(held.hindrance);
            // The importer cuts off the last eight characters.
            m_out["hindrances"].push_back(
                {{"name", described(refTo(held.hindrance), held.detail)["name"].get<std::string>() +
                              (isMajor ? " (Major)" : " (Minor)")},
                 {"major", isMajor},
                 {"description", hindrance != nullptr ? words(hindrance->summaryAt(held.level)) : ""}});
        }
        for (const HeldEdge& held : m_sheet->edges) {
            m_out["edges"].push_back(described(refTo(held.edge), foundry::detailInWords(held, *m_rules, m_language)));
        }
        for (const HeldAbility& held : abilitiesOf(*m_character)) {
            const auto* bonus =
                held.ability.effects.empty() ? nullptr : std::get_if<StatBonus>(&held.ability.effects.front().what);
            // Only this name makes it armour.
            const bool isArmor = bonus != nullptr && bonus->stat == Stat::Armor && bonus->amount > 0;
            m_out["abilities"].push_back(
                {{"name", isArmor ? "Armor +" + std::to_string(bonus->amount) : words(held.ability.name)},
                 {"description", words(held.ability.summary)}});
        }
    }

    void addPowers() {
        json::Output powers = json::Output::array();
        TraitId skill;
        for (const HeldPower& held : m_sheet->powers) {
            if (const Power* power = m_rules->powers.find(held.power)) {
                const Casting casting = castingOf(*power, *m_character, *m_sheet);
                skill = skill.empty() ? casting.skill : skill;
                json::Output values = described(power->ref(), held.trapping);
                values.update({{"powerPoints", power->cost},
                               {"range", words(power->range)},
                               {"duration", words(power->duration)},
                               {"damage", casting.damage ? toString(*casting.damage) : ""},
                               {"summary", words(power->summary)}});
                powers.push_back(std::move(values));
            }
        }
        const auto* background = findIf(m_rules->edges, [](const auto& edge) { return edge->isArcaneBackground(); });
        if (const Skill* arcane = m_rules->skills.find(skill); !powers.empty()) {
            m_out["abs"].push_back(
                {{"name", words(background != nullptr ? (*background)->name : Text{.en = "Powers", .de = "Mächte"})},
                 {"arcaneSkill", arcane != nullptr ? withoutMacros(arcane->name.in(Language::English)) : ""},
                 {"powerPointsName", words({.en = "Power Points", .de = "Machtpunkte"})},
                 {"powerPointsCurrent", m_sheet->derived.powerPoints.total},
                 {"powerPointsMax", m_sheet->derived.powerPoints.total},
                 {"powers", std::move(powers)}});
        }
    }

    void addWeapon(json::Output values, const Attack& attack, const Item& item) {
        values.update(
            {{"damage", attack.damage ? toString(*attack.damage) : ""},
             {"range", attack.isMelee() ? "Melee" : withoutMacros(attack.range)},
             {"ap", attack.armorPiercing},
             {"rof", std::max(1, item.rateOfFire)},
             {"shots", item.shots},
             {"notes", joinedText({foundry::reachInWords(attack.reach, m_language), words(item.summary)}, ". ")}});
        m_out["weapons"].push_back(std::move(values));
    }

    void addThing(const Item& item, const Possession& row) {
        json::Output values{{"name", words(item.name)},
                            {"quantity", row.quantity},
                            {"weight", static_cast<double>(item.weight.count) / json::gramsPerPound},
                            {"equipped", row.placement == Placement::Equipped},
                            {"notes", words(item.summary)},
                            {"minStr", toString(item.minStrength.value_or(Die{.level = Die::d4Level}))}};
        const auto covers = [&](BodyPart part) { return contains(item.covers, part); };
        if (const Attack* attack =
                item.type == ItemType::Weapon ? findBy(m_sheet->attacks, &Attack::item, item.id) : nullptr) {
            addWeapon(std::move(values), *attack, item);
        } else if (item.type == ItemType::Armor) {
            values.update({{"armor", item.armor},
                           {"coversHead", covers(BodyPart::Head)},
                           {"coversFace", false},
                           {"coversTorso", covers(BodyPart::Torso)},
                           {"coversArms", covers(BodyPart::Arms)},
                           {"coversLegs", covers(BodyPart::Legs)}});
            m_out["armor"].push_back(std::move(values));
        } else if (item.type == ItemType::Shield) {
            values.update({{"cover", -item.cover}, {"hardness", 0}});
            m_out["shields"].push_back(std::move(values));
        } else {
            m_out["gear"].push_back(std::move(values));
        }
    }

    const Character* m_character;
    const Setting* m_rules;
    const Sheet* m_sheet;
    Language m_language;
    json::Output m_out;
};

} // namespace

std::string writeRoll20Character(const Character& character, const Sheet& sheet, Language language) {
    return json::print(Roll20Writer(character, sheet, language).write());
}

} // namespace heldenhaus
