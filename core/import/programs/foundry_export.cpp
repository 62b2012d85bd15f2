#include "core/import/programs/foundry_export.h"

#include "core/base/algorithms.h"
#include "core/evaluation/casting.h"
#include "core/evaluation/holdings/abilities.h"
#include "core/import/programs/carried_rules.h"
#include "core/import/programs/foundry_fields.h"
#include "core/import/programs/loose.h"
#include "core/json/values.h"
#include "core/text/words.h"

namespace heldenhaus {

namespace {

using foundry::asHtml;
using json::Output;

/// Foundry allows only ASCII here.
std::string swidOf(std::string id) {
    id = foldedSlug(id);
    std::erase_if(id, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
    return slug(id).empty() || slug(id) == "any" ? "none" : slug(id);
}

Output dieFields(Die die) {
    return {{"die", {{"sides", die.sides()}, {"modifier", die.modifier()}}}, {"wild-die", {{"sides", 6}}}};
}

Output templatesOf(AreaOfEffect area) {
    return area == AreaOfEffect::None ? Output::object() : Output{{std::string(keyOf(area)), true}};
}

class ActorWriter {
public:
    ActorWriter(const Character& character, const Sheet& sheet, Language language)
        : m_character(&character), m_rules(&character.rules), m_sheet(&sheet), m_language(language) {}

    Output write(const std::string& token) && {
        addTraits();
        addEdgesAndHindrances();
        addPowersAndAbilities();
        std::ranges::for_each(m_character->gear, [this](const Possession& row) { addThing(row); });
        const Profile& profile = m_character->profile;
        Output actor{
            {"name", profile[ProfileField::Name].empty() ? "?" : profile[ProfileField::Name]},
            {"type", m_sheet->wildCard && !m_character->freeBuild.on ? "character" : "npc"},
            {"system", foundry::actorSystem(*m_character, *m_sheet, m_attributes, m_language)},
            {"items", m_items},
            {"prototypeToken", foundry::prototypeToken(*m_character, *m_sheet)},
            {"effects", foundry::rollEffects(*m_character, *m_sheet, m_language)},
            {"flags",
             {{"swade",
               {{"ambidextrous", hasEdge("ambidextrous")}, {"hardy", m_sheet->derived.knacks[Knack::Hardy] > 0}}},
              {"heldenhaus",
               {{"setting", m_rules->id.str()},
                {"age", profile[ProfileField::Age]},
                {"noPowerPoints", m_character->has(HouseRule::NoPowerPoints)}}}}},
            {"_stats", {{"systemId", "swade"}}}};
        if (const auto& picture = profile.portrait.base64) {
            actor["img"] =
                (picture->starts_with("iVBOR") ? "data:image/png;base64," : "data:image/jpeg;base64,") + *picture;
        }
        if (!token.empty()) {
            actor["prototypeToken"]["texture"]["src"] = "data:image/png;base64," + token;
        }
        return actor;
    }

private:
    [[nodiscard]] bool hasEdge(const char* id) const {
        return findBy(m_sheet->edges, &HeldEdge::edge, EdgeId(id)) != nullptr;
    }

    [[nodiscard]] std::string nameOf(const EntryRef& ref) const {
        const Described* entry = m_rules->find(ref);
        return entry != nullptr ? entry->name.in(m_language) : ref.id;
    }

    void addItem(std::string_view type, const std::string& name, const Text& summary, const std::string& id,
                 Output values) {
        values["description"] = asHtml(summary.in(m_language));
        values["swid"] = swidOf(id);
        m_items.push_back({{"name", name}, {"type", type}, {"system", std::move(values)}});
    }

    /// With the item that was added last.
    void carry(const json::CarriedRules& carried) {
        if (Output flags = json::foundryFlagsFor(carried); !flags.is_null()) {
            m_items.back()["flags"] = std::move(flags);
        }
    }

    void addEntry(std::string_view type, const EntryRef& ref, const std::string& detail, Output values) {
        const Described* entry = m_rules->find(ref);
        addItem(type, nameOf(ref) + (detail.empty() ? "" : " (" + detail + ")"),
                entry != nullptr ? entry->summary : Text(), ref.id, std::move(values));
    }

    void addTraits() {
        for (const TraitLine& trait : m_sheet->traits) {
            const Skill* skill = m_rules->skills.find(trait.id);
            if (skill == nullptr) {
                m_attributes[trait.id.str()] = dieFields(trait.die);
            } else if (foundry::isListed(trait) || (skill->core && !m_character->creation.folk.empty())) {
                Output values = dieFields(trait.die);
                values.update({{"attribute", trait.linked.str()}, {"isCoreSkill", skill->core}});
                addEntry("skill", skill->ref(), {}, std::move(values));
            }
        }
        Output unskilled = dieFields(Die{});
        unskilled["attribute"] = "";
        addItem("skill", Text{.en = "Unskilled Attempt", .de = "Ungeübter Versuch"}.in(m_language), {},
                "unskilled-attempt", std::move(unskilled));
    }

    void addEdgesAndHindrances() {
        if (!m_character->creation.folk.empty()) {
            addEntry("ancestry", refTo(m_character->creation.folk), {}, Output::object());
        }
        for (const HeldEdge& held : m_sheet->edges) {
            const Edge* edge = m_rules->edges.find(held.edge);
            addEntry("edge", refTo(held.edge), foundry::detailInWords(held, *m_rules, m_language),
                     {{"isArcaneBackground", edge != nullptr && edge->isArcaneBackground()}});
            if (edge != nullptr && edge->custom) {
                carry({.effects = edge->effects});
            }
        }
        for (const HeldHindrance& held : m_sheet->hindrances) {
            const Hindrance* hindrance = m_rules->hindrances.find(held.hindrance);
            addItem("hindrance", nameOf(refTo(held.hindrance)) + (held.detail.empty() ? "" : " (" + held.detail + ")"),
                    hindrance != nullptr ? hindrance->summaryAt(held.level) : Text(), held.hindrance.str(),
                    {{"severity", keyOf(held.level)}, {"major", held.level == HindranceLevel::Major}});
        }
    }

    [[nodiscard]] Output weaponFields(const Attack& attack) const {
        const bool isThrown = attack.damage && attack.damage->addsStrength;
        const int ranged = isThrown ? 2 : 1;
        return {{"damage", attack.damage ? replaced(toString(*attack.damage), "Str", "@str") : ""},
                {"ap", attack.armorPiercing},
                {"range", attack.range},
                {"rangeType", attack.isMelee() ? 0 : ranged},
                {"templates", templatesOf(attack.area)},
                {"isHeavyWeapon", attack.rules.isHeavy},
                {"notes", foundry::reachInWords(attack.reach, m_language)},
                {"actions",
                 {{"trait", nameOf(refTo(attack.skill.empty() ? m_rules->constants.parrySkill : attack.skill))}}}};
    }

    /// Foundry counts ammunition by the shot, so a pack loses the count in its name.
    [[nodiscard]] std::string nameByTheShot(const Item& item) const {
        const Bracketed parts = splitLastBracket(item.name.in(m_language));
        return item.type == ItemType::Ammunition && parts.inside == std::to_string(item.shots)
                   ? parts.base
                   : item.name.in(m_language);
    }

    void addWeaponFields(const Item& item, Output& values) const {
        values.update(weaponFields({.skill = item.skill,
                                    .damage = item.damage,
                                    .armorPiercing = item.armorPiercing,
                                    .reach = item.reach,
                                    .range = item.range,
                                    .area = item.area,
                                    .rules = item.rules}));
        int trademark = 0;
        if (const Attack* attack = findBy(m_sheet->attacks, &Attack::item, item.id)) {
            int other = std::min(0, item.rules.toHit);
            for (const auto& part : attack->modifier.parts) {
                const bool isTrademark = part.source.entry.id.ends_with("trademark-weapon");
                trademark += part.counts && isTrademark ? part.amount : 0;
                other += part.source.origin == Origin::MinStrength && part.source.entry == item.ref() ? part.amount : 0;
            }
            values["actions"]["traitMod"] = (item.rules.toHit > 0 ? '+' + std::to_string(item.rules.toHit) : "") +
                                            (other != 0 ? std::to_string(other) : "");
        }

        values.update({{"rof", std::max(item.range.empty() ? 0 : 1, item.rateOfFire)},
                       {"shots", item.shots},
                       {"currentShots", item.shots},
                       {"reloadType", item.shots > 0 ? "full" : "none"},
                       {"parry", item.parry},
                       {"trademark", trademark}});
        if (const Item* ammunition = m_rules->items.find(item.ammunition)) {
            values["ammo"] = nameByTheShot(*ammunition);
        }
    }

    void addPowersAndAbilities() {
        for (const HeldPower& held : m_sheet->powers) {
            const Power* known = m_rules->powers.find(held.power);
            const Power power = known != nullptr ? *known : Power();
            const Casting casting = castingOf(power, *m_character, *m_sheet);
            addEntry("power", refTo(held.power), {},
                     {{"pp", power.cost},
                      {"damage", casting.damage ? replaced(toString(*casting.damage), "Str", "@str") : ""},
                      {"actions", {{"trait", nameOf(refTo(casting.skill))}}},
                      {"rank", keyOf(power.rank)},
                      {"range", power.range.in(m_language)},
                      {"duration", power.duration.in(m_language)},
                      {"templates", templatesOf(power.area)},
                      {"trapping", held.trapping}});
        }
        for (const HeldAbility& held : abilitiesOf(*m_character)) {
            const Ability& ability = held.ability;
            addItem("ability", ability.name.in(m_language), ability.summary, ability.name.in(Language::English),
                    {{"subtype", "special"}});
            if (held.isOwn() && ability.pick.ability.empty()) {
                carry({.effects = ability.effects});
            }
        }
        for (const Attack& attack : m_sheet->attacks) {
            if (attack.kind == AttackKind::Natural || attack.kind == AttackKind::Unarmed) {
                addBodilyAttack(attack);
            }
        }
    }

    void addBodilyAttack(const Attack& attack) {
        Output values = weaponFields(attack);
        values["equipStatus"] = 1;
        // What the skill has anyway comes with the actor's effects.
        const TraitLine* skill = m_sheet->trait(attack.skill);
        if (const int bonus = attack.modifier.total - (skill != nullptr ? skill->roll.total : 0); bonus != 0) {
            values["actions"]["traitMod"] = (bonus > 0 ? "+" : "") + std::to_string(bonus);
        }
        const bool isNatural = attack.kind == AttackKind::Natural;
        addItem("weapon",
                (isNatural ? attack.name : Text{.en = "Unarmed Attack", .de = "Waffenloser Angriff"}).in(m_language),
                {}, isNatural ? "natural-weapon" : "unarmed-attack", std::move(values));
        if (isNatural) {
            carry({.damage = attack.damage, .rules = attack.rules});
        }
    }

    /// A weapon goes into one hand or both; it cannot just be "equipped".
    static int equipStatusOf(const Item& item, Placement placement) {
        if (placement != Placement::Equipped) {
            return placement == Placement::Stored ? 0 : 1;
        }
        const int inHand = item.twoHanded ? 5 : 4;
        return item.type == ItemType::Weapon ? inHand : 3;
    }

    void addThing(const Possession& row) {
        const Item* known = m_rules->items.find(row.item);
        const Item item = known != nullptr ? *known : Item();
        const int shots = item.type == ItemType::Ammunition ? std::max(1, item.shots) : 1;
        Output values{{"quantity", std::int64_t{row.quantity} * shots},
                      {"weight", static_cast<double>(item.weight.count) / json::gramsPerPound / shots},
                      {"price", shots > 1 ? Output(inWholes(item.price) / shots) : json::write(item.price)},
                      {"equipStatus", equipStatusOf(item, row.placement)}};
        const bool hasOwnType =
            item.type == ItemType::Weapon || item.type == ItemType::Armor || item.type == ItemType::Shield;
        if (hasOwnType) {
            values["minStr"] = item.minStrength ? toString(*item.minStrength) : "";
        }
        if (item.type == ItemType::Weapon) {
            addWeaponFields(item, values);
        } else if (item.type == ItemType::Armor) {
            values["armor"] = item.armor;
            for (const BodyPart part : allOf<BodyPart>()) {
                values["locations"][std::string(keyOf(part))] = contains(item.covers, part);
            }
        } else if (item.type == ItemType::Shield) {
            values.update({{"parry", item.parry}, {"cover", -item.cover}});
        } else {
            values["isAmmo"] = item.type == ItemType::Ammunition;
        }
        addItem(hasOwnType ? keyOf(item.type) : "gear", known != nullptr ? nameByTheShot(item) : row.item.str(),
                item.summary, row.item.str(), std::move(values));
        if (item.custom) {
            carry({.damage = item.damage, .rules = item.rules, .effects = item.effects});
        }
    }

    const Character* m_character;
    const Setting* m_rules;
    const Sheet* m_sheet;
    Language m_language;
    Output m_attributes = Output::object();
    Output m_items = Output::array();
};

} // namespace

std::string writeFoundryActor(const Character& character, const Sheet& sheet, Language language,
                              const std::string& token) {
    return json::print(ActorWriter(character, sheet, language).write(token));
}

} // namespace heldenhaus
