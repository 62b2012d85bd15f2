#include "core/generator/story.h"

namespace heldenhaus {
namespace {

/// All lists of the role's era within the setting's, or else of the setting's.
template <class T> std::vector<T> stockOf(std::vector<T> NameList::* member, const Role& role, const Setting& setting) {
    const Eras& shown = setting.constants.eras;
    const Eras ofRole = shareAnEra(role.eras, shown) ? role.eras : Eras();
    std::vector<T> stock;
    for (const auto& list : setting.nameLists) {
        if (belongsTo(*list, shown) && belongsTo(*list, ofRole)) {
            std::ranges::copy((*list).*member, std::back_inserter(stock));
        }
    }
    return stock;
}

std::string spaced(const std::string& first, const std::string& second) {
    return first + (first.empty() || second.empty() ? "" : " ") + second;
}

} // namespace

void drawStory(Profile& profile, const Role& role, const Setting& setting, const NameStock& names, const Order& order,
               Random& random) {
    const Language language = order.language;
    const auto oneOf = [&](const std::vector<Text>& texts) {
        return texts.empty() ? std::string() : random.pick(texts).in(language);
    };
    const auto isTold = [&](const Text& text) {
        return std::ranges::any_of(order.others, [&](const Character& other) {
            return (other.profile[ProfileField::Looks] + other.profile[ProfileField::Background])
                .contains(text.in(language));
        });
    };
    const auto draw = [&](std::vector<Text> NameList::* member) {
        const std::vector<Text> stock = stockOf(member, role, setting);
        std::vector<Text> untold = stock;
        std::erase_if(untold, isTold);
        return oneOf(untold.empty() ? stock : untold);
    };
    const std::vector<std::string> ownNames = stockOf(&NameList::given, role, setting);
    const std::string given = random.pick(ownNames.empty() ? *names.given : ownNames);
    const std::string byname = ownNames.empty() ? oneOf(*names.bynames) : draw(&NameList::bynames);
    const std::string looks = draw(&NameList::looks);
    const std::string mark = draw(&NameList::marks);
    for (const auto& [field, text] : {std::pair(ProfileField::Name, spaced(given, byname)),
                                      {ProfileField::Concept, role.name.in(language)},
                                      {ProfileField::Looks, spaced(looks, mark)},
                                      {ProfileField::Background, draw(&NameList::motives)}}) {
        if (trimmed(profile[field]).empty() && !text.empty()) {
            profile[field] = text;
        }
    }
}

} // namespace heldenhaus
