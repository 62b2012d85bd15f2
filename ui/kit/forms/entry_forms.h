#pragma once

#include "ui/kit/forms/rule_forms.h"

namespace heldenhaus {

// The fields that a kind of entry has beside its name and summary.
inline void entryFields(Form& /*form*/, Attribute& /*attribute*/, const Setting& /*setting*/) {}
void entryFields(Form& form, Skill& skill, const Setting& setting);
void entryFields(Form& form, Folk& folk, const Setting& setting);
void entryFields(Form& form, Edge& edge, const Setting& setting);
void entryFields(Form& form, Hindrance& hindrance, const Setting& setting);
void entryFields(Form& form, Power& power, const Setting& setting);
void entryFields(Form& form, Item& item, const Setting& setting);

void entryFields(Form& form, CombatItem& item, const Setting& setting);
void entryFields(Form& form, PartyTrait& trait, const Setting& setting);
void entryFields(Form& form, Role& role, const Setting& setting);

/// Edits `entry` in a dialog. Pass a copy: a cancelled dialog leaves its changes in it.
template <class E> bool editEntry(QWidget* parent, E& entry, const Setting& setting) {
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), entry.name);
        form.text(Tr::tr("Summary"), entry.summary);
        entryFields(form, entry, setting);
    };
    return editInDialog(parent, term(E::kind), build, [&] {
        if constexpr (std::is_same_v<E, Hindrance>) {
            if (!entry.minor && !entry.major) {
                return Tr::tr("Tick at least one level.");
            }
        }
        return problemIfUnnamed(entry.name);
    });
}

} // namespace heldenhaus
