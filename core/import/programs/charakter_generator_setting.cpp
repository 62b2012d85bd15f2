#include "core/base/algorithms.h"
#include "core/import/programs/charakter_generator_parts.h"
#include "core/import/programs/readers.h"
#include "core/import/requirement_text.h"
#include "core/setting/references.h"

namespace heldenhaus::json {

namespace {

int totalOf(Stat stat, const Effects& effects) {
    int total = 0;
    for (const Effect& effect : effects) {
        const auto* bonus = std::get_if<StatBonus>(&effect.what);
        total += bonus != nullptr && bonus->stat == stat ? bonus->amount : 0;
    }
    return total;
}

void changeTotal(Stat stat, int by, Effects& effects) {
    if (by != 0) {
        const int total = totalOf(stat, effects) + by;
        std::erase_if(effects, [&](const Effect& effect) { return totalOf(stat, {effect}) != 0; });
        addStatBonus(effects, stat, total);
    }
}

class GeneratorSettingReader {
public:
    GeneratorSettingReader(Loose file, const Setting& base)
        : m_file(file), m_base(&base), m_whole(base), m_names(m_whole) {}

    ImportedSetting read(const std::string& fallbackName) && {
        // Every entry has its name before any refers to another.
        forEachActive(m_file["fertigkeiten_daten"].exists() ? "fertigkeiten_daten" : "fertigkeiten",
                      [this](const std::string& key, Loose entry) { readSkill(key, entry); });
        forEachActive("handicaps", [this](const std::string& key, Loose entry) { readHindrance(key, entry); });
        forEachActive("maechte", [this](const std::string& key, Loose entry) { readPower(key, entry); });
        forEachActive("ausruestung", [this](const std::string& key, Loose entry) { readItem(key, entry); });
        forEachActive("voelker", [this](const std::string& key, Loose entry) {
            m_whole.folks.put(entryFor<Folk>(key, entry["name"].name(), {}));
        });
        forEachActive("talente", [this](const std::string& key, Loose entry) { readEdge(key, entry); });
        forEachActive("talente", [this](const std::string& key, Loose entry) { linkEdge(key, entry); });
        forEachActive("voelker", [this](const std::string& key, Loose entry) {
            Folk folk = *m_names.find<Folk>(key);
            readGeneratorFolk(entry, folk, m_names, m_notes, m_file["handicaps"]);
            giveIds(folk.abilities);
            m_whole.folks.put(std::move(folk));
        });
        for (const std::string_view key :
             {"krafte", "superkraefte", "kraftsets", "machtstufen", "cyberware_nebenwirkungen"}) {
            if (!m_file[key].members().empty()) {
                noteDangling(std::string(key), m_file["name"].name());
            }
        }
        if (lowerCase(m_file["name"].name()).contains("pathfinder")) {
            noteDangling("Freies Klassentalent", m_file["name"].name());
        }
        return {.source = asSource(fallbackName), .notes = std::move(m_notes)};
    }

private:
    void noteDangling(const std::string& name, const std::string& holder) {
        m_notes.push_back({.remark = Remark::DanglingName, .subject = name, .other = holder});
    }

    template <class Read> void forEachActive(std::string_view catalogue, const Read& readOne) {
        for (const auto& [key, entry] : m_file[catalogue].members()) {
            if (entry["aktiv"].flag(true) && !nameKey(key).empty()) {
                readOne(oneLine(key), entry);
            }
        }
    }

    /// Ours of that key or name, with its effects and translation, or else a new one.
    template <class E> E entryFor(const std::string& key, const std::string& name, const std::string& text) {
        const E* known = m_names.find<E>(key);
        E entry = known != nullptr ? *known : E();
        if (known == nullptr) {
            entry.name = sameInBoth(name.empty() ? key : name);
            entry.id = typename E::Key(
                freshId(key, [&](const std::string& id) { return m_whole.find({E::kind, id}) != nullptr; }));
            entry.aliases = nameKey(key) != nameKey(entry.name.de) ? std::vector{key} : std::vector<std::string>();
            m_names.add(E::kind, key, entry.id.str());
        }
        if (!text.empty()) {
            entry.summary.de = text;
        }
        if (entry.summary.en.empty()) {
            entry.summary.en = entry.summary.de;
        }
        m_listed.insert(entry.ref());
        return entry;
    }

    void readSkill(const std::string& key, Loose entry) {
        const std::vector<Loose> listed = entry["original"].orElse(entry["attribut"]).orElse(entry).list();
        const std::string linked = listed.empty() ? "" : listed.front().name();
        const Attribute* attribute = m_names.attributeLike(linked);
        if (attribute == nullptr) {
            noteDangling(linked, key);
            return;
        }
        auto skill = entryFor<Skill>(key, {}, {});
        skill.attribute = attribute->id;
        m_whole.skills.put(std::move(skill));
    }

