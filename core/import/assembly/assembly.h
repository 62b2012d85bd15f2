#pragma once

#include "core/evaluation/sheet.h"
#include "core/import/figures.h"
#include "core/import/foreign_character.h"

namespace heldenhaus {

/// Those that an entry of ours has in effect.
TextFigures figuresOf(const Text& summary, const Effects& effects);
TextFigures figuresOf(const Item& item);

/// Turns a foreign character into one of ours. It writes the choices directly, as the source may break any rule.
class Assembly {
public:
    Assembly(const ForeignCharacter& foreign, const NameIndex& names);

    [[nodiscard]] ImportedCharacter finish() &&;

private:
    struct KeptText {
        std::string text;
        TextFigures used;
    };

    struct WantedDie {
        TraitId trait;
        const ForeignTrait* foreign = nullptr;
    };

    // assembly.cpp
    [[nodiscard]] Sheet sheet() const;
    void note(Remark remark, std::string subject, std::string other = {});
    /// What the source calls an edge or hindrance.
    [[nodiscard]] const std::string& nameInSource(const EntryRef& ref) const { return m_sources.at(ref)->name; }
    /// Whether a list of that length may take one more. If not, the name is kept as unread.
    bool hasRoom(std::size_t length, const std::string& name);
    void addEdgesAndHindrances();
    void dropWhatIsBrought();
    void addPowers();

    void addGear();
    void setRank();
    void setCash();
    void noteWhatTheFolkAdds();

    // assembly_abilities.cpp
    void addAbilities();
    void addAbility(const ForeignEntry& entry);
    bool takeAsEdge(const ForeignEntry& entry);
    void fitReachToSize();
    /// To the one whose text states the value, or for Size and a way of moving to the catalogue's. False if there is
    /// neither.
    bool giveToItsAbility(Stat stat, int gap);

    // assembly_audit.cpp
    /// `used` are the figures that have taken effect.
    void keepAsText(const std::string& name, const std::string& text, TextFigures used);
    void markWhatChangesNothing();

    // assembly_entries.cpp: each finds an entry, or embeds a custom one
    template <class E> E customEntry(const std::string& name, const std::string& text);
    template <class E> const E* known(std::string_view name) const;
    template <class E> const E& embed(E entry);
    [[nodiscard]] Effects effectsOf(const ForeignEntry& entry) const;
    [[nodiscard]] TraitId traitNamed(std::string_view name) const;
    [[nodiscard]] TraitId arcaneSkillFor(const ForeignEntry& entry) const;
    void setFolk();
    void resolveTraits();
    TraitId skillFor(const ForeignTrait& skill);
    /// Two for "Block (Imp)".
    std::vector<EdgePick> edgesFor(const ForeignEntry& entry);
    HindrancePick hindranceFor(const ForeignEntry& entry);
    PowerPick powerFor(const ForeignEntry& entry);
    const Item& itemFor(const ForeignItem& foreign);

    // assembly_values.cpp
    /// The die to aim for, given the trait's own modifiers.
    [[nodiscard]] static Die aimFor(const ForeignTrait& foreign, const TraitLine& line);
    void embedEffect(Effect::What effect);
    void setFreeDice();
    void dropRollBonusesCountedTwice();
    void keepPrinted(Stat stat);
    /// False unless it is a creature, whose Pace and running die are its own.
    bool setOwnMovement(Stat stat, int gap);

    // assembly_journal.cpp
    void replay(const Journal& journal);
    /// Returns those that were neither bought nor free.
    std::vector<EdgePick> placeEdges(const Journal& journal);
    bool takeAsFreeEdge(const EdgePick& pick);
    void placeReliefs(const Journal& journal);
    /// At creation if the source's points allow it, else with an advance if it has spent one more. False if neither.
    bool price(const Advance& purchase, const std::string& name);
    void placeSteps(const Journal& journal);
    void explainStep(const TraitId& trait, const std::string& name, int missing);
    void matchBudgets(const Journal& journal);

    const ForeignCharacter* m_foreign;
    const NameIndex* m_names;
    Character m_character;
    ImportNotes m_notes;
    std::vector<std::string> m_unread;
    std::vector<WantedDie> m_dice;
    /// The ids of custom entries by their name keys.
    EnumArray<EntryKind, std::map<std::string, std::string>> m_custom;
    /// For each edge and hindrance, what the source has of it.
    std::map<EntryRef, const ForeignEntry*> m_sources;
    /// All that the source has and our rules do not explain; it becomes one special ability.
    Effects m_embedded;
    std::vector<Text> m_effectCarriers;
    std::vector<KeptText> m_texts;
    /// The places of the abilities whose attacks have a printed Reach.
    std::vector<std::size_t> m_reaching;
};

} // namespace heldenhaus
