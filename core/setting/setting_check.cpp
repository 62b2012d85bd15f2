#include "core/setting/setting_check.h"

#include "core/base/algorithms.h"
#include "core/setting/ability_catalogue.h"
#include "core/setting/references.h"

#include <map>

namespace heldenhaus {
namespace {

using SettingFindings = std::vector<SettingFinding>;
using Links = std::map<EntryRef, References>;

/// A setting from before a constant existed may well lack what it names, and needs it only for some rules.
bool isInUse(const ConstantField& field, const Setting& setting) {
    const auto is = [&](auto member) { return field.member == decltype(field.member)(member); };
    if (is(&Constants::languagesEdge)) {
        return contains(setting.constants.settingRules, HouseRule::MultipleLanguages);
    }
    if (is(&Constants::animalAttribute)) {
        return false;
    }
    return !is(&Constants::rangeAttribute) ||
           std::ranges::any_of(setting.powers, [](const auto& power) { return !power->rangeFactors.empty(); });
}

void checkConstants(const Setting& setting, SettingFindings& findings) {
    const Constants& constants = setting.constants;
    for (const ConstantField& field : constantFields()) {
        const std::string key(field.key);

        std::visit(
            [&](auto member) {
                if constexpr (requires { refTo(constants.*member); }) {
                    if (const EntryRef ref = refTo(constants.*member);
                        setting.find(ref) == nullptr && isInUse(field, setting)) {
                        findings.push_back({.fault = SettingFault::UnknownReference, .key = key, .others = {ref}});
                    }
                }
            },
            field.member);
    }
    if (!std::ranges::is_sorted(allOf<Rank>(), {}, [&](Rank rank) { return constants.advancesFor(rank); })) {
        findings.push_back({.fault = SettingFault::RanksOutOfOrder});
    }
}

bool changes(const Effects& effects, Stat stat, int sign) {
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        const auto* bonus = std::get_if<StatBonus>(&effect.what);
        return bonus != nullptr && bonus->stat == stat && bonus->amount * sign > 0;
    });
}

void checkShapes(const Setting& setting, SettingFindings& findings) {
    for (const auto& folk : setting.folks) {
        const Effects effects = effectsOf(*folk);
        const auto saidTwice = [&](int sign) {
            return changes(effects, Stat::Size, sign) && changes(effects, Stat::Toughness, sign);
        };
        if (saidTwice(1) || saidTwice(-1)) {
            findings.push_back(
                {.fault = SettingFault::SizeAndToughness, .severity = Severity::Warning, .place = folk->ref()});
        }
        if (std::ranges::any_of(folk->choices, [](const ChoiceSlot& slot) { return slot.options.empty(); })) {
            findings.push_back({.fault = SettingFault::NoOptions, .place = folk->ref()});
        }
    }
    for (const auto& hindrance : setting.hindrances) {
        if (!hindrance->minor && !hindrance->major) {
            findings.push_back({.fault = SettingFault::NoLevel, .place = hindrance->ref()});
        }
    }
    for (const auto& skill : setting.skills) {
        if (setting.attributes.find(skill->id) != nullptr) {
            findings.push_back({.fault = SettingFault::TraitTwice, .place = skill->ref()});
        }
    }
}

void findCycles(const Links& links, const EntryRef& entry, References& path, std::set<EntryRef>& done,
                SettingFindings& findings) {
    if (const auto start = std::ranges::find(path, entry); start != path.end()) {
        findings.push_back({.fault = SettingFault::Cycle, .place = entry, .others = {start, path.end()}});
        return;
    }
    // Bounds the stack. What lies deeper is searched when its own turn comes.
    constexpr std::size_t longestPath = 256;
    const auto next = links.find(entry);
    if (next == links.end() || path.size() == longestPath || !done.insert(entry).second) {
        return;
    }
    path.push_back(entry);
    for (const EntryRef& linked : next->second) {
        findCycles(links, linked, path, done, findings);
    }
    path.pop_back();
}

void checkCycles(const Links& links, SettingFindings& findings) {
    References path;
    std::set<EntryRef> done;
    for (const auto& link : links) {
        findCycles(links, link.first, path, done, findings);
    }
}

