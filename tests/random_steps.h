#pragma once

#include "core/character/rule_book.h"
#include "core/steps/step.h"

#include <iterator>
#include <random>

namespace heldenhaus::tests {

/// Draws steps without the standard distributions, whose results differ between libraries.
class StepDrawer {
public:
    StepDrawer(std::mt19937& random, const Character& character, const Setting& setting)
        : m_random(&random), m_character(&character), m_setting(&setting) {}

    Step any() {
        switch (below(10)) {
        case 0:
        case 1: return RaiseTrait{idFrom(m_character->rules.attributes)};
        case 2:
        case 3: return RaiseTrait{trait()};
        case 4:
        case 5: return purchase();
        case 6: return takingBack();
        case 7: return career();
        case 8: return gear();
        default: return option();
        }
    }

private:
    std::size_t below(std::size_t count) { return count == 0 ? 0 : (*m_random)() % count; }
    int upTo(std::size_t most) { return static_cast<int>(below(most + 1)); }
    bool flip() { return below(2) == 0; }
    template <KeyedEnum E> E oneOf() { return static_cast<E>(below(enumCount<E>)); }

    template <class E> typename E::Key idFrom(const Catalogue<E>& entries) {
        const auto index = static_cast<std::ptrdiff_t>(below(entries.size()));
        return entries.empty() ? typename E::Key() : (*std::next(entries.begin(), index))->id;
    }

    std::string words() { return std::array{"", "Spiders", "Grüße \"zu\" Haus", "two\nlines"}.at(below(4)); }

    /// Often one that was raised before, so that dice get high.
    TraitId trait() {
        const TraitSteps& steps = m_character->creation.steps;
        if (!steps.empty() && flip()) {
            return std::next(steps.begin(), static_cast<std::ptrdiff_t>(below(steps.size())))->first;
        }
        return idFrom(m_character->rules.skills);
    }

    /// Most edges change no number, so a few are drawn to find one that does.
    EdgePick edge() {
        const Edge* drawn = nullptr;
        for (int tries = 0; tries < 3 && (drawn == nullptr || drawn->effects.empty()); ++tries) {
            drawn = m_setting->edges.find(idFrom(m_setting->edges));
        }
        return drawn == nullptr ? EdgePick()
                                : EdgePick{drawn->id, drawn->detail == DetailKind::Trait ? trait().str() : ""};
    }

    Step purchase() {
        switch (below(10)) {
        case 0: return SetFolk{idFrom(m_setting->folks)};
        case 1: return FillSlot{{.edge = edge()}};
        case 2: return FillSlot{{.trait = flip() ? idFrom(m_character->rules.attributes) : TraitId()}};
        case 3: return BuyFunds{};
        case 4: return AddPower{idFrom(m_setting->powers), words()};
        case 5:
        case 6: return AddEdge{edge()};
        default: return AddHindrance{idFrom(m_setting->hindrances), oneOf<HindranceLevel>(), words()};
        }
    }

    Step takingBack() {
        const Setting& own = m_character->rules;
        switch (below(10)) {
        case 0: return RemoveEdge{{idFrom(own.edges)}};
        case 1:
        case 2: return RemoveHindrance{{.hindrance = idFrom(own.hindrances), .toMinor = below(3) == 0}};
        case 3: return RemovePower{idFrom(own.powers)};
        case 4: return ReturnFunds{};
        case 5: return ClearSlot{SlotId("free-edge")};
        case 6: return RemoveAbility{below(m_character->abilities.size())};
        case 7: return RemoveSkill{own.skills.empty() ? TraitId() : (*std::prev(own.skills.end()))->id};
        default: return LowerTrait{trait()};
        }
    }

