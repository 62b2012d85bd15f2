#pragma once

#include "core/evaluation/sheet.h"
#include "core/steps/step.h"

namespace heldenhaus {

enum class Availability : std::uint8_t { Available, Taken, Unmet };

/// Something that a character could pick now. Picking what is unmet is a question, and what is taken mostly a refusal.
template <class Choice> struct Offer {
    Choice choice;
    Price price;
    Availability availability = Availability::Available;
    /// Also for what is taken.
    Requirements unmet;
    /// For a hindrance that is taken, where it comes from; for one that is unmet, the edge that it rules out.
    Source heldFrom;

    [[nodiscard]] bool isAvailable() const { return availability == Availability::Available; }
};

template <class Choice> using Offers = std::vector<Offer<Choice>>;

// `sheet` must be the character's. Offers come in the order of the catalogue.

/// The next edge, whether the folk's free one, one bought at creation or an advance. A detail is still to be chosen.
Offers<EdgePick> edgeOffers(const Character& character, const Sheet& sheet, const Setting& setting);
/// One of these.
Offer<EdgePick> edgeOffer(const Edge& edge, const Character& character, const Sheet& sheet);
/// The traits that an edge can be taken for.
Offers<TraitId> edgeTraitOffers(const Edge& edge, const Sheet& sheet);
Offers<HindranceId> hindranceOffers(const Character& character, const Sheet& sheet, const Setting& setting);
/// One that no background of the character permits is unmet without any requirement.
Offers<PowerId> powerOffers(const Character& character, const Sheet& sheet, const Setting& setting);
/// All that one of the folk's slots can hold.
Offers<SlotChoice> slotOffers(const ChoiceSlot& slot, const Character& character, const Sheet& sheet,
                              const Setting& setting);

/// What an advance could buy at some place of the list.
struct AdvanceOffers {
    /// The character's sheet just before that place.
    Sheet then;
    Offers<Advance::What> offers;
};

AdvanceOffers advanceOffers(const Character& character, std::size_t index, const Setting& setting);

/// Whether the folk has an empty slot that the next edge would go into.
bool hasFreeEdge(const Character& character);
/// The first of the character's edges that does not go with the hindrance, or null.
const Edge* edgeRuledOutBy(const HindranceId& hindrance, const Character& character, const Sheet& sheet);
bool canBeMadeMinor(const HeldHindrance& held, const Character& character);

/// The step that takes an offered edge.
Step stepTaking(const EdgePick& pick, const Character& character);
/// The folk's open slot that the attribute's next step would go into, once the points for attributes are spent.
std::optional<SlotChoice> freeStepFor(const TraitId& attribute, const Character& character, const Sheet& sheet);
/// The slot that holds such a step.
std::optional<SlotId> freeStepIn(const TraitId& attribute, const Character& character);
/// These use and give back the free step, where there is one.
Step stepRaising(const TraitId& trait, const Character& character, const Sheet& sheet);
Step stepLowering(const TraitId& trait, const Character& character);
/// The step that spends the next advance.
Step stepSpending(const Advance::What& what);
/// One more advance. For a free build, which spends none, that is one more toward its rank.
Step stepGrantingAdvance(const Character& character);

} // namespace heldenhaus
