#include "core/base/algorithms.h"
#include "core/import/programs/charakter_generator_parts.h"
#include "core/import/programs/readers.h"
#include "core/setting/references.h"

namespace heldenhaus::json {

namespace {

class FolkReader {
public:
    FolkReader(Loose entry, Folk& folk, const NameIndex& names, ImportNotes& notes, Loose hindrances)
        : m_entry(entry), m_effects(entry["effects"]), m_hindrances(hindrances), m_folk(&folk), m_names(&names),
          m_notes(&notes) {}

    void read() {
        m_folk->effects.clear();
        m_folk->abilities.clear();
        m_folk->choices.clear();
        readTraits();
        readNumbers();
        readGrants();
        for (const auto& [key, value] : m_effects["spezielle_effekte"].members()) {
            readSpecial(key, value);
        }
        for (const Loose effect :
             m_effects["spezielle_effekte"].isList() ? m_effects["spezielle_effekte"].list() : Loose().list()) {
            readSpecial(effect["typ"].name(), effect["wert"]);
        }
        for (const auto& [key, value] : m_effects["wahlmoeglichkeiten"].members()) {
            constexpr int mostSlots = 10;
            // An attribute's name means that the choice is made, and among the bonuses.
            for (int slot = 0;
                 value.flag() &&
                 slot < std::min(mostSlots, m_effects["wahlmoeglichkeiten_counts"][key].whole().value_or(1));
                 ++slot) {
                addChoice(key, value);
            }
        }
        readTexts();
    }

private:
    void note(Remark remark, const std::string& subject) {
        m_notes->push_back({.remark = remark, .subject = subject, .other = m_folk->name.de});
    }

    void readTraits() {
        for (const std::string_view key :
             {"attribute_bonuses", "fertigkeits_startboni", "fertigkeits_startmalus", "fertigkeits_modifier_boni"}) {
            for (const auto& [name, value] : m_effects[key].members()) {
                const TraitId trait = m_names->trait(name);
                const Skill* skill = m_names->setting().skills.find(trait);
                const int amount = value.whole().value_or(0);
                if (trait.empty()) {
                    note(Remark::DanglingName, name);
                } else if (key == "fertigkeits_startmalus" && skill != nullptr && skill->core &&
                           amount == Die{}.modifier()) {
                    m_folk->effects.push_back({.what = StartsUntrained{trait}});
                } else if (amount > 0 && (key == "attribute_bonuses" || key == "fertigkeits_startboni")) {
                    m_folk->effects.push_back(
                        {.what = TraitBonus{TraitChange::DieSteps, trait,
                                            stepsOfPips(amount) + (skill != nullptr && !skill->core ? 1 : 0)}});
                } else if (amount != 0) {
                    m_folk->effects.push_back({.what = TraitBonus{TraitChange::Flat, trait, amount}});
                }
            }
        }
    }

    void readNumbers() {
        for (const auto& [key, stat] : {std::pair("groesse_modifikator", Stat::Size),
                                        {"robustheit_bonus", Stat::Toughness},
                                        {"bewegungsweite_bonus", Stat::Pace},
                                        {"parade_bonus", Stat::Parry},
                                        {"sprint_bonus", Stat::RunningDie},
                                        {"reichweite_bonus", Stat::Reach},
                                        {"bewegungsweite_flug", Stat::FlyingPace}}) {
            addStatBonus(m_folk->effects, stat, m_effects[key].whole());
        }
        const Loose special = m_effects["spezielle_effekte"];
        int armor = std::max({special["panzerung_1"].flag() ? 1 : 0, special["panzerung_2"].flag() ? 2 : 0,
                              special["panzerung_bonus"].whole().value_or(0),
                              m_effects["panzerung_bonus"].whole().value_or(0)});
        for (const Loose effect : special.list()) {
            const std::string kind = effect["typ"].name();
            if (kind.starts_with("panzerung")) {
                armor = std::max(armor, firstNumber(kind).value_or(effect["wert"].whole().value_or(0)));
            }
        }
        addStatBonus(m_folk->effects, Stat::Armor, armor);
    }

    /// Whether the folk's own numbers already hold one of these effects. Size counts toward Toughness.
    [[nodiscard]] bool alreadyHas(const Effects& effects) const {
        const auto bonusOf = [](const Effect& effect) {
            const auto* bonus = std::get_if<StatBonus>(&effect.what);
            return bonus != nullptr ? std::optional(std::pair(bonus->stat == Stat::Size ? Stat::Toughness : bonus->stat,
                                                              bonus->amount > 0))
                                    : std::nullopt;
        };
        return std::ranges::any_of(effects, [&](const Effect& effect) {
            return bonusOf(effect) && std::ranges::any_of(m_folk->effects, [&](const Effect& own) {
                       return bonusOf(own) == bonusOf(effect);
                   });
        });
    }

    void readGrants() {
        std::vector<std::string> dangling;
        for (Effect& effect : generatorGrants(m_effects, *m_names, dangling, m_hindrances)) {
            if (auto* grant = std::get_if<GrantHindrance>(&effect.what)) {
                grant->shownOnly = alreadyHas(effectsOf(*m_names->setting().hindrances.find(grant->hindrance)));
            }
            m_folk->effects.push_back(std::move(effect));
        }
        for (const std::string& name : dangling) {
            const Effects named = effectsNamedBy(name, {});
            m_folk->abilities.push_back(
                {.name = sameInBoth(name.empty() ? "?" : name), .effects = alreadyHas(named) ? Effects() : named});
            if (named.empty()) {
                note(Remark::DanglingName, name);
            }
        }
    }

