#include "ui/documents/character_controller.h"

#include "core/files/file_limits.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/character/step_words.h"

#include <QCheckBox>
#include <QMessageBox>

namespace heldenhaus {
namespace {

std::optional<int> mergeKeyOf(const Step& step) {
    if (std::holds_alternative<SetTags>(step)) {
        return static_cast<int>(enumCount<ProfileField>);
    }
    if (const auto* put = std::get_if<PutCompanion>(&step); put != nullptr && put->index) {
        return static_cast<int>(enumCount<ProfileField> + 1 + *put->index);
    }
    const auto* typing = std::get_if<SetProfile>(&step);
    return typing != nullptr && typing->texts.size() == 1
               ? std::optional(static_cast<int>(typing->texts.begin()->first))
               : std::nullopt;
}

} // namespace

CharacterController::CharacterController(CharacterDocument& document, QWidget* dialogParent)
    : QObject(dialogParent), m_document(&document), m_dialogParent(dialogParent) {}

Setting CharacterController::allRules() const { return extended(m_document->setting(), {.own = character().rules}); }

Outcome CharacterController::askAndApply(const Step& step, const Objection& question) {
    const auto [title, yes] = wordsFor(question.question());
    QMessageBox box(QMessageBox::NoIcon, title, words().objection(question), QMessageBox::Ok | QMessageBox::Cancel,
                    m_dialogParent);
    styleMessageBox(box, Severity::Info);
    box.button(QMessageBox::Ok)->setText(yes);
    box.setDefaultButton(QMessageBox::Ok);
    if (question.reason == Reason::DoubleCost) {
        box.setCheckBox(new QCheckBox(Tr::tr("Do not ask again for this character")));
    }
    if (box.exec() != QMessageBox::Ok) {
        return std::unexpected(question);
    }
    Outcome outcome = apply(character(), step, m_document->setting(), Confirmed::Yes);
    const bool stopsAsking = outcome && box.checkBox() != nullptr && box.checkBox()->isChecked();
    return stopsAsking ? apply(*outcome, AskDoubleCost{false}, m_document->setting()) : outcome;
}

bool CharacterController::perform(const Step& step) {
    Outcome outcome = apply(character(), step, m_document->setting());
    if (!outcome && outcome.error().isQuestion()) {
        outcome = askAndApply(step, Objection(outcome.error()));
    }
    outcome = keptSavable(character(), std::move(outcome));
    if (!outcome) {
        emit news(outcome.error().isQuestion() ? QString() : words().objection(outcome.error()));
        return false;
    }
    QString comment;
    const auto* raise = std::get_if<RaiseTrait>(&step);
    if (const TraitLine* trait = raise != nullptr ? sheet().trait(raise->trait) : nullptr;
        trait != nullptr && trait->next.returnedSkillPoints > 0) {
        comment = Tr::tr("Raising %1 returned %2 that its skills had cost extra.")
                      .arg(words().name(trait->id), pointsText(Pool::Skill, trait->next.returnedSkillPoints));
    } else if (outcome->powers.size() < character().powers.size() && !std::holds_alternative<RemovePower>(step)) {
        comment = Tr::tr("The powers left with their arcane background.");
    }
    m_document->commit(*std::move(outcome), undoTextOf(step, words()), mergeKeyOf(step));
    emit news(comment);
    return true;
}

void CharacterController::adopt(const Setting& setting) {
    const QString name = localised(setting.name);
    const QStringList changes = describeAdoption(character(), setting);
    const bool isUpdate = setting.id == character().rules.id;
    const QString question =
        isUpdate ? Tr::tr("Updating to the current “%1” changes this:") : Tr::tr("Moving to “%1” changes this:");
    if (changes.isEmpty() || askToGoAhead(m_dialogParent, Tr::tr("Setting"), question.arg(name),
                                          isUpdate ? Tr::tr("Update") : Tr::tr("Move"), changes)) {
        commit(apply(character(), AdoptSetting{}, setting, Confirmed::Yes), undoTextOf(AdoptSetting{}, words()));
    }
}

bool CharacterController::replace(Character built, const QString& undoText) {
    return commit(checked(std::move(built), m_document->setting()), undoText);
}

bool CharacterController::commit(Outcome outcome, const QString& undoText) {
    outcome = keptSavable(character(), std::move(outcome));
    if (!outcome) {
        emit news(words().objection(outcome.error()));
        return false;
    }
    m_document->commit(*std::move(outcome), undoText);
    return true;
}

} // namespace heldenhaus