    void readHindrance(const std::string& key, Loose entry) {
        const ForeignEntry read = generatorHindrance(key, entry);
        if (nameKey(read.name).empty()) {
            return;
        }
        auto hindrance = entryFor<Hindrance>(read.name, {}, {});
        std::optional<HindranceForm>& slot = read.level == HindranceLevel::Major ? hindrance.major : hindrance.minor;
        HindranceForm form = slot.value_or(
            HindranceForm{.summary = sameInBoth(read.text),
                          .effects = read.effects.empty() ? effectsNamedBy(read.name, {}) : read.effects});
        form.summary = {.en = form.summary.en.empty() ? hindrance.summary.en : form.summary.en,
                        .de = read.text.empty() ? form.summary.de : read.text};
        slot = form;
        m_whole.hindrances.put(std::move(hindrance));
    }

    void readPower(const std::string& key, Loose entry) {
        const ForeignEntry read = generatorEntry(key, entry);
        auto power = entryFor<Power>(key, entry["name"].name(), read.text);
        power.rank = read.rank;
        // Their files hold a stand-in for a varying cost, and often the duration in the range.
        if (!power.costVaries) {
            power.cost = std::abs(read.cost);
        }
        if (power.range.empty()) {
            power.range = sameInBoth(read.range);
        }
        if (power.duration.empty()) {
            power.duration = sameInBoth(read.duration);
        }
        m_whole.powers.put(std::move(power));
    }

    void readItem(const std::string& key, Loose entry) {
        const ForeignItem read = generatorItem(key, entry);
        m_whole.items.put(overlaid(entryFor<Item>(key, read.name, read.text), read, m_names));
    }

    static EdgeCategory categoryNamed(const std::string& name, EdgeCategory usual) {
        constexpr std::array german =
            keys("hintergrund", "kampf", "anfuehr", "macht", "expert", "sozial", "uebernat", "legend");
        const auto* found =
            findIf(german, [key = nameKey(name)](std::string_view start) { return key.starts_with(start); });
        return found != nullptr ? static_cast<EdgeCategory>(found - german.data()) : usual;
    }

    void readEdge(const std::string& key, Loose entry) {
        const ForeignEntry read = generatorEntry(key, entry);
        const bool isNew = m_names.find<Edge>(key) == nullptr;
        auto edge = entryFor<Edge>(key, entry["name"].name(), read.text);
        edge.rank = read.rank;
        if (isNew) {
            edge.category = categoryNamed(entry["kategorie"].name(), EdgeCategory::Professional);
            edge.effects = read.effects;
            edge.repeat = namesArcaneBackground(key) ? Repeat::Never : Repeat::Freely;
        }
        // A setting may give a known edge numbers of its own.
        for (const Stat stat : {Stat::PowerSlots, Stat::PowerPoints}) {
            if (const int theirs = totalOf(stat, read.effects); theirs != 0) {
                changeTotal(stat, theirs - totalOf(stat, edge.effects), edge.effects);
            }
        }
        if (isAnyOf(key, {"behaende", "flink"}) && m_file.at("talente.Behände").exists()) {
            for (Effect& effect : edge.effects) {
                effect.group = totalOf(Stat::Pace, {effect}) != 0 ? "quick-feet" : effect.group;
            }
        }
        if (isAnyOf(key, {"zauberbuecher"})) {
            noteDangling("+1 je Neue Mächte", key);
        }
        if (isNew && namesArcaneBackground(key)) {
            edge.arcaneSkill = m_names.trait(read.arcaneSkill);
            if (edge.arcaneSkill.empty()) {
                edge.arcaneSkill = m_names.trait("Zaubern");
                m_notes.push_back({.remark = Remark::ReadAs, .subject = key, .other = key + ": Zaubern"});
            }
        }
        m_whole.edges.put(std::move(edge));
    }

    std::optional<Requirement> requirementOf(Loose written) const {
        std::string text = written.name();
        for (const Loose option : written["oder"].list()) {
            appendPart(text, option.name(), " oder ");
        }
        return readRequirement(text, m_names);
    }

