#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "ui/characters/pages/edge_choice.h"
#include "ui/characters/preparation/preparation_pages.h"
#include "ui/entries/entry_options.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/waiting.h"
#include "ui/storage/preferences.h"
#include "ui/wording/character/plan_words.h"

#include <QFutureWatcher>
#include <QLineEdit>
#include <QtConcurrentRun>

namespace heldenhaus {

namespace {

/// The target as dice and lists at the left, and its plan at the right, which follows each change.
class PlannerPage : public QWidget {
public:
    PlannerPage(Workspace& workspace, const Finish& finish)
        : m_library(&workspace.settings().library()),
          m_setting(m_library->find(Preferences().lastSetting()) ? Preferences().lastSetting() : defaultSettingId()),
          m_traits(new RowList(Tr::tr("Traits"), RowShape::Stepper)), m_headline(headingLabel()),
          m_lines(new RowList(Tr::tr("Plan"), RowShape::Wrapped)),
          m_open(primaryButton(Tr::tr("Open as a character"), [=, this, &workspace] {
              finish([&workspace, planned = m_plan.value().character] { workspace.addUnsaved(planned); });
          })) {

        auto* form = new Form([this](Form& fields) { build(fields); });
        connect(form, &Form::edited, this, &PlannerPage::followTarget);
        connect(&m_search, &QFutureWatcherBase::finished, this, &PlannerPage::takeResult);
        connect(m_traits, &RowList::stepped, this, &PlannerPage::step);
        m_traits->setFixedWidth(290);
        m_lines->setSelectionMode(QAbstractItemView::NoSelection);
        QLayout* dice = vbox({m_traits->makeSearchField(), growing(m_traits)});
        QLayout* result = vbox({m_headline, growing(m_lines),
                                hbox({Stretch(), button(Tr::tr("Cancel"), [finish] { finish({}); }), m_open})});
        QLabel* help = mutedLabel(Tr::tr(
            "A die that you raise is met exactly. The others rise only where an edge needs it or it saves advances."));
        setPaddedLayout(this, hbox({dice, growing(vbox({form, help, Stretch()})), growing(result)}, 16));

        followTarget();
    }

private:
    [[nodiscard]] const Setting& setting() const { return *m_library->find(m_setting); }

    template <class E> bool pick(QWidget* parent, typename E::Key& id) const {
        Rows rows;
        for (const auto& entry : setting().of<E>()) {
            rows.push_back({.id = toQString(entry->id.str()),
                            .title = localised(entry->name),
                            .detail = RuleWords(setting()).summary(entry->ref()),
                            .search = searchTextOf(*entry),
                            .isOfOtherEra = !belongsTo(*entry, setting().constants.eras)});
        }
        sortByTitle(rows);
        id = typename E::Key(pickRow(parent, term(E::kind), std::move(rows)).toStdString());
        return !id.empty();
    }

    bool pickEdge(QWidget* parent, EdgePick& edge) const {
        edge.detail.clear();
        if (!pick<Edge>(parent, edge.edge) || setting().edges.find(edge.edge)->detail != DetailKind::Trait) {
            return !edge.edge.empty();
        }
        const Edge& entry = *setting().edges.find(edge.edge);
        Options traits = traitOptions(setting());
        std::erase_if(traits, [&](const auto& option) {
            return !entry.among.empty() && !contains(entry.among, TraitId(option.first));
        });
        TraitId trait;
        const bool isChosen = editInDialog(parent, localised(entry.name),
                                           [&](Form& form) { form.entry(Tr::tr("Trait"), trait, traits); });
        edge.detail = trait.str();
        return isChosen;
    }

    bool pickHindrance(QWidget* parent, HindrancePick& hindrance) const {
        if (!pick<Hindrance>(parent, hindrance.hindrance)) {
            return false;
        }
        const Hindrance& entry = *setting().hindrances.find(hindrance.hindrance);
        hindrance.level = entry.minor ? HindranceLevel::Minor : HindranceLevel::Major;
        return !entry.minor || !entry.major || editInDialog(parent, localised(entry.name), [&](Form& form) {
            form.choice(Tr::tr("Level"), hindrance.level);
        });
    }

