#include "core/base/algorithms.h"
#include "core/import/figures.h"
#include "core/import/foreign_character.h"
#include "core/import/list_text.h"

namespace heldenhaus {

namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

/// The previous edition's names as name keys, and the ids that they have now.
constexpr auto earlierNames = std::to_array<Renaming>({{"noble", "aristocrat"},
                                                       {"adelig", "aristocrat"},
                                                       {"lame", "slow"},
                                                       {"lahm", "slow"},
                                                       {"quickness", "sloth-speed"},
                                                       {"obscure", "light-darkness"},
                                                       {"succor", "relief"},
                                                       {"pummel", "havoc"},
                                                       {"armor", "protection"},
                                                       {"lockpicking", "thievery"},
                                                       {"schloesserknacken", "thievery"},
                                                       {"investigation", "research"},
                                                       {"nachforschungen", "research"},
                                                       {"tracking", "survival"},
                                                       {"spurenlesen", "survival"}});
/// Its skills that have no heir of their own stay, with their attributes.
constexpr auto earlierSkills = std::to_array<Renaming>({{"throwing", "agility"},
                                                        {"werfen", "agility"},
                                                        {"swimming", "agility"},
                                                        {"schwimmen", "agility"},
                                                        {"climbing", "strength"},
                                                        {"klettern", "strength"},
                                                        {"guts", "spirit"},
                                                        {"mumm", "spirit"}});

template <class E> bool isKnown(std::string_view name, const NameIndex& names) {
    return names.find<E>(name) != nullptr || names.find<E>(splitBracket(name).base) != nullptr;
}

template <class E> void renameIfEarlier(auto& entries, const NameIndex& names, ImportNotes& notes) {
    for (auto& entry : entries) {
        const Renaming* earlier = findBy(earlierNames, &Renaming::first, nameKey(entry.name));
        const E* now = earlier != nullptr && !isKnown<E>(entry.name, names) ? names.find<E>(earlier->second) : nullptr;
        if (now != nullptr &&
            std::ranges::none_of(entries, [&](const auto& other) { return names.find<E>(other.name) == now; })) {
            notes.push_back({.remark = Remark::ReadAs, .subject = entry.name, .other = now->name.en});
            entry.name = now->name.en;
        }
    }
}

template <class E, class Foreign> void splitAtAnd(std::vector<Foreign>& entries, const NameIndex& names) {
    std::vector<Foreign> split;
    for (Foreign& entry : entries) {
        for (const std::string_view joint : {" and ", " und ", " & "}) {
            const std::size_t at = entry.name.find(joint);
            if (at < entry.name.find('(') && !isKnown<E>(entry.name, names) &&
                isKnown<E>(entry.name.substr(0, at), names) &&
                isKnown<E>(entry.name.substr(at + joint.size()), names)) {
                split.emplace_back().name = entry.name.substr(0, at);
                entry.name.erase(0, at + joint.size());
            }
        }
        split.push_back(std::move(entry));
    }
    entries = std::move(split);
}

/// "Boost/Lower Trait" is "Boost Trait" and "Lower Trait".
bool isHalfOf(const std::string& key, std::string_view name) {
    const std::size_t slash = name.find('/');
    if (slash == std::string_view::npos) {
        return false;
    }
    const std::size_t start = name.rfind(' ', slash) + 1;
    const std::size_t end = std::min(name.find(' ', slash), name.size());
    return key == nameKey(name.substr(0, slash)) + nameKey(name.substr(end)) ||
           key == nameKey(name.substr(0, start)) + nameKey(name.substr(slash));
}

const Power* powerWithHalf(std::string_view name, const NameIndex& names) {
    const auto* whole = findIf(names.setting().powers, [key = nameKey(name)](const auto& power) {
        return isHalfOf(key, power->name.en) || isHalfOf(key, power->name.de);
    });
    return whole != nullptr ? whole->get() : nullptr;
}

void completeHalves(std::vector<ForeignEntry>& powers, const NameIndex& names) {
    for (ForeignEntry& entry : powers) {
        const Bracketed parts = splitBracket(entry.name);
        const Power* whole = powerWithHalf(parts.base, names);
        if (const auto* own = names.find<Power>(parts.base); whole != nullptr && (own == nullptr || own == whole)) {
            entry.detail = joinedText({parts.base, parts.inside, entry.detail}, ", ");
            entry.name = whole->id.str();
        }
    }
}

/// "Imp. Dodge", and the "Brave Dwarf" that "Edges: Brave Dwarf Abilities: …" leaves.
void mendEdgeNames(std::vector<ForeignEntry>& edges, const NameIndex& names) {
    for (ForeignEntry& entry : edges) {
        const std::size_t first = std::min(entry.name.find_first_of(". "), entry.name.size());
        const std::size_t last = std::min(entry.name.rfind(' '), entry.name.size());
        if (isKnown<Edge>(entry.name, names)) {
            continue;
        }
        if (const std::string full = "Improved " + tidy(entry.name.substr(first));
            isAnyOf(entry.name.substr(0, first), {"imp", "impr"}) && isKnown<Edge>(full, names)) {
            entry.name = full;
        } else if (&entry == &edges.back() && names.find<Folk>(entry.name.substr(last)) != nullptr &&
                   isKnown<Edge>(entry.name.substr(0, last), names)) {
            entry.name.resize(last);
        }
    }
}

void sortOutHindrances(ForeignCharacter& foreign, const NameIndex& names) {
    const auto hindrances = std::ranges::stable_partition(foreign.edges, [&](const ForeignEntry& each) {
        const std::string inside = splitBracket(each.name).inside;
        return !each.mayBeHindrance || isKnown<Edge>(each.name, names) ||
               !(isKnown<Hindrance>(each.name, names) || each.level ||
                 levelNamed(inside.substr(0, inside.find_first_of(",:; "))));
    });
    std::ranges::move(hindrances, std::back_inserter(foreign.hindrances));
    foreign.edges.erase(hindrances.begin(), hindrances.end());
}

} // namespace