    Step career() {
        const std::size_t count = m_character->advances.size();
        switch (below(9)) {
        case 0: return RevokeAdvances{Halves{upTo(2)}};
        case 1: return MoveAdvance{below(count), below(count)};
        case 2: return RemoveAdvance{below(count)};
        case 3: return ReplaceAdvance{below(count), flip() ? Advance{edge()} : Advance{TraitStep{trait()}}};
        case 4:
        case 5: return m_character->creation.finished ? Step(ReopenCreation{}) : Step(FinishCreation{});
        default: return GrantAdvances{Halves{upTo(16)}};
        }
    }

    Step gear() {
        const GearRow row{idFrom(m_character->rules.items)};
        Item oneOff;
        switch (below(10)) {
        case 0: return SellItem{row, 1};
        case 1: return SetQuantity{row, upTo(3)};
        case 2: return PlaceItem{row, oneOf<Placement>(), 1};
        case 3: return ChangeCash{Money{upTo(20'000) - 10'000}, words()};
        case 4: return RemoveCashEntry{below(m_character->cash.size())};
        case 5:
            oneOff.id = row.item;
            oneOff.name = sameInBoth(words());
            oneOff.weight = {upTo(9'000)};
            return flip() ? Step(AddItem{oneOff}) : Step(EditItem{oneOff});
        default: return AddItem{idFrom(m_setting->items), 1 + upTo(2), oneOf<Placement>()};
        }
    }

    Step option() {
        switch (below(19)) {
        case 15:
            return below(4) == 0 ? Step(MakeCreature{flip()})
                                 : Step(SetCreature{oneOf<CreatureKind>(), flip(), upTo(12)});
        case 16: return SetDie{trait(), {.level = upTo(8)}};
        case 17:
            return flip() ? Step(AddTemplate{idFrom(m_setting->templates)})
                          : Step(RemoveTemplate{idFrom(m_character->rules.templates)});
        case 18:
            return flip()
                       ? Step(RemoveCompanion{})
                       : Step(PutCompanion{{std::make_shared<const Character>(newCreature(*m_setting)), 1 + upTo(2)}});
        case 11:
        case 12:
            return PutAbility{{.pick = {.ability = idFrom(m_setting->abilities),
                                        .rating = flip() ? std::optional(upTo(6) - 2) : std::nullopt,
                                        .detail = sameInBoth(below(3) == 0 ? trait().str() : "")}}};
        case 13:
            return flip() ? Step(SetLimitations{idFrom(m_character->rules.powers), {idFrom(m_setting->powerModifiers)}})
                          : SetFavourites{idFrom(m_character->rules.powers), {{idFrom(m_setting->powerModifiers)}}};
        case 14: return SetEdgeDetail{{idFrom(m_character->rules.edges)}, flip() ? words() : trait().str()};
        case 8: return SetTags{{words(), words()}};
        case 9: return SetPortrait{{flip() ? nullptr : std::make_shared<const std::string>("bm8gcGljdHVyZQ==")}};
        case 10: return AdoptSetting{};
        case 0: return SetProfile{{{oneOf<ProfileField>(), words()}}};
        case 1: return SetFreeBuild{below(3) == 0, flip(), upTo(20)};
        case 2: return SetHouseRule{oneOf<HouseRule>(), flip()};
        case 3: return AskDoubleCost{flip()};
        case 4: return AddSkill{words(), idFrom(m_character->rules.attributes)};
        case 5: return SetTrapping{idFrom(m_character->rules.powers), words()};
        case 6: return PutAbility{{.name = sameInBoth("Odd"), .effects = {{StatBonus{oneOf<Stat>(), upTo(4) - 2}}}}};
        default:
            return PutAbility{
                {.name = sameInBoth("Born so"), .effects = {{TraitBonus{oneOf<TraitChange>(), trait(), upTo(4) - 2}}}}};
        }
    }

    std::mt19937* m_random;
    const Character* m_character;
    const Setting* m_setting;
};

/// A step that suits the character often enough to build a rich one, though the rules refuse many.
inline Step randomStep(std::mt19937& random, const Character& character, const Setting& setting) {
    return StepDrawer(random, character, setting).any();
}

} // namespace heldenhaus::tests
