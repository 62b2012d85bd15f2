#pragma once

#include "ui/entries/rule_forms.h"

namespace heldenhaus {

// The fields that a kind of entry has beside its name and summary.
inline void entryFields(Form& /*form*/, Attribute& /*attribute*/, const Setting& /*setting*/) {}
void entryFields(Form& form, Skill& skill, const Setting& setting);

void entryFields(Form& form, Edge& edge, const Setting& setting);
void entryFields(Form& form, Hindrance& hindrance, const Setting& setting);
void entryFields(Form& form, Power& power, const Setting& setting);
void entryFields(Form& form, Item& item, const Setting& setting);

void entryFields(Form& form, CombatItem& item, const Setting& setting);
void entryFields(Form& form, BandTrait& trait, const Setting& setting);
void entryFields(Form& form, Role& role, const Setting& setting);
void entryFields(Form& form, AbilityEntry& ability, const Setting& setting);
void entryFields(Form& form, PowerModifier& modifier, const Setting& setting);
void entryFields(Form& form, NameList& list, const Setting& setting);
void entryFields(Form& form, CreatureTemplate& laid, const Setting& setting);

void traitsField(Form& form, std::vector<TraitId>& traits, const Options& options, const Setting& setting);

/// What must be put right before the entry can be kept.
template <class E> QString problemWithEntry(const E& entry) {
    if constexpr (std::is_same_v<E, Hindrance>) {
        if (!entry.minor && !entry.major) {
            return Tr::tr("Tick at least one level.");
        }
    } else if constexpr (std::is_same_v<E, AbilityEntry>) {
        if (const auto& rating = entry.rating;
            rating && (rating->usual < rating->least || rating->usual > rating->most)) {
            return Tr::tr("The usual rating must lie between the lowest and the highest.");
        }
    }
    return problemIfUnnamed(entry.name);
}

/// In folk_dialog.cpp.
bool editEntry(QWidget* parent, Folk& folk, const Setting& setting);

/// Edits `entry` in a dialog. Pass a copy: a cancelled dialog leaves its changes in it.
template <class E> bool editEntry(QWidget* parent, E& entry, const Setting& setting) {
    const E before = entry;
    // The form has one field for an item's era and its list of them.
    entry.eras = erasOf(entry);
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), entry.name);
        form.text(Tr::tr("Summary"), entry.summary);
        entryFields(form, entry, setting);
        originFields(form, entry);
    };
    const bool isKept = editInDialog(parent, term(E::kind), build, [&] { return problemWithEntry(entry); });
    if (entry.eras == erasOf(before)) {
        entry.eras = before.eras;
    } else if constexpr (requires { entry.era; }) {
        entry.era = Era::Any;
    }
    return isKept;
}

} // namespace heldenhaus
