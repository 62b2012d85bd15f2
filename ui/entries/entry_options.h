#pragma once

#include "core/setting/setting_library.h"
#include "ui/kit/forms/form.h"

namespace heldenhaus {

template <class E> Options optionsOf(const Catalogue<E>& catalogue) {
    Options options;
    for (const auto& entry : catalogue) {
        options.emplace_back(entry->id.str(), localised(entry->name));
    }
    std::ranges::sort(options, sortsBefore, &Options::value_type::second);
    return options;
}
/// Only those of the setting's eras, and the one that is chosen.
template <class E>
Options optionsInEra(const Catalogue<E>& catalogue, const Eras& eras, const typename E::Key& chosen = {}) {
    Options options = optionsOf(catalogue);
    std::erase_if(options, [&](const auto& option) {
        return option.first != chosen.str() && !belongsTo(*catalogue.share(option.first), eras);
    });
    return options;
}

/// Attributes, then skills.
Options traitOptions(const Setting& setting);
Options settingOptions(const SettingLibrary& library);

/// With a line on what it is. Calls `onChange` and builds the form anew when another is chosen, as other fields depend
/// on it.
void settingField(Form& form, const SettingLibrary& library, SettingId& setting, const std::function<void()>& onChange);

} // namespace heldenhaus
