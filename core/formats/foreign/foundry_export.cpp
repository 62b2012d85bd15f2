#include "core/formats/foreign/foundry_export.h"

#include "core/base/algorithms.h"
#include "core/evaluation/abilities.h"
#include "core/formats/foreign/loose.h"
#include "core/formats/json_values.h"

namespace heldenhaus {

namespace {

using json::Output;

std::string asHtml(const std::string& text) {
    std::string html = text;
    for (const auto& [sign, entity] :
         {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"\n", "<br>"}}) {
        html = replaced(std::move(html), sign, entity);
    }
    // Foundry would roll "[[/r d6]]" and follow "@UUID[...]".
    return text.empty() ? "" : "<p>" + replaced(std::move(html), "[", "&#91;") + "</p>";
}

/// Foundry allows only ASCII here.
std::string swidOf(std::string id) {
    std::erase_if(id, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
    return slug(id).empty() || slug(id) == "any" ? "none" : slug(id);
}

Output dieFields(Die die) {
    return {{"die", {{"sides", die.sides()}, {"modifier", die.modifier()}}}, {"wild-die", {{"sides", 6}}}};
}

class ActorWriter {
public:
    ActorWriter(const Character& character, const Sheet& sheet, Language language)
        : m_character(&character), m_rules(&character.rules), m_sheet(&sheet), m_language(language) {}

    Output write() && {
        addTraits();
        addEdgesAndHindrances();
        addPowersAndAbilities();
        std::ranges::for_each(m_character->gear, [this](const Possession& row) { addThing(row); });
        const Profile& profile = m_character->profile;
        Output effects = Output::array();
        if (!m_rollChanges.empty()) {
            effects.push_back({{"name", m_language == Language::German ? "Wurfmodifikatoren" : "Roll modifiers"},
                               {"disabled", false},
                               {"changes", m_rollChanges}});
        }
        return {{"name", profile[ProfileField::Name].empty() ? "?" : profile[ProfileField::Name]},
                {"type", m_sheet->wildCard && !m_character->freeBuild.on ? "character" : "npc"},
                {"system", system()},
                {"items", m_items},
                {"effects", effects},
                {"flags",
                 {{"heldenhaus",
                   {{"setting", m_rules->id.str()},
                    {"age", profile[ProfileField::Age]},
                    {"noPowerPoints", m_character->has(HouseRule::NoPowerPoints)}}}}},
                {"_stats", {{"systemId", "swade"}}}};
    }

private:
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

    void addEntry(std::string_view type, const EntryRef& ref, const std::string& detail, Output values) {
        const Described* entry = m_rules->find(ref);
        addItem(type, nameOf(ref) + (detail.empty() ? "" : " (" + detail + ")"),
                entry != nullptr ? entry->summary : Text(), ref.id, std::move(values));
    }

    void addTraits() {
        for (const TraitLine& trait : m_sheet->traits) {
            const Skill* skill = m_rules->skills.find(trait.id);
            const bool isListed = trait.die.isTrained() || trait.die.flat != 0 || trait.level.parts.size() > 1;
            if (skill == nullptr) {
                m_attributes[trait.id.str()] = dieFields(trait.die);
            } else if (isListed) {
                Output values = dieFields(trait.die);
                values.update({{"attribute", trait.linked.str()}, {"isCoreSkill", skill->core}});
                addEntry("skill", skill->ref(), {}, std::move(values));
            }
            for (const auto& part : trait.roll.parts) {
                // Foundry works out the load by itself.
                if (part.counts && (skill == nullptr || isListed) && part.source.origin != Origin::Overload &&
                    part.source.origin != Origin::MinStrength) {
                    const std::string key = skill != nullptr
                                                ? "@Skill{" + nameOf(skill->ref()) + "}[system.die.modifier]"
                                                : "system.attributes." + trait.id.str() + ".die.modifier";
                    m_rollChanges.push_back({{"key", key}, {"mode", 2}, {"value", std::to_string(part.amount)}});
                }
            }
        }
    }

    void addEdgesAndHindrances() {
        if (!m_character->creation.folk.empty()) {
            addEntry("ancestry", refTo(m_character->creation.folk), {}, Output::object());
        }
        for (const HeldEdge& held : m_sheet->edges) {
            const Edge* edge = m_rules->edges.find(held.edge);
            const DetailKind kind = edge != nullptr ? edge->detail : DetailKind::Text;
            const bool namesEntry = kind == DetailKind::Weapon || kind == DetailKind::Trait;
            addEntry("edge", refTo(held.edge),
                     namesEntry ? nameOf({kind == DetailKind::Weapon ? EntryKind::Item : EntryKind::Skill, held.detail})
                                : held.detail,
                     {{"isArcaneBackground", edge != nullptr && edge->isArcaneBackground()}});
        }
        for (const HeldHindrance& held : m_sheet->hindrances) {
            const Hindrance* hindrance = m_rules->hindrances.find(held.hindrance);
            addItem("hindrance", nameOf(refTo(held.hindrance)) + (held.detail.empty() ? "" : " (" + held.detail + ")"),
                    hindrance != nullptr ? hindrance->summaryAt(held.level) : Text(), held.hindrance.str(),
                    {{"severity", keyOf(held.level)}, {"major", held.level == HindranceLevel::Major}});
        }
    }

    [[nodiscard]] Output weaponFields(const std::optional<Damage>& damage, int armorPiercing,
                                      const TraitId& skill) const {
        return {{"damage", damage ? replaced(toString(*damage), "Str", "@str") : ""},
                {"ap", armorPiercing},
                {"actions", {{"trait", nameOf(refTo(skill.empty() ? m_rules->constants.parrySkill : skill))}}}};
    }

    void addPowersAndAbilities() {
        for (const HeldPower& held : m_sheet->powers) {
            const Power* known = m_rules->powers.find(held.power);
            const Power power = known != nullptr ? *known : Power();
            addEntry("power", refTo(held.power), {},
                     {{"pp", power.cost},
                      {"rank", keyOf(power.rank)},
                      {"range", power.range.in(m_language)},
                      {"duration", power.duration.in(m_language)},
                      {"trapping", held.trapping}});
        }
        for (const HeldAbility& held : abilitiesOf(*m_character)) {
            const Ability& ability = held.ability;
            addItem("ability", ability.name.in(m_language), ability.summary, ability.name.in(Language::English),
                    {{"subtype", "special"}});
        }
        for (const Attack& attack : m_sheet->attacks) {
            if (attack.kind == AttackKind::Natural) {
                Output values = weaponFields(attack.damage, attack.armorPiercing, attack.skill);
                values["equipStatus"] = 1;
                addItem("weapon", attack.name.in(m_language), {}, "natural-weapon", std::move(values));
            }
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
        Output values{{"quantity", row.quantity},
                      {"weight", static_cast<double>(item.weight.count) / json::gramsPerPound},
                      {"price", json::write(item.price)},
                      {"equipStatus", equipStatusOf(item, row.placement)}};
        const bool hasOwnType =
            item.type == ItemType::Weapon || item.type == ItemType::Armor || item.type == ItemType::Shield;
        if (hasOwnType) {
            values["minStr"] = item.minStrength ? toString(*item.minStrength) : "";
        }
        if (item.type == ItemType::Weapon) {
            values.update(weaponFields(item.damage, item.armorPiercing, item.skill));
            values.update(
                {{"range", item.range}, {"rof", item.rateOfFire}, {"shots", item.shots}, {"parry", item.parry}});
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
        addEntry(hasOwnType ? keyOf(item.type) : "gear", refTo(row.item), {}, std::move(values));
    }

    [[nodiscard]] Output system() const {
        const Derived& derived = m_sheet->derived;
        const Profile& profile = m_character->profile;
        const auto full = [](int value) { return Output{{"value", value}, {"max", value}}; };
        const auto advances = (m_character->freeBuild.on ? m_character->freeBuild.earlierAdvances : 0) +
                              (m_sheet->budgets.advancesSpent.count / 2);
        return {{"attributes", m_attributes},
                {"stats",
                 {{"toughness", {{"value", derived.toughness.total}, {"armor", derived.armor().total}}},
                  {"parry", {{"value", derived.parry.total}}},
                  {"size", derived.size.total}}},
                {"pace",
                 {{"base", "ground"},
                  {"ground", derived.pace.total},
                  {"running",
                   {{"die", derived.runningDie.sides()},
                    {"mod", derived.runningRoll.total + derived.runningDie.modifier()}}}}},
                {"details",
                 {{"autoCalcToughness", false},
                  {"autoCalcParry", false},
                  {"archetype", profile[ProfileField::Concept]},
                  {"species", {{"name", nameOf(refTo(m_character->creation.folk))}}},
                  {"appearance", asHtml(profile[ProfileField::Looks])},
                  {"notes", asHtml(profile[ProfileField::Notes])},
                  {"biography", {{"value", asHtml(profile[ProfileField::Background])}}},
                  {"currency", json::write(derived.cash.total)}}},
                {"wildcard", m_sheet->wildCard},
                {"bennies", full(derived.bennies.total)},
                {"wounds", {{"value", 0}, {"max", derived.wounds.total}}},
                {"fatigue", {{"value", 0}, {"max", m_rules->constants.fatigueLevels}}},
                {"powerPoints", {{"general", full(derived.powerPoints.total)}}},
                {"advances", {{"mode", "legacy"}, {"value", advances}}}};
    }

    const Character* m_character;
    const Setting* m_rules;
    const Sheet* m_sheet;
    Language m_language;
    Output m_attributes = Output::object();
    Output m_items = Output::array();
    Output m_rollChanges = Output::array();
};

} // namespace

std::string writeFoundryActor(const Character& character, const Sheet& sheet, Language language) {
    return json::print(ActorWriter(character, sheet, language).write());
}

} // namespace heldenhaus