    void linkEdge(const std::string& key, Loose entry) {
        Edge edge = *m_names.find<Edge>(key);
        // Ours can ask for the same weapon or trait as another edge, which theirs cannot say.
        const bool keepsOurs = edge.detail != DetailKind::None;
        Requirements requirements =
            isAnyOf(entry["rang"].name(), {"wc"}) ? Requirements{{.what = NeedsWildCard{}}} : Requirements();
        for (const Loose written : keepsOurs ? Loose().list() : entry["voraussetzungen"].list()) {
            const std::optional<Requirement> requirement = requirementOf(written);
            if (const auto* rank = requirement ? std::get_if<NeedsRank>(&requirement->what) : nullptr) {
                edge.rank = std::max(edge.rank, rank->rank);
            } else if (requirement && *requirement != Requirement{.what = NeedsEdge{edge.id}}) {
                requirements.push_back(*requirement);
            } else {
                addLine(edge.summary.de, "Voraussetzung", written.name());
                addLine(edge.summary.en, "Requires", written.name());
                noteDangling(written.name(), key);
            }
        }
        if (!keepsOurs) {
            edge.requirements = requirements;
        }
        std::vector<std::string> dangling;
        for (Effect& effect : generatorGrants(entry, m_names, dangling, m_file["handicaps"])) {
            // Its own numbers already hold those of the edges that it brings, and its powers fill its slots.
            if (const auto* grant = std::get_if<GrantEdge>(&effect.what)) {
                for (const Stat stat : {Stat::PowerSlots, Stat::PowerPoints}) {
                    changeTotal(
                        stat,
                        -std::min(totalOf(stat, edge.effects), totalOf(stat, m_whole.edges.find(grant->edge)->effects)),
                        edge.effects);
                }
            } else if (std::holds_alternative<GrantPower>(effect.what) && totalOf(Stat::PowerSlots, edge.effects) > 0) {
                changeTotal(Stat::PowerSlots, -1, edge.effects);
            }
            edge.effects.push_back(std::move(effect));
        }
        for (const auto& [name, steps] : entry.at("effekt.attribut_bonus").members()) {
            if (const TraitId trait = m_names.trait(name); !trait.empty() && m_base->edges.find(edge.id) == nullptr) {
                edge.effects.push_back(
                    {.what = TraitBonus{TraitChange::DieSteps, trait,
                                        std::clamp(steps.whole().value_or(1), -Die::topLevel, Die::topLevel)}});
            }
        }
        for (const std::string& name : dangling) {
            noteDangling(name, key);
        }
        m_whole.edges.put(std::move(edge));
    }

    /// What the file lists, and all that this or the constants refer to.
    [[nodiscard]] std::set<EntryRef> entriesInUse() const {
        const Constants& constants = m_whole.constants;
        References pending(m_listed.begin(), m_listed.end());
        pending.insert(pending.end(),
                       {refTo(constants.defaultFolk), refTo(constants.parrySkill), refTo(constants.innateBackground)});
        std::set<EntryRef> used;
        while (!pending.empty()) {
            const EntryRef ref = pending.back();
            pending.pop_back();
            forEntryType(ref.kind, [&]<class E>() {
                if (const auto entry = m_whole.of<E>().share(ref.id); entry && used.insert(ref).second) {
                    std::ranges::move(referencesOf(*entry), std::back_inserter(pending));
                }
            });
        }
        return used;
    }

    SettingSource asSource(const std::string& fallbackName) {
        SettingSource source{.extends = m_base->id};
        Setting& own = source.own;
        own.name = sameInBoth(m_file["name"].name().empty() ? fallbackName : m_file["name"].name());
        own.id = SettingId("cg-" + freshId(own.name.de, [](const std::string&) { return false; }));
        own.summary = sameInBoth(m_file["description"].orElse(m_file["beschreibung"]).text());
        if (const auto money = m_file["startgeld"].amount<Money>()) {
            own.constants.startingMoney = *money;
            source.givenConstants.insert("starting_money");
        }
        if (own.constants.currency = m_file["waehrung"].name(); !own.constants.currency.empty()) {
            source.givenConstants.insert("currency");
        }
        const std::set<EntryRef> used = entriesInUse();
        forEachEntryType([&]<class E>() {
            const bool isListedKind =
                std::ranges::any_of(m_listed, [](const EntryRef& ref) { return ref.kind == E::kind; });
            for (const auto& entry : m_whole.of<E>()) {
                if (m_listed.contains(entry->ref())) {
                    own.of<E>().put(entry);
                } else if (isListedKind && !used.contains(entry->ref())) {
                    source.hidden.push_back(entry->ref());
                }
            }
        });
        return source;
    }

    Loose m_file;
    const Setting* m_base;
    /// The base with the file's entries laid over it.
    Setting m_whole;
    NameIndex m_names;
    std::set<EntryRef> m_listed;
    ImportNotes m_notes;
};

} // namespace

ImportedSetting readGeneratorSetting(Loose file, const Setting& base, const std::string& fallbackName) {
    return GeneratorSettingReader(file, base).read(fallbackName);
}

} // namespace heldenhaus::json