Links requiredEdges(const Setting& setting) {
    Links links;
    for (const auto& edge : setting.edges) {
        for (const Requirement& requirement : edge->requirements) {
            if (const auto* need = std::get_if<NeedsEdge>(&requirement.what)) {
                links[edge->ref()].push_back(refTo(need->edge));
            }
        }
    }
    return links;
}

template <class E>
void checkReferences(const E& entry, const Setting& setting, const SettingSource& source, SettingFindings& findings) {
    for (const EntryRef& ref : referencesOf(entry)) {
        if (setting.find(ref) == nullptr) {
            // Hiding a skill is a fair thing to do, though inherited entries still name it.
            const Severity severity = contains(source.hidden, ref) ? Severity::Warning : Severity::Error;
            findings.push_back({.severity = severity, .place = entry.ref(), .others = {ref}});
        }
    }
}

template <class E> void checkAbilities(const E& holder, const Setting& setting, SettingFindings& findings) {
    for (const Ability& ability : holder.abilities) {
        if (const AbilityEntry* entry = setting.abilities.find(ability.pick.ability);
            entry != nullptr && faultOf(ability.pick, *entry, setting)) {
            findings.push_back({.fault = SettingFault::AbilityMisfit, .place = holder.ref(), .others = {entry->ref()}});
        }
    }
}

void checkPoints(const Folk& folk, const Setting& setting, SettingFindings& findings) {
    const int wanted = setting.constants.folkPoints;
    if (const int points = pointsOf(folk).value_or(wanted); points != wanted) {
        findings.push_back({.fault = SettingFault::FolkPoints,
                            .severity = Severity::Warning,
                            .place = folk.ref(),
                            .amount = points,
                            .wanted = wanted});
    }
}

/// What is passed over would let a misspelt id go unnoticed. An inherited entry may well name what is hidden.
template <class E>
void checkOwn(const E& entry, const Setting& setting, const SettingSource& source, SettingFindings& findings) {
    if constexpr (requires { mentionsOf(entry); }) {
        for (const EntryRef& ref : mentionsOf(entry)) {
            if (setting.find(ref) == nullptr && (E::kind == EntryKind::Role || !contains(source.hidden, ref))) {
                findings.push_back({.severity = Severity::Warning, .place = entry.ref(), .others = {ref}});
            }
        }
    }
    if constexpr (requires { entry.abilities; }) {
        checkAbilities(entry, setting, findings);
    }
    if constexpr (std::is_same_v<E, Folk>) {
        checkPoints(entry, setting, findings);
    }
}

} // namespace

std::vector<SettingFinding> checkSetting(const Setting& base, const SettingSource& source) {
    const Setting setting = extended(base, source);
    SettingFindings findings;
    for (const UnreadEntry& unread : source.unread) {
        findings.push_back({.fault = SettingFault::UnreadEntry, .error = unread.error});
    }
    checkConstants(setting, findings);
    Links grants;
    forEachEntryType([&]<class E>() {
        for (const auto& entry : setting.of<E>()) {
            // A setting that hides a skill need not also hide each inherited template that would raise it.
            if (E::kind != EntryKind::Template || source.own.find(entry->ref()) != nullptr) {
                checkReferences(*entry, setting, source, findings);
            }
            if constexpr (HasEffects<E>) {
                grants[entry->ref()] = grantsOf(effectsOf(*entry));
            }
        }
    });
    checkCycles(grants, findings);
    checkCycles(requiredEdges(setting), findings);
    checkShapes(setting, findings);
    forEachEntryType([&]<class E>() {
        for (const auto& own : source.own.of<E>()) {
            if (const E* entry = setting.of<E>().find(own->id)) {
                checkOwn(*entry, setting, source, findings);
            }
        }
    });
    for (const EntryRef& hidden : source.hidden) {
        if (base.find(hidden) == nullptr && source.own.find(hidden) == nullptr) {
            findings.push_back({.fault = SettingFault::HiddenUnknown, .severity = Severity::Warning, .place = hidden});
        }
    }
    return findings;
}

} // namespace heldenhaus
