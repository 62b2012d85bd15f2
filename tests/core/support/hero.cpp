#include "tests/core/support/hero.h"

#include "core/base/algorithms.h"
#include "core/scripts/character_script.h"

#include <stdexcept>

namespace heldenhaus::tests {
namespace {

template <class List, class Describe> QString joined(const List& list, const QString& separator, Describe describe) {
    QStringList words;
    for (const auto& element : list) {
        words.append(text(describe(element)));
    }
    return words.join(separator);
}

} // namespace

Hero::Hero(Setting setting)
    : m_setting(std::move(setting)), m_character(newCharacter(m_setting)), m_sheet(evaluate(m_character)) {}

Hero::Hero(Character character, Setting setting)
    : m_setting(std::move(setting)), m_character(std::move(character)), m_sheet(evaluate(m_character)) {}

QString Hero::answer(const Step& step, Confirmed confirmed) {
    Outcome outcome = heldenhaus::apply(m_character, step, m_setting, confirmed);
    if (!outcome) {
        m_lastObjection = outcome.error();
        return text(keyOf(m_lastObjection.reason));
    }
    m_character = *std::move(outcome);
    m_sheet = evaluate(m_character);
    return "ok";
}

Hero& Hero::take(const Step& step, Where where) {
    if (const QString reason = answer(step, Confirmed::Yes); reason != "ok") {
        const QString message = "Refused: " + reason + ' ' + text(m_lastObjection.subject.id);
        QTest::qFail(qPrintable(message), where.file_name(), static_cast<int>(where.line()));
    }
    return *this;
}

Hero& Hero::folk(const std::string& id, Where where) { return take(SetFolk{FolkId(id)}, where); }

Hero& Hero::raise(const std::string& trait, int times, Where where) {
    for (int count = 0; count < times; ++count) {
        take(raising(trait), where);
    }
    return *this;
}

Hero& Hero::lower(const std::string& trait, Where where) { return take(lowering(trait), where); }

Hero& Hero::edge(const std::string& id, const std::string& detail, Where where) {
    return take(addingEdge(id, detail), where);
}

Hero& Hero::freeEdge(const std::string& id, Where where) { return take(choosingEdge(id), where); }

Hero& Hero::minor(const std::string& id, const std::string& detail, Where where) {
    return take(AddHindrance{HindranceId(id), HindranceLevel::Minor, detail}, where);
}

Hero& Hero::major(const std::string& id, const std::string& detail, Where where) {
    return take(AddHindrance{HindranceId(id), HindranceLevel::Major, detail}, where);
}

Hero& Hero::equip(const std::string& item, Where where) {
    return take(AddItem{.item = ItemId(item), .placement = Placement::Equipped}, where);
}

Hero& Hero::ability(const std::string& effects, Where where) {
    return take(scripted(R"({"do": "add_ability", "name": "Special", "effects": [)" + effects + "]}"), where);
}

Hero& Hero::freeBuild(bool on, Where where) { return take(SetFreeBuild{.on = on}, where); }

Hero& Hero::play(int advances, Where where) {
    return take(FinishCreation{}, where).take(GrantAdvances{whole<Halves>(advances)}, where);
}

const TraitLine& Hero::trait(const std::string& id) const {
    static const TraitLine missing{.die = {.level = Die::topLevel}};
    const TraitLine* line = m_sheet.trait(TraitId(id));
    return line != nullptr ? *line : missing;
}

QString Hero::die(const std::string& id) const {
    return trait(id).id.empty() ? "missing" : text(toString(trait(id).die));
}

QString Hero::running() const {
    return text(toString(Die{.level = derived().runningDie.level, .flat = derived().runningRoll.total}));
}

QString Hero::edges() const {
    return joined(m_sheet.edges, " ", [](const HeldEdge& held) { return held.edge.str(); });
}

QString Hero::hindrances() const {
    return joined(m_sheet.hindrances, " ", [](const HeldHindrance& held) {
        return held.hindrance.str() + ':' + std::string(keyOf(held.level));
    });
}

QString Hero::powers() const {
    return joined(m_sheet.powers, " ", [](const HeldPower& held) { return held.power.str(); });
}

QString Hero::attacks() const {
    return joined(m_sheet.attacks, ", ", [](const Attack& attack) {
        const std::string damage =
            attack.damage ? toString(*attack.damage, Language::English, attack.strength) : "none";
        return damage + " at " + std::to_string(attack.modifier.total);
    });
}

bool Hero::has(FindingCode code) const { return findBy(m_sheet.findings, &Finding::code, code) != nullptr; }

const Finding& Hero::finding(FindingCode code) const {
    static const Finding missing{.subject = {.id = "missing"}, .amount = -1};
    const Finding* found = findBy(m_sheet.findings, &Finding::code, code);
    return found != nullptr ? *found : missing;
}

Step raising(const std::string& trait) { return RaiseTrait{TraitId(trait)}; }
Step lowering(const std::string& trait) { return LowerTrait{TraitId(trait)}; }
Step addingEdge(const std::string& id, const std::string& detail) { return AddEdge{{EdgeId(id), detail}}; }
Step removingEdge(const std::string& id) { return RemoveEdge{{EdgeId(id)}}; }
Step removingHindrance(const std::string& id, const std::string& detail) {
    return RemoveHindrance{{HindranceId(id), detail}};
}
Step makingMinor(const std::string& id) { return RemoveHindrance{{.hindrance = HindranceId(id), .toMinor = true}}; }
Step choosingEdge(const std::string& id) { return FillSlot{{.edge = EdgePick{EdgeId(id)}}}; }
Step choosingTrait(const std::string& id) { return FillSlot{{.trait = TraitId(id)}}; }
Step choosingOption(const std::string& id) { return FillSlot{{.option = OptionId(id)}}; }
Step addingPower(const std::string& id) { return AddPower{PowerId(id)}; }

Step scripted(const std::string& json) {
    const auto script = readCharacterScript(R"({"steps": [)" + json + "]}");
    if (!script) {
        throw std::invalid_argument("unreadable step at " + script.error().place + ": " + json);
    }
    return script->steps.front().step;
}

} // namespace heldenhaus::tests