    /// Its die stands in the flag, or else in the line of `besonderheiten` that names it.
    void addNaturalWeapon(const std::string& name, Loose value) {
        NaturalWeapon weapon{.name = sameInBoth(name),
                             .armorPiercing =
                                 std::max(0, m_effects.at("spezielle_effekte.panzerbrechend").whole().value_or(0))};
        for (const std::string& line : m_entry["besonderheiten"].names()) {
            if (const ForeignItem attack = attackIn(line, line);
                lowerCase(line).contains(lowerCase(name)) && attack.damage) {
                weapon.damage = *attack.damage;
                weapon.armorPiercing = attack.armorPiercing.value_or(weapon.armorPiercing);
            }
        }
        weapon.damage.sides =
            parseDie(value.name()).transform([](Die die) { return die.sides(); }).value_or(weapon.damage.sides);
        m_folk->effects.push_back({.what = weapon});
    }

    void readSpecial(const std::string& key, Loose value) {
        if ((value.exists() && !value.flag() && value.name().empty()) || key.starts_with("panzer")) {
            return;
        }
        const std::string name = replaced(replaced(key, "horn_waffe", "hoerner"), "biss_klaue", "biss_");
        const auto* hindrance = m_names->find<Hindrance>(generatorHindrance(key, {}).name);
        const Power* power = key == "macht_volk" ? m_names->find<Power>(value.name()) : nullptr;
        const Edge* edge = key == "talent_volk" ? m_names->find<Edge>(value.name()) : nullptr;
        if (name.starts_with("biss") || name == "klauen" || name == "hoerner") {
            if (name.starts_with("biss")) {
                addNaturalWeapon("Biss", value);
            }
            if (name != "biss") {
                addNaturalWeapon(name == "hoerner" ? "Hörner" : "Klauen", value);
            }
        } else if (hindrance != nullptr) {
            const bool isMajor = !hindrance->minor || (key.ends_with("schwer") && hindrance->major);
            m_folk->effects.push_back(
                {.what = GrantHindrance{hindrance->id, isMajor ? HindranceLevel::Major : HindranceLevel::Minor}});
        } else if (power != nullptr) {
            m_folk->effects.push_back({.what = GrantPower{power->id}});
            grantGiftedBackground();
        } else if (edge != nullptr) {
            m_folk->effects.push_back({.what = GrantEdge{edge->id}});
        } else if (key == "magieaffin") {
            addChoice(key, value);
        } else {
            note(Remark::DanglingName, joinedText({key, value.name()}, ": "));
        }
    }

    /// A folk's power comes with the means to cast it.
    void grantGiftedBackground() {
        if (const auto* gifted = m_names->find<Edge>("AH (Begabt)")) {
            if (const Effect grant{.what = GrantEdge{gifted->id}}; !contains(m_folk->effects, grant)) {
                m_folk->effects.push_back(grant);
            }
        }
    }

    void addChoice(const std::string& key, Loose value) {
        const std::vector<SlotOption> options = generatorOptions(key, value, m_effects, *m_names);
        const std::string name = oneLine(replaced(key, "_", " "));
        if (options.empty()) {
            m_folk->abilities.push_back(
                {.name = sameInBoth(name.empty() ? "?" : name), .summary = sameInBoth(value["beschreibung"].text())});
            note(Remark::DanglingName, key);
            return;
        }
        const SlotId id(freshId(name, [&](const std::string& taken) {
            return findBy(m_folk->choices, &ChoiceSlot::id, SlotId(taken)) != nullptr;
        }));
        m_folk->choices.push_back(
            {.id = id,
             .name = options.size() == 1 ? options.front().name : Text{.en = "One of these", .de = "Eines davon"},
             .options = options});
    }

    void readTexts() {
        for (const std::string_view key : {"besonderheiten", "talente", "handicaps"}) {
            for (const Loose text : m_entry[key].list()) {
                if (const Bracketed parts = splitBracket(text.name()); !parts.base.empty()) {
                    const bool isAlwaysArmed = isAnyOf(parts.base, {"natuerlichewaffen"}) &&
                                               !parts.inside.contains("form:") &&
                                               !parts.inside.contains("Alternativ") &&
                                               std::ranges::none_of(m_folk->effects, [](const Effect& effect) {
                                                   return std::holds_alternative<NaturalWeapon>(effect.what);
                                               });
                    m_folk->abilities.push_back(
                        {.name = sameInBoth(parts.base),
                         .summary = sameInBoth(parts.inside),
                         .effects = isAlwaysArmed
                                        ? effectsNamedBy(parts.inside.substr(0, parts.inside.find(':')), parts.inside)
                                        : Effects()});
                }
            }
        }
        std::string facts;
        for (const auto& [key, label] : {std::pair("sprachen", "Sprachen"),
                                         {"altersspanne", "Alter"},
                                         {"groesse_maennlich", "Größe (m)"},
                                         {"groesse_weiblich", "Größe (w)"}}) {
            std::string values;
            for (const Loose value : m_entry[key].list()) {
                appendPart(values, value.name(), ", ");
            }
            addLine(facts, label, values);
        }
        if (!facts.empty()) {
            m_folk->summary = sameInBoth(replaced(facts, "\n", "; "));
        }
    }

    Loose m_entry;
    Loose m_effects;
    Loose m_hindrances;
    Folk* m_folk;
    const NameIndex* m_names;
    ImportNotes* m_notes;
};

} // namespace

void readGeneratorFolk(Loose entry, Folk& folk, const NameIndex& names, ImportNotes& notes, Loose hindrances) {
    Folk theirs = folk;
    FolkReader(entry, theirs, names, notes, hindrances).read();
    folk = mergedFolk(std::move(folk), theirs, names.setting(), notes);
}

} // namespace heldenhaus::json