    void build(Form& form) {
        settingField(form, *m_library, m_setting, [this] { m_target = {}; });
        if (m_target.folk.empty()) {
            m_target.folk = setting().constants.defaultFolk;
        }
        form.entry(term(EntryKind::Folk), m_target.folk,
                   optionsInEra(setting().folks, setting().constants.eras, m_target.folk));
        form.list(
            pluralTerm(EntryKind::Edge), m_target.edges,
            [this](const EdgePick& each) { return RuleWords(setting()).edge(each.edge, each.detail); },
            [this](QWidget* parent, EdgePick& each) { return pickEdge(parent, each); });
        form.list(
            pluralTerm(EntryKind::Hindrance), m_target.hindrances,
            [this](const HindrancePick& each) {
                return RuleWords(setting()).hindrance(each.hindrance, each.level, each.detail);
            },
            [this](QWidget* parent, HindrancePick& each) { return pickHindrance(parent, each); });
    }

    void step(const QString& id, int direction) {
        const TraitId trait(id.toStdString());
        const Die start = m_start.die(trait);
        const int level = m_target.dice.try_emplace(trait, start).first->second.level + direction;
        if (level > start.level) {
            m_target.dice[trait] = {.level = std::min(level, setting().constants.highestUsualDie.level),
                                    .flat = start.flat};
        } else {
            m_target.dice.erase(trait);
        }
        followTarget();
    }

    void showTraits() {
        const PlanOutcome blank = plan({.folk = m_target.folk, .hindrances = m_target.hindrances}, setting());
        Character start = blank ? blank->character : newCharacter(setting());
        start.creation.choices.clear();
        start.creation.steps.clear();
        m_start = evaluate(start);
        Rows attributes;
        Rows skills;
        for (const TraitLine& trait : m_start.traits) {
            const auto wanted = m_target.dice.find(trait.id);
            const bool isGiven = wanted != m_target.dice.end();
            const Die die = isGiven ? wanted->second : trait.die;
            const Described& entry = *setting().find(refTo(trait.id));
            (trait.isAttribute() ? attributes : skills)
                .push_back({.id = toQString(trait.id.str()),
                            .title = localised(entry.name),
                            .detail = isGiven ? Tr::tr("exactly") : Tr::tr("as needed"),
                            .detailTone = isGiven ? Tone::Accent : Tone::Muted,
                            .stepper = Stepper{.die = die,
                                               .modifier = modifierText(die.modifier()),
                                               .canLower = isGiven,
                                               .canRaise = die.level < setting().constants.highestUsualDie.level},
                            .search = searchTextOf({.name = entry.name})});
        }
        sortByTitle(skills);
        std::ranges::move(skills, std::back_inserter(attributes));
        m_traits->setRows(std::move(attributes));
    }

    /// A quick search comes first, and a long one if that proves nothing. Both run on another thread.
    void followTarget() {
        showTraits();
        m_open->setEnabled(false);
        search(quickSearch);
    }

    void search(PlanTime limit) {
        m_limit = limit;
        m_search.setFuture(QtConcurrent::run(
            [target = m_target, rules = m_library->find(m_setting), limit] { return plan(target, *rules, limit); }));
    }

    void takeResult() {
        m_plan = m_search.result();
        showPlan();
        if (m_plan && !m_plan->isProvenBest && m_limit == quickSearch) {
            search(usualPlanTime);
        }
    }

    void showPlan() {
        m_headline->setText(m_plan ? planHeadline(*m_plan) : obstacleText(m_plan.error(), RuleWords(setting())));
        Rows rows;
        for (const QString& line : m_plan ? planLines(*m_plan, setting()) : QStringList()) {
            rows.push_back({.id = indexId(rows.size()), .detail = line, .detailTone = Tone::Normal});
        }
        m_lines->setRows(std::move(rows));
        m_open->setEnabled(m_plan.has_value());
    }

    static constexpr PlanTime quickSearch{150};

    const SettingLibrary* m_library;
    SettingId m_setting;
    PlanTarget m_target;
    /// The dice before any purchase.
    Sheet m_start;
    PlanOutcome m_plan;
    QFutureWatcher<PlanOutcome> m_search;
    PlanTime m_limit = quickSearch;
    RowList* m_traits;
    QLabel* m_headline;
    RowList* m_lines;
    QPushButton* m_open;
};

} // namespace

QWidget* makePlannerPage(Workspace& workspace, const Finish& finish) { return new PlannerPage(workspace, finish); }

} // namespace heldenhaus
