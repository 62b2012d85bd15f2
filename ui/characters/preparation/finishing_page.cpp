#include "core/bundled/bundled.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/files/setting_file.h"
#include "ui/characters/pages/edge_choice.h"
#include "ui/characters/preparation/preparation_pages.h"
#include "ui/documents/seeds.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/waiting.h"
#include "ui/output/print/character/cards.h"
#include "ui/printing/paper_view.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/character/plan_words.h"

#include <QLabel>
#include <QPushButton>
#include <QtConcurrentRun>

namespace heldenhaus {
namespace {

void askToPlanAnew(CharacterController& controller, QWidget* parent) {
    const Setting& setting = controller.document().setting();
    const QString title = Tr::tr("Rebuild with the fewest advances");
    const QFuture<PlanOutcome> search =
        QtConcurrent::run([character = controller.character(), setting] { return planAnew(character, setting); });
    if (!awaitInWindow(parent, title, QFuture<void>(search))) {
        return;
    }
    PlanOutcome planned = search.result();
    if (!planned) {
        showFailure(parent, obstacleText(planned.error(), controller.words()));
    } else if (askToGoAhead(parent, title, planHeadline(*planned), Tr::tr("Rebuild"), planLines(*planned, setting))) {
        controller.replace(std::move(planned->character), title);
    }
}

/// What can be done for a character that is there already, beside its card.
class FinishingPage : public QWidget {
public:
    FinishingPage(CharacterDocument& document, QWidget* window, const Finish& finish)
        : m_draft(document.character()), m_setting(document.setting()),
          m_order{
              .role = likeliestRole(m_draft, m_setting), .rank = document.sheet().rank, .language = currentLanguage()},
          m_preview(new PaperView), m_fault(errorLabel()), m_story(plainLabel()),
          m_keep(primaryButton(Tr::tr("Keep it"), [=, this, &document] {
              finish([&document, window, draft = m_draft] {
                  CharacterController(document, window).replace(draft, Tr::tr("Build for me"));
              });
          })) {
        auto* form = new Form([this](Form& fields) {
            fields.entry(term(EntryKind::Role), m_order.role, roleOptions(m_setting, {m_draft.freeBuild.on}));
            fields.choice(Tr::tr("At least this rank"), m_order.rank);
            fields.remark(Tr::tr("All that you have chosen stays. What is left is spent as the role would."));
        });
        auto* aspects = new QGridLayout;
        for (int place = 0; const Aspect aspect : allOf<Aspect>()) {
            aspects->addWidget(
                button(term(aspect),
                       [this, aspect] { take(redraw(m_draft, aspect, freshOrder(), m_setting, builtInNames())); }),
                place / 3, place % 3);
            ++place;
        }
        QPushButton* spend = button(Tr::tr("Complete this character"),
                                    [this] { take(complete(m_draft, freshOrder(), m_setting, builtInNames())); });
        QPushButton* rebuild = button(Tr::tr("Rebuild with the fewest advances…"), [=, &document] {
            finish([&document, window] {
                CharacterController controller(document, window);
                askToPlanAnew(controller, window);
            });
        });
        setPaddedLayout(
            this, hbox({growing(vbox({form, hbox({spend, rebuild, Stretch()}), m_fault, m_story, Stretch(),
                                      mutedLabel(Tr::tr("Draw only this again:")), aspects,
                                      hbox({Stretch(), button(Tr::tr("Cancel"), [finish] { finish({}); }), m_keep})})),
                        growing(m_preview->scrollable())},
                       16));
        take(m_draft);
        m_keep->setEnabled(false);
    }

private:
    Order freshOrder() {
        m_order.seed = freshSeed();
        return m_order;
    }

    void take(std::expected<Character, GeneratorRefusal> drawn) {
        m_fault->setText(drawn ? QString() : refusalText(drawn.error(), m_order, m_setting));
        if (drawn) {
            m_draft = *std::move(drawn);
            m_keep->setEnabled(true);
            m_story->setText(joined({toQString(m_draft.profile[ProfileField::Looks]),
                                     toQString(m_draft.profile[ProfileField::Background])},
                                    "\n")
                                 .left(400));
            m_preview->setPages(layOutOneCard({describe(m_draft, m_setting)}));
        }
    }

    Character m_draft;
    Setting m_setting;
    Order m_order;
    PaperView* m_preview;
    QLabel* m_fault;
    QLabel* m_story;
    QPushButton* m_keep;
};

} // namespace

QWidget* makeFinishingPage(CharacterDocument& document, QWidget* parent, const Finish& finish) {
    return new FinishingPage(document, parent, finish);
}

} // namespace heldenhaus
