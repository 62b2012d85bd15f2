#pragma once

#include "core/library/library.h"
#include "core/setting/setting.h"
#include "core/town/town_rules.h"
#include "ui/kit/forms/form.h"

namespace heldenhaus {

/// What the forms offer to choose from.
struct TownContext {
    const TownRules* rules = nullptr;
    const Setting* setting = nullptr;
    const Library* library = nullptr;
    std::string currency;
};

// The fields that a kind of entry has beside its name.
void townFields(Form& form, AdventurerClass& entry, const TownContext& context);
void townFields(Form& form, BuildingType& type, const TownContext& context);
void townFields(Form& form, Enemy& enemy, const TownContext& context);
void townFields(Form& form, HouseType& type, const TownContext& context);
void townFields(Form& form, OwnerStanding& standing, const TownContext& context);
void townFields(Form& form, RoomType& room, const TownContext& context);
/// In event_forms.cpp.
void eventFields(Form& form, HouseEvent& event, const TownContext& context);

void creatureField(Form& form, CreatureId& creature, const TownContext& context);

/// With a first choice that stands for none.
template <KeyedEnum E> void optionalChoice(Form& form, const QString& label, std::optional<E>& value) {
    QStringList names{Tr::tr("None")};
    for (const E each : allOf<E>()) {
        names << term(each);
    }
    form.oneOf(label, names, value ? static_cast<int>(*value) + 1 : 0,
               [&value](int index) { value = index > 0 ? std::optional(static_cast<E>(index - 1)) : std::nullopt; });
}

} // namespace heldenhaus
