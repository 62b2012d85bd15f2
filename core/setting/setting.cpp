#include "core/setting/setting.h"

#include "core/setting/ability_catalogue.h"

namespace heldenhaus {

const Described* Setting::find(const EntryRef& ref) const {
    const Described* found = nullptr;
    forEntryType(ref.kind, [&]<class E>() { found = of<E>().share(ref.id).get(); });
    return found == nullptr && ref.kind == EntryKind::Skill ? attributes.share(ref.id).get() : found;
}

Setting extended(Setting base, const SettingSource& source) {
    base.id = source.own.id;
    base.name = source.own.name;
    base.summary = source.own.summary;
    base.revision = source.own.revision;
    for (const ConstantField& field : constantFields()) {
        if (source.givenConstants.contains(field.key)) {
            field.copy(source.own.constants, base.constants);
        }
    }
    forEachEntryType([&]<class E>() {
        for (const auto& entry : source.own.of<E>()) {
            base.of<E>().put(entry);
        }
    });
    followCatalogue(base);
    for (const EntryRef& hidden : source.hidden) {
        forEntryType(hidden.kind, [&]<class E>() { base.of<E>().remove(hidden.id); });
    }
    return base;
}

} // namespace heldenhaus
