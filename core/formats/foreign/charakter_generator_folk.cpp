#include "core/base/algorithms.h"
#include "core/formats/foreign/readers.h"
#include "core/setting/references.h"

namespace heldenhaus::json {

namespace {

/// The Charakter-Generator counts a die's sides above four.
int stepsOfPips(int pips) { return std::min(pips / 2, Die::topLevel - 1); }

class FolkReader {
public:
    FolkReader(Loose entry, Folk& folk, const NameIndex& names, ImportNotes& notes)
        : m_entry(entry), m_effects(entry["effects"]), m_folk(&folk), m_names(&names), m_notes(&notes) {}

    void read() {
        m_folk->effects.clear();
        m_folk->abilities.clear();
        m_folk->choices.clear();
        readTraits();
        readNumbers();
        readGrants();
        for (const auto& [key, value] : m_effects["wahlmoeglichkeiten"].members()) {
            constexpr int mostSlots = 10;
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
        const int size = m_effects["groesse_modifikator"].whole().value_or(0);
        const int toughness = m_effects["robustheit_bonus"].whole().value_or(0);
        addStatBonus(m_folk->effects, Stat::Size, size);
        addStatBonus(m_folk->effects, Stat::Toughness, toughness == size ? 0 : toughness);
        addStatBonus(m_folk->effects, Stat::Pace, m_effects["bewegungsweite_bonus"].whole());
        if (size != 0 && toughness == size) {
            m_notes->push_back({.remark = Remark::CountedOnce, .subject = m_folk->name.de, .stat = Stat::Toughness});
        }
        const Loose special = m_effects["spezielle_effekte"];
        int armor = std::max({special["panzerung_1"].flag() ? 1 : 0, special["panzerung_2"].flag() ? 2 : 0,
                              special["panzerung_bonus"].whole().value_or(0)});
        for (const Loose effect : special.list()) {
            armor = std::max(armor, effect["typ"].name() == "panzerung_bonus" ? effect["wert"].whole().value_or(0) : 0);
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
        for (Effect& effect : generatorGrants(m_effects, *m_names, dangling)) {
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

    [[nodiscard]] std::vector<TraitId> traitsNamed(const std::vector<std::string>& names) const {
        std::vector<TraitId> traits;
        std::ranges::transform(names, std::back_inserter(traits),
                               [&](const std::string& name) { return m_names->trait(name); });
        std::erase(traits, TraitId());
        return traits;
    }

    [[nodiscard]] std::vector<SlotOption> optionsFor(const std::string& key, Loose value) const {
        const SlotOption edge{
            .id = OptionId("edge"), .name = {.en = "A free edge", .de = "Ein freies Talent"}, .pick = Pick::Edge};
        SlotOption attribute{.id = OptionId("attribute"),
                             .name = {.en = "A free attribute step", .de = "Eine freie Attributsstufe"},
                             .pick = Pick::Attribute};
        SlotOption skill{
            .id = OptionId("skill"), .name = {.en = "A skill", .de = "Eine Fertigkeit"}, .pick = Pick::Skill};
        if (isAnyOf(key, {"freiestalent", "freiesanfaengertalent"})) {
            return {edge};
        }
        if (key == "freies_attribut" || key == "attribut_staerke_oder_konstitution") {
            attribute.among =
                key == "freies_attribut" ? std::vector<TraitId>() : traitsNamed({"Stärke", "Konstitution"});
            return {attribute};
        }
        if (key == "freies_talent_oder_attribut") {
            attribute.among = traitsNamed({"Geschicklichkeit"});
            return {edge, attribute};
        }
        if (key == "freies_talent_oder_fertigkeitspunkte") {
            return {edge,
                    {.id = OptionId("skill-points"),
                     .name = {.en = "Two skill points", .de = "Zwei Fertigkeitspunkte"},
                     .effects = {{.what = StatBonus{Stat::SkillPoints, 2}}}}};
        }
        if (key == "freie_verstandsfertigkeit") {
            for (const auto& each : m_names->setting().skills) {
                if (each->attribute == m_names->trait("Verstand")) {
                    skill.among.push_back(each->id);
                }
            }
            return {skill};
        }
        std::vector<SlotOption> options;
        for (const Loose name : value["optionen"].list()) {
            const TraitId trait = m_names->trait(name.name());
            const Skill* entry = m_names->setting().skills.find(trait);
            const int steps = stepsOfPips(std::max(0, value["bonus"].whole().value_or(2))) +
                              (entry != nullptr && !entry->core ? 1 : 0);
            if (!trait.empty() && findBy(options, &SlotOption::id, OptionId(trait.str())) == nullptr) {
                options.push_back({.id = OptionId(trait.str()),
                                   .name = m_names->setting().find(refTo(trait))->name,
                                   .effects = {{.what = TraitBonus{TraitChange::DieSteps, trait, steps}}}});
            }
        }
        return options;
    }

    void addChoice(const std::string& key, Loose value) {
        const std::vector<SlotOption> options = optionsFor(key, value);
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
                    m_folk->abilities.push_back({.name = sameInBoth(parts.base), .summary = sameInBoth(parts.inside)});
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
                values = joinedText({values, value.name()}, ", ");
            }
            addLine(facts, label, values);
        }
        if (!facts.empty()) {
            m_folk->summary = sameInBoth(replaced(facts, "\n", "; "));
        }
    }

    Loose m_entry;
    Loose m_effects;
    Folk* m_folk;
    const NameIndex* m_names;
    ImportNotes* m_notes;
};

} // namespace

void readGeneratorFolk(Loose entry, Folk& folk, const NameIndex& names, ImportNotes& notes) {
    FolkReader(entry, folk, names, notes).read();
}

} // namespace heldenhaus::json
