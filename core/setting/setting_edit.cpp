#include "core/setting/setting_edit.h"

namespace heldenhaus {

EntryStatus statusOf(const EntryRef& ref, const Setting& base, const SettingSource& source) {
    if (contains(source.hidden, ref)) {
        return EntryStatus::Hidden;
    }
    if (source.own.find(ref) == nullptr) {
        return EntryStatus::Inherited;
    }
    return base.find(ref) != nullptr ? EntryStatus::Changed : EntryStatus::New;
}

Item asType(const Item& item, ItemType type) {
    Item changed;
    static_cast<Described&>(changed) = static_cast<const Described&>(item);
    changed.id = item.id;
    changed.type = type;
    changed.era = item.era;
    changed.price = item.price;
    changed.weight = item.weight;
    changed.minStrength = item.minStrength;
    changed.effects = item.effects;
    changed.powers = item.powers;
    changed.powerPoints = type == ItemType::Potion ? 0 : item.powerPoints;
    if (type == ItemType::Weapon) {
        changed.damage = {.addsStrength = true};
    } else if (type == ItemType::Armor) {
        changed.covers = {BodyPart::Torso};
    }
    return changed;
}

void setHidden(const EntryRef& ref, bool hidden, SettingSource& source) {
    std::erase(source.hidden, ref);
    if (hidden) {
        source.hidden.push_back(ref);
    }
}

void resetEntry(const EntryRef& ref, SettingSource& source) {
    setHidden(ref, false, source);
    forEntryType(ref.kind, [&]<class E>() { source.own.of<E>().remove(ref.id); });
}

void setConstants(const Constants& constants, const Setting& base, SettingSource& source) {
    source.own.constants = {.unknown = source.own.constants.unknown};
    source.givenConstants.clear();
    for (const ConstantField& field : constantFields()) {
        if (source.extends.empty() || field.differs(constants, base.constants)) {
            field.copy(constants, source.own.constants);
            source.givenConstants.emplace(field.key);
        }
    }
}

SettingSource foldedInto(const SettingSource& parent, const SettingSource& child) {
    SettingSource folded = parent;
    folded.own = extended(parent.own, child);
    folded.own.unknown = child.own.unknown;
    for (const auto kind : {&SettingSource::town, &SettingSource::fight, &SettingSource::creatures}) {
        (folded.*kind).insert((folded.*kind).end(), (child.*kind).begin(), (child.*kind).end());
    }
    folded.unread.insert(folded.unread.end(), child.unread.begin(), child.unread.end());
    folded.givenConstants.insert(child.givenConstants.begin(), child.givenConstants.end());
    std::erase_if(folded.hidden, [&](const EntryRef& ref) { return child.own.find(ref) != nullptr; });
    for (const EntryRef& ref : child.hidden) {
        setHidden(ref, true, folded);
    }
    // A hidden entry of the setting's own stays defined, so that it can be shown again.
    forEachEntryType([&]<class E>() {
        for (const SettingSource* layer : {&parent, &child}) {
            for (const auto& entry : layer->own.of<E>()) {
                folded.own.of<E>().put(entry);
            }
        }
    });
    return folded;
}

int bonusIn(const Effects& effects, Stat stat) {
    int total = 0;
    for (const Effect& effect : effects) {
        if (const auto* bonus = std::get_if<StatBonus>(&effect.what);
            bonus != nullptr && bonus->stat == stat && effect.when == Condition::Always) {
            total += bonus->amount;
        }
    }
    return total;
}

void setBonusIn(Effects& effects, Stat stat, int amount) {
    std::erase_if(effects, [&](const Effect& effect) { return bonusIn({effect}, stat) != 0; });
    if (amount != 0) {
        effects.push_back({.what = StatBonus{stat, amount}});
    }
}

} // namespace heldenhaus
