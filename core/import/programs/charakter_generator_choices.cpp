#include "core/base/algorithms.h"
#include "core/import/foreign_character.h"
#include "core/import/programs/charakter_generator_parts.h"

namespace heldenhaus::json {

namespace {

std::vector<TraitId> traitsNamed(const std::vector<std::string>& names, const NameIndex& index) {
    std::vector<TraitId> traits;
    std::ranges::transform(names, std::back_inserter(traits),
                           [&](const std::string& name) { return index.trait(name); });
    std::erase(traits, TraitId());
    return traits;
}

std::vector<SlotOption> skillOptions(const std::string& key, const NameIndex& names) {
    std::vector<SlotOption> options;
    SlotOption smart{.id = OptionId("skill"), .name = {.en = "A skill", .de = "Eine Fertigkeit"}, .pick = Pick::Skill};
    for (const auto& skill : names.setting().skills) {
        if (skill->attribute == names.trait("Verstand")) {
            smart.among.push_back(skill->id);
        }
        const bool reachesD6 =
            key == "spezialisierung" || (key == "handwerks_wissen" && nameKey(skill->name.de).starts_with("wissen"));
        if (reachesD6 || key == (skill->core ? "freie_grundfertigkeit" : "freie_nicht_grundfertigkeit")) {
            options.push_back({.id = OptionId(skill->id.str()),
                               .name = skill->name,
                               .effects = {{.what = TraitBonus{TraitChange::DieSteps, skill->id,
                                                               reachesD6 && !skill->core ? 2 : 1}}}});
        }
    }
    return key == "freie_verstandsfertigkeit" ? std::vector{smart} : options;
}

std::vector<SlotOption> weaknessOptions(int amount, const NameIndex& names) {
    std::vector<SlotOption> options;
    for (const auto& attribute : names.setting().attributes) {
        options.push_back({.id = OptionId(attribute->id.str()),
                           .name = attribute->name,
                           .effects = {{.what = TraitBonus{TraitChange::Flat, attribute->id,
                                                           -std::min(std::abs(amount), Die::topLevel)}}}});
    }
    return options;
}

std::vector<SlotOption> backgroundOptions(const NameIndex& names) {
    std::vector<SlotOption> options;
    for (const auto& edge : names.setting().edges) {
        if (edge->isArcaneBackground()) {
            options.push_back({.id = OptionId(edge->id.str()),
                               .name = edge->name,
                               .effects = {{.what = GrantEdge{edge->id}},
                                           {.what = TraitBonus{TraitChange::DieSteps, edge->arcaneSkill, 1}}}});
        }
    }
    return options;
}

/// The same for effects on the same thing, whatever their amounts.
std::string subjectOf(const Effect& effect) {
    return std::to_string(effect.what.index()) +
           std::visit(Overloaded{[](const StatBonus& bonus) { return std::string(keyOf(bonus.stat)); },
                                 [](const TraitBonus& bonus) {
                                     return bonus.trait.str() + (bonus.change == TraitChange::DieSteps ? "" : "+");
                                 },
                                 [](const StartsUntrained& start) { return start.skill.str(); },
                                 [](const GrantEdge& grant) { return grant.edge.str(); },
                                 [](const GrantHindrance& grant) { return grant.hindrance.str(); },
                                 [](const GrantPower& grant) { return grant.power.str(); },
                                 [](const NaturalWeapon& weapon) { return nameKey(weapon.name.de); },
                                 [](const auto&) { return std::string(); }},
                      effect.what);
}

/// Of two effects on the same thing. Nothing if they agree.
std::optional<ImportNote> differenceOf(const Effect& ours, const Effect& theirs, const Setting& setting) {
    const auto noteIf = [](bool differs, const std::string& subject, Stat stat = {}) {
        return differs ? std::optional(ImportNote{.remark = Remark::OursKept, .subject = subject, .stat = stat})
                       : std::nullopt;
    };
    return std::visit(Overloaded{[&](const StatBonus& own) {
                                     return noteIf(own.amount != std::get<StatBonus>(theirs.what).amount, {}, own.stat);
                                 },
                                 [&](const TraitBonus& own) {
                                     return noteIf(own.amount != std::get<TraitBonus>(theirs.what).amount,
                                                   setting.find(refTo(own.trait))->name.de);
                                 },
                                 [&](const GrantHindrance& own) {
                                     return noteIf(own.level != std::get<GrantHindrance>(theirs.what).level,
                                                   setting.hindrances.find(own.hindrance)->name.de);
                                 },
                                 [&](const NaturalWeapon& own) {
                                     const auto& other = std::get<NaturalWeapon>(theirs.what);
                                     return noteIf(own.damage != other.damage ||
                                                       own.armorPiercing != other.armorPiercing,
                                                   own.name.de);
                                 },
                                 [](const auto&) { return std::optional<ImportNote>(); }},
                      ours.what);
}

} // namespace

std::vector<SlotOption> generatorOptions(const std::string& key, Loose value, Loose effects, const NameIndex& names) {
    const SlotOption edge{
        .id = OptionId("edge"), .name = {.en = "A free edge", .de = "Ein freies Talent"}, .pick = Pick::Edge};
    SlotOption attribute{.id = OptionId("attribute"),
                         .name = {.en = "A free attribute step", .de = "Eine freie Attributsstufe"},
                         .pick = Pick::Attribute};

    if (isAnyOf(key, {"freiestalent", "freiesanfaengertalent"})) {
        return {edge};
    }
    if (key == "freies_attribut" || key == "attribut_staerke_oder_konstitution") {
        attribute.among =
            key == "freies_attribut" ? std::vector<TraitId>() : traitsNamed({"Stärke", "Konstitution"}, names);
        return {attribute};
    }
    if (key == "freies_talent_oder_attribut") {
        attribute.among = traitsNamed({"Geschicklichkeit"}, names);
        return {edge, attribute};
    }
    if (key == "freies_talent_oder_fertigkeitspunkte") {
        return {edge,
                {.id = OptionId("skill-points"),
                 .name = {.en = "Two skill points", .de = "Zwei Fertigkeitspunkte"},
                 .effects = {{.what = StatBonus{Stat::SkillPoints, 2}}}}};
    }
    if (const std::vector<SlotOption> options = skillOptions(key, names); !options.empty()) {
        return options;
    }
    if (isAnyOf(key, {"freiesattributmalus", "attributschwaeche"})) {
        return weaknessOptions(effects["attribut_malus_wert"].whole().value_or(-2), names);
    }
    if (key == "magieaffin") {
        return backgroundOptions(names);
    }
    std::vector<SlotOption> options;
    for (const Loose name : value["optionen"].list()) {
        const TraitId trait = names.trait(name.name());
        const Skill* entry = names.setting().skills.find(trait);
        const int steps =
            stepsOfPips(std::max(0, value["bonus"].whole().value_or(2))) + (entry != nullptr && !entry->core ? 1 : 0);
        if (!trait.empty() && findBy(options, &SlotOption::id, OptionId(trait.str())) == nullptr) {
            options.push_back({.id = OptionId(trait.str()),
                               .name = names.setting().find(refTo(trait))->name,
                               .effects = {{.what = TraitBonus{TraitChange::DieSteps, trait, steps}}}});
        }
    }
    return options;
}

Folk mergedFolk(Folk ours, const Folk& theirs, const Setting& setting, ImportNotes& notes) {
    Effects known = ours.effects;
    for (const Ability& ability : ours.abilities) {
        known.insert(known.end(), ability.effects.begin(), ability.effects.end());
    }
    const auto isKnown = [&](const Effect& effect) {
        const Effect* own =
            findIf(known, [subject = subjectOf(effect)](const Effect& each) { return subjectOf(each) == subject; });
        if (auto note = own != nullptr ? differenceOf(*own, effect, setting) : std::nullopt) {
            note->other = ours.name.de;
            notes.push_back(*std::move(note));
        }
        return own != nullptr;
    };
    std::ranges::remove_copy_if(theirs.effects, std::back_inserter(ours.effects), isKnown);
    for (Ability ability : theirs.abilities) {
        const bool hadEffects = !ability.effects.empty();
        std::erase_if(ability.effects, isKnown);
        if (!ability.effects.empty() || (!hadEffects && !hasAbilityNamed(ours, ability.name.de))) {
            ours.abilities.push_back(std::move(ability));
        }
    }
    ours.choices = theirs.choices.empty() ? ours.choices : theirs.choices;
    ours.summary = theirs.summary;
    return ours;
}

} // namespace heldenhaus::json
