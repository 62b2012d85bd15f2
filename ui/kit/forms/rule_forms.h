#pragma once

#include "ui/kit/forms/form.h"

namespace heldenhaus {

// Each offers the entries of `setting`, which must outlive the form.
void effectsField(Form& form, const QString& label, Effects& effects, const Setting& setting);
void requirementsField(Form& form, const QString& label, Requirements& requirements, const Setting& setting);
void damageFields(Form& form, Damage& damage);
bool editAbility(QWidget* parent, Ability& ability, const Setting& setting);

/// The complaint about a missing name, if it is missing.
QString problemIfUnnamed(const Text& name);

} // namespace heldenhaus
