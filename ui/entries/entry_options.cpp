#include "ui/entries/entry_options.h"

namespace heldenhaus {

Options traitOptions(const Setting& setting) {
    Options options = optionsOf(setting.attributes);
    std::ranges::move(optionsOf(setting.skills), std::back_inserter(options));
    return options;
}

Options settingOptions(const SettingLibrary& library) {
    Options options;
    for (const auto& setting : library.settings()) {
        options.emplace_back(setting->id.str(), localised(setting->name));
    }
    return options;
}

void settingField(Form& form, const SettingLibrary& library, SettingId& setting,
                  const std::function<void()>& onChange) {
    const Options settings = settingOptions(library);
    QStringList names;
    std::ranges::transform(settings, std::back_inserter(names), &Options::value_type::second);
    const auto current = std::ranges::find(settings, setting.str(), &Options::value_type::first) - settings.begin();
    form.oneOf(Tr::tr("Setting"), names, static_cast<int>(current), [&setting, settings, onChange](int index) {
        setting = SettingId(settings.at(static_cast<std::size_t>(index)).first);
        onChange();
    });
    if (const auto chosen = library.find(setting)) {
        form.remark(localised(chosen->summary));
    }
}

} // namespace heldenhaus
