#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

KEYED_ENUM(MatchAction, (Propose, "propose"), (Accept, "accept"), (Arrange, "arrange"), (Court, "court"),
           (OrderFeast, "order_feast"), (ForceWedding, "force_wedding"),
           /// A marriage from before the campaign.
           (AddMarriage, "add_marriage"), (PlanBirth, "plan_birth"), (CancelBirth, "cancel_birth"),
           (ForceBirth, "force_birth"), (End, "end_match"));

/// Without an id, adds a person, whose birthday is today unless it says otherwise. An empty house means none.
struct PutPerson {
    PersonId person;
    std::optional<std::string> name;
    std::optional<int> age;
    std::optional<int> birthMonth;
    std::optional<int> birthDay;
    std::optional<HouseId> house;
    std::optional<std::vector<PersonId>> parents;
    std::optional<std::string> archetype;
    std::optional<bool> dead;
    std::optional<Money> dowry;
};

struct RemovePerson {
    PersonId person;
};

struct SetAgeLimits {
    EnumArray<AgeLimit, std::optional<int>> limits;
};

struct MatchStep {
    MatchAction action = MatchAction::Propose;
    PersonId a;
    PersonId b;
    /// For a planned birth.
    int inDays = 0;
};

/// Adults without a house, of about the person's age, each with a dowry.
struct AddSuitors {
    PersonId person;
    int count = 3;
    Language language = Language::English;
};

CampaignVerdict perform(CampaignEdit& edit, const PutPerson& step);
CampaignVerdict perform(CampaignEdit& edit, const RemovePerson& step);
CampaignVerdict perform(CampaignEdit& edit, const SetAgeLimits& step);
CampaignVerdict perform(CampaignEdit& edit, const MatchStep& step);
CampaignVerdict perform(CampaignEdit& edit, const AddSuitors& step);

} // namespace heldenhaus
