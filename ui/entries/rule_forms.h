#pragma once

#include "ui/kit/forms/form.h"

namespace heldenhaus {

// Each offers the entries of `setting`, which must outlive the form.
/// Whether the effects are those of an ability that takes a rating.
enum class Rated : std::uint8_t { No, Yes };

void effectsField(Form& form, const QString& label, Effects& effects, const Setting& setting, Rated rated = Rated::No);
void requirementsField(Form& form, const QString& label, Requirements& requirements, const Setting& setting);
void damageFields(Form& form, Damage& damage, const QString& range = {});
/// What weapons and natural attacks share. `damage` is that at short range.
void weaponRuleFields(Form& form, WeaponRules& rules, AreaOfEffect& area, const Damage& damage);
/// The book and page, and the eras.
void originFields(Form& form, Described& entry);
void erasField(Form& form, const QString& label, Eras& eras);

/// The complaint about a missing name, if it is missing.
QString problemIfUnnamed(const Text& name);

} // namespace heldenhaus
