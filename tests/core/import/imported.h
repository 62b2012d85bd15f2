#pragma once

#include "core/bundled/bundled.h"
#include "core/files/archetype_file.h"
#include "core/import/programs/importer.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {

inline const Importer& builtInImporter() {
    static const Importer importer(builtInLibrary());
    return importer;
}

/// The first character of a source, as it is after saving and opening.
struct ImportedHero {
    explicit ImportedHero(const std::string& source, const Importer& importer = builtInImporter())
        : import(importer.read(source).value()),
          hero(readArchetype(writeArchetype(import.characters.at(0).character)).value()) {}

    /// Pace, Parry, Toughness, armour and Size.
    [[nodiscard]] QList<int> values() const {
        const Derived& derived = hero.derived();
        return {derived.pace.total, derived.parry.total, derived.toughness.total, derived.armor().total,
                derived.size.total};
    }
    [[nodiscard]] QStringList subjectsOf(Remark remark) const {
        QStringList subjects;
        for (const ImportNote& note : import.characters.front().notes) {
            if (note.remark == remark) {
                subjects << text(note.subject);
            }
        }
        return subjects;
    }
    /// As "skill damage".
    [[nodiscard]] QStringList attacks() const {
        QStringList lines;
        for (const Sheet sheet = evaluate(hero.character()); const Attack& attack : sheet.attacks) {
            lines << text(attack.skill.str() + ' ' +
                          toString(attack.damage.value_or(Damage()), Language::English, attack.strength));
        }
        return lines;
    }
    [[nodiscard]] QString die(const std::string& trait) const {
        return text(toString(evaluate(hero.character()).die(TraitId(trait))));
    }
    [[nodiscard]] QString field(ProfileField which) const { return text(hero.character().profile[which]); }

    Import import;
    Hero hero;
};

} // namespace heldenhaus::tests
