#pragma once

#include "core/setting/setting.h"
#include "ui/kit/forms/form.h"

namespace heldenhaus {

// Each offers the entries of `setting`, which must outlive the form.

void featFields(Form& form, Feat& feat, const Setting& setting);
void usesField(Form& form, std::vector<Shared<Feat>>& uses, const Setting& setting);
void tuningsField(Form& form, std::vector<Tuning>& tunings, const Setting& setting);

} // namespace heldenhaus