const Power* powerNamed(std::string_view name, const NameIndex& names) {
    const auto* power = names.find<Power>(name);
    return power != nullptr ? power : powerWithHalf(name, names);
}

ForeignCharacter withKnownNames(ForeignCharacter foreign, const NameIndex& names) {
    if (const Bracketed folk = splitBracket(foreign.folk);
        names.find<Folk>(foreign.folk) == nullptr && names.find<Folk>(folk.base) != nullptr && !foreign.defineFolk) {
        foreign.notes.push_back({.remark = Remark::ReadAs, .subject = foreign.folk, .other = folk.base});
        if (!figuresIn(folk.inside).empty()) {
            foreign.unread.push_back(foreign.folk);
        }
        foreign.folk = folk.base;
    }
    // Skills may follow the attributes without a header.
    const auto skills = std::ranges::stable_partition(
        foreign.attributes, [&](const ForeignTrait& each) { return names.find<Skill>(each.name) == nullptr; });
    std::ranges::move(skills, std::back_inserter(foreign.skills));
    foreign.attributes.erase(skills.begin(), skills.end());
    readValuesOfAbilities(foreign, names);

    sortOutHindrances(foreign, names);
    splitAtAnd<Edge>(foreign.edges, names);
    splitAtAnd<Hindrance>(foreign.hindrances, names);
    splitAtAnd<Power>(foreign.powers, names);
    splitAtAnd<Item>(foreign.gear, names);
    completeHalves(foreign.powers, names);
    mendGear(foreign, names);
    // A journal finds its purchases by their names.
    if (!foreign.journal) {
        mendEdgeNames(foreign.edges, names);
        renameIfEarlier<Edge>(foreign.edges, names, foreign.notes);
        renameIfEarlier<Hindrance>(foreign.hindrances, names, foreign.notes);
        renameIfEarlier<Power>(foreign.powers, names, foreign.notes);
        renameIfEarlier<Skill>(foreign.skills, names, foreign.notes);
    }
    for (ForeignTrait& skill : foreign.skills) {
        if (const Renaming* earlier = findBy(earlierSkills, &Renaming::first, nameKey(skill.name));
            earlier != nullptr && skill.attribute.empty()) {
            skill.attribute = earlier->second;
        }
    }
    return foreign;
}

} // namespace heldenhaus
