#include "core/planning/target_reading.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/evaluation/holdings/holdings.h"
#include "core/steps/apply.h"
#include "core/text/words.h"

namespace heldenhaus {
namespace {

/// Takes "Language (Elvish)" and a summary's "language-elvish". Empty if `name` is no subject of a skill.
TraitId addSubject(Character& character, const std::string& name, const Setting& setting) {
    const Bracketed parts = splitBracket(name);
    for (const auto& skill : setting.skills) {
        const std::string prefix = skill->id.str() + '-';
        std::string subject = isNamedBy(*skill, skill->id.str(), parts.base) ? parts.inside : "";
        if (name.starts_with(prefix) && name.size() > prefix.size()) {
            subject = name.substr(prefix.size());
            subject.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(subject.front())));
        }
        if (!skill->specialised || subject.empty()) {
            continue;
        }
        if (auto added = apply(character, AddSkill{.name = subject, .subjectOf = skill->id}, setting)) {
            character = *std::move(added);
        }
        return RuleBook(character, setting).findTrait(skill->name.in(Language::English) + " (" + subject + ")");
    }
    return {};
}

std::expected<EdgePick, PlanObstacle> knownEdge(const EdgePick& named, const KnownTarget& known,
                                                const Setting& setting) {
    const RuleBook book(known.base, setting);
    EdgePick pick = named;
    auto edge = book.find<Edge>(named.edge.str());
    if (!edge && named.detail.empty()) {
        const Bracketed parts = splitBracket(named.edge.str());
        edge = book.find<Edge>(parts.base);
        pick.detail = parts.inside;
    }
    if (!edge) {
        return blocked(PlannerFault::UnknownEntry, refTo(named.edge));
    }
    pick.edge = edge->id;
    if (edge->detail != DetailKind::Trait) {
        return pick;
    }
    const TraitId trait = pick.detail.empty() ? traitForEdge(*edge, known.dice) : book.findTrait(pick.detail);
    if (trait.empty()) {
        return pick.detail.empty() ? blocked(PlannerFault::DetailNeeded, edge->ref())
                                   : blocked(PlannerFault::UnknownEntry, refTo(TraitId(pick.detail)));
    }
    if (!edge->allows(trait)) {
        return blocked(PlannerFault::DetailNotAllowed, edge->ref());
    }
    pick.detail = trait.str();
    return pick;
}

} // namespace

std::unexpected<PlanObstacle> blocked(PlannerFault fault, EntryRef subject) {
    return std::unexpected(PlanObstacle{.fault = fault, .subject = std::move(subject)});
}

TraitId traitForEdge(const Edge& edge, const std::map<TraitId, Die>& dice) {
    std::pair<TraitId, int> best{edge.among.empty() ? TraitId() : edge.among.front(), 0};
    for (const auto& [trait, die] : dice) {
        if (die.level > best.second && edge.allows(trait)) {
            best = {trait, die.level};
        }
    }
    return best.first;
}

std::expected<KnownTarget, PlanObstacle> lookUp(const PlanTarget& target, const Setting& setting) {
    KnownTarget known{.base = newCharacter(setting)};
    Character& base = known.base;
    const RuleBook book(base, setting);
    base.profile[ProfileField::Name] = target.name;
    const auto folk = book.find<Folk>(target.folk.empty() ? base.creation.folk.str() : target.folk.str());
    if (!folk) {
        return blocked(PlannerFault::UnknownEntry, refTo(target.folk));
    }
    base.creation.folk = folk->id;
    for (HindrancePick pick : target.hindrances) {
        const auto hindrance = book.find<Hindrance>(pick.hindrance.str());
        if (!hindrance) {
            return blocked(PlannerFault::UnknownEntry, refTo(pick.hindrance));
        }
        if (hindrance->form(pick.level) == nullptr) {
            return blocked(PlannerFault::NoSuchLevel, hindrance->ref());
        }
        pick.hindrance = hindrance->id;
        base.creation.hindrances.push_back(std::move(pick));
    }
    embedDefinitions(base, setting);
    dropBroughtPicks(base);
    for (const auto& [name, die] : target.dice) {
        TraitId trait = book.findTrait(name.str());
        if (trait.empty()) {
            trait = addSubject(base, name.str(), setting);
        }
        if (trait.empty()) {
            return blocked(PlannerFault::UnknownEntry, refTo(name));
        }
        if (known.dice.emplace(trait, die).first->second != die) {
            return blocked(PlannerFault::GivenTwice, refTo(trait));
        }
    }
    for (const EdgePick& named : target.edges) {
        const auto pick = knownEdge(named, known, setting);
        if (!pick) {
            return std::unexpected(pick.error());
        }
        known.edges.push_back(*pick);
    }
    return known;
}

} // namespace heldenhaus
