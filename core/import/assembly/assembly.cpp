#include "core/import/assembly/assembly.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/evaluation/holdings/holdings.h"
#include "core/import/import_limits.h"
#include "core/import/list_text.h"
#include "core/setting/ability_catalogue.h"
#include "core/steps/apply.h"

namespace heldenhaus {

ImportedCharacter assemble(const ForeignCharacter& foreign, const NameIndex& names) {
    const ForeignCharacter repaired = withKnownNames(foreign, names);
    return Assembly(repaired, names).finish();
}

Assembly::Assembly(const ForeignCharacter& foreign, const NameIndex& names)
    : m_foreign(&foreign), m_names(&names), m_character(newCharacter(names.setting())), m_notes(foreign.notes),
      m_unread(foreign.unread) {
    m_character.profile = foreign.profile;
    m_character.houseRules = foreign.houseRules;
    if (foreign.isText) {
        for (const std::string& text : {foreign.profile[ProfileField::Background],
                                        foreign.profile[ProfileField::Concept], foreign.setting, foreign.folk}) {
            keepAsText({}, text, {});
        }
    }

    m_character.freeBuild = {.on = !foreign.journal, .wildCard = foreign.wildCard};
    // Only a creature can have Pace 0.
    if (((foreign.isCreature && foreign.folk.empty()) || foreign.printed[Stat::Pace] == 0) && !foreign.journal) {
        m_character.freeBuild.gameMasters = true;
        m_character.freeBuild.creature =
            Creature{.kind = foreign.hasAnimalSmarts ? CreatureKind::Animal : CreatureKind::Other,
                     .hasAnimalSmarts = foreign.hasAnimalSmarts};
        m_character.creation.folk = {};
    } else if (foreign.hasAnimalSmarts) {
        m_character.abilities.push_back({.name = {.en = "Animal intelligence", .de = "Tierverstand"}});
    }
}

ImportedCharacter Assembly::finish() && {
    setFolk();
    resolveTraits();
    addEdgesAndHindrances();
    addAbilities();
    addGear();
    if (m_foreign->journal) {
        replay(*m_foreign->journal);
    } else {
        dropWhatIsBrought();
        setFreeDice();
    }
    if (!m_embedded.empty()) {
        m_character.abilities.push_back({.name = {.en = "Bonuses from the import", .de = "Boni aus dem Import"},
                                         .effects = std::exchange(m_embedded, {})});
    }
    addPowers();
    dropRollBonusesCountedTwice();

    // In this order, as Size and armour count toward Toughness, and Size toward wounds.
    for (const Stat stat : {Stat::Size, Stat::Armor, Stat::Toughness, Stat::Parry, Stat::Pace, Stat::RunningDie,
                            Stat::RunningRoll, Stat::FlyingPace, Stat::SwimmingPace, Stat::BurrowingPace, Stat::Reach,
                            Stat::Bennies, Stat::Wounds, Stat::PowerSlots, Stat::PowerPoints}) {
        keepPrinted(stat);
    }
    fitReachToSize();

    std::erase_if(m_character.abilities, [&](const Ability& ability) {
        return ability.effects.empty() && contains(m_effectCarriers, ability.name);
    });
    setRank();
    setCash();
    noteWhatTheFolkAdds();
    markWhatChangesNothing();
    std::string& notes = m_character.profile[ProfileField::Notes];
    for (const std::string& text : m_unread) {
        notes.append(notes.empty() ? "" : "\n").append(text);
        m_notes.push_back({.remark = Remark::Unread, .subject = text});
    }
    embedDefinitions(m_character, m_names->setting());
    return {.character = std::move(m_character), .notes = std::move(m_notes)};
}

void Assembly::setCash() {
    const Money ours = sheet().derived.cash.total;
    Money gap = m_foreign->cash.value_or(ours) - ours;
    if (const std::optional<Money>& spent = m_foreign->spent) {
        gap =
            (fundsAmount(m_character.rules.constants) * (m_foreign->extraFunds - m_character.creation.funds)) - *spent;
    }
    if (gap != Money{}) {
        m_character.cash.push_back({.amount = std::clamp(gap, -largest<Money>, largest<Money>),
                                    .subject = {.en = "Before the import", .de = "Vor dem Import"}});
    }
}

void Assembly::noteWhatTheFolkAdds() {
    const Sheet now = sheet();
    for (const HeldHindrance& held : now.hindrances) {
        if (held.from.entry == refTo(m_character.creation.folk) && !m_sources.contains(refTo(held.hindrance))) {
            note(Remark::FolkBrings, held.hindrance.str());
        }
    }
}

Sheet Assembly::sheet() const {
    Character character = m_character;
    character.abilities.push_back({.effects = m_embedded});
    embedDefinitions(character, m_names->setting());
    return evaluate(character);
}

void Assembly::note(Remark remark, std::string subject, std::string other) {
    m_notes.push_back({.remark = remark, .subject = std::move(subject), .other = std::move(other)});
}

bool Assembly::hasRoom(std::size_t length, const std::string& name) {
    static_assert(4 * mostEntriesOfKind <= mostEdgesAndHindrances);
    if (length >= mostEntriesOfKind && !name.empty()) {
        m_unread.push_back(name);
    }
    return length < mostEntriesOfKind && !name.empty();
}

void Assembly::addEdgesAndHindrances() {
    Creation& creation = m_character.creation;
    for (const ForeignEntry& entry : m_foreign->hindrances) {
        if (hasRoom(creation.hindrances.size(), entry.name)) {
            creation.hindrances.push_back(hindranceFor(entry));
            const HindrancePick& pick = creation.hindrances.back();
            m_sources[refTo(pick.hindrance)] = &entry;
            if (const Hindrance* ours = m_names->setting().hindrances.find(pick.hindrance); m_foreign->isText) {
                const HindranceForm* form = ours != nullptr ? ours->form(pick.level) : nullptr;
                keepAsText(entry.name, entry.text,
                           form != nullptr ? figuresOf(ours->summaryAt(pick.level), form->effects) : TextFigures());
            }
        }
    }
    const Folk* folk = known<Folk>(m_character.creation.folk.str());
    for (const ForeignEntry& entry : m_foreign->edges) {
        // Some programs list a folk's abilities among the edges.
        const bool isFolkAbility =
            folk != nullptr && known<Edge>(entry.name) == nullptr && hasAbilityNamed(*folk, entry.name);
        if (isFolkAbility || !hasRoom(creation.edges.size(), entry.name)) {
            continue;
        }
        const std::vector<EdgePick> picks = edgesFor(entry);
        for (const EdgePick& pick : picks) {
            if (&pick == &picks.back() || !contains(creation.edges, pick)) {
                creation.edges.push_back(pick);
                m_sources[refTo(pick.edge)] = &entry;
            }
        }
        if (const Edge* ours = m_names->setting().edges.find(picks.back().edge); m_foreign->isText) {
            keepAsText(entry.name, entry.text,
                       ours != nullptr ? figuresOf(ours->summary, ours->effects) : TextFigures());
        }
    }
}

/// Sources list what a folk or an edge brings like anything else.
void Assembly::dropWhatIsBrought() {
    embedDefinitions(m_character, m_names->setting());
    dropBroughtPicks(m_character);
}

void Assembly::addPowers() {
    const Sheet before = sheet();
    const HeldEdge* background = findIf(before.edges, [&](const HeldEdge& held) {
        const Edge* edge = RuleBook(m_character, m_names->setting()).byId<Edge>(held.edge.str()).get();
        return edge != nullptr && edge->isArcaneBackground();
    });
    for (const ForeignEntry& entry : m_foreign->powers) {
        if (!hasRoom(m_character.powers.size(), entry.name)) {
            continue;
        }
        PowerPick pick = powerFor(entry);
        if (const Power* ours = m_names->setting().powers.find(pick.power); m_foreign->isText) {
            TextFigures used = ours != nullptr ? figuresOf(ours->summary, {}) : TextFigures();
            used.push_back({.kind = FigureKind::PowerPoints, .amount = ours != nullptr ? ours->cost : 0});
            keepAsText(entry.name, joinedText({entry.detail, entry.text}, ", "), std::move(used));
        }
        pick.onlyTrapping = findBy(before.powers, &HeldPower::power, pick.power) != nullptr;
        pick.background = background != nullptr && !pick.onlyTrapping ? background->edge : EdgeId();
        if (PowerPick* earlier = findBy(m_character.powers, &PowerPick::power, pick.power)) {
            appendPart(earlier->trapping, pick.trapping, "; ");
        } else if (!pick.onlyTrapping || !pick.trapping.empty()) {
            m_character.powers.push_back(std::move(pick));
        }
    }
}

void Assembly::addGear() {
    std::vector<Possession>& gear = m_character.gear;
    for (const ForeignItem& foreign : m_foreign->gear) {
        if (!hasRoom(gear.size(), foreign.name)) {
            continue;
        }
        const Item& item = itemFor(foreign);
        const bool isOff = foreign.isUnworn && (item.type == ItemType::Armor || item.type == ItemType::Shield);
        const Placement placement =
            foreign.placement.value_or(isOff ? Placement::Carried : usualPlacement(m_character, item));
        if (m_foreign->isText || (foreign.isTextOwn && !item.damage)) {
            keepAsText(foreign.name, foreign.text,
                       foreign.isTextOwn && m_foreign->isText ? TextFigures() : figuresOf(item));
        }
        Possession* row =
            findIf(gear, [&](const Possession& each) { return each.item == item.id && each.placement == placement; });
        if (row == nullptr) {
            row = &gear.emplace_back(Possession{.item = item.id, .quantity = 0, .placement = placement});
        }
        row->quantity = std::min(row->quantity + std::max(1, foreign.quantity), Possession::mostPieces);
    }
}

void Assembly::setRank() {
    if (m_foreign->journal) {
        return;
    }
    Rank rank = m_foreign->rank.value_or(Rank::Novice);
    if (!m_foreign->advances && !m_foreign->rank && m_character.creature() == nullptr) {
        embedDefinitions(m_character, m_names->setting());
        for (const EdgePick& pick : m_character.creation.edges) {
            rank = std::max(rank, m_character.rules.edges.find(pick.edge)->rank);
        }
        for (const PowerPick& pick : m_character.powers) {
            rank = std::max(rank, m_character.rules.powers.find(pick.power)->rank);
        }
        if (rank > Rank::Novice) {
            m_notes.push_back({.remark = Remark::RankFromEdges, .ours = static_cast<int>(rank)});
        }
    }
    m_character.freeBuild.earlierAdvances =
        std::max(m_foreign->advances.value_or(0), m_character.rules.constants.advancesFor(rank));
}

} // namespace heldenhaus
