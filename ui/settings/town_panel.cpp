#include "ui/settings/town_panel.h"

#include "core/files/campaign/town_layers.h"
#include "ui/entries/rule_forms.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/settings/calendar_table.h"
#include "ui/settings/event_page.h"
#include "ui/settings/town_forms.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/files/file_words.h"
#include "ui/wording/language.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace heldenhaus {

namespace {

template <class E>
bool editTownEntry(QWidget* parent, const QString& title, E& entry, const TownContext& context,
                   const std::function<QString()>& problem) {
    if constexpr (std::is_same_v<E, HouseEvent>) {
        return editEvent(parent, entry, context, problem);
    } else {
        return editInDialog(
            parent, title,
            [&](Form& form) {
                form.text(Tr::tr("Name"), entry.name);
                townFields(form, entry, context);
            },
            problem);
    }
}

} // namespace

template <class Visit> void TownPanel::withChosenKind(const Visit& visit) {
    switch (m_kind->currentIndex()) {
    case 0: visit([](auto& rules) -> auto& { return rules.classes; }); break;
    case 1: visit([](auto& rules) -> auto& { return rules.buildingTypes; }); break;
    case 2: visit([](auto& rules) -> auto& { return rules.enemies; }); break;
    case 3: visit([](auto& rules) -> auto& { return rules.household.houseTypes; }); break;
    case 4: visit([](auto& rules) -> auto& { return rules.household.standings; }); break;
    case 5: visit([](auto& rules) -> auto& { return rules.household.rooms; }); break;
    default: visit([](auto& rules) -> auto& { return rules.household.events; });
    }
}

template <typename Access> void TownPanel::change(const Access& entriesIn, Action action) {
    TownRules edited = *m_rules;
    auto& entries = entriesIn(edited);
    const std::string id = m_list->currentId().toStdString();
    const auto inherited = entriesIn(*m_base).share(id);
    const auto chosen = entries.share(id) ? entries.share(id) : inherited;
    if (!chosen) {
        return;
    }
    if (action == Action::Remove || action == Action::Reset) {
        if (action == Action::Reset && inherited) {
            entries.put(inherited);
        } else {
            entries.remove(id);
        }
        if (const QString problem = problemWith(edited); problem.isEmpty()) {
            commit(edited);
        } else {
            showFailure(this, problem);
        }
        return;
    }
    auto entry = *chosen;
    entry.name = action == Action::Copy ? Text() : entry.name;
    const TownContext context{&*m_rules, &m_draft->result(), &m_draft->settings().library(),
                              m_draft->result().constants.currency};
    const auto problem = [&] {
        entries = entriesIn(*m_rules);
        if (action == Action::Copy) {
            entry.id = decltype(entry.id)(freshId(entry.name.in(Language::English), [&](const std::string& other) {
                return entries.share(other) || entriesIn(*m_base).share(other);
            }));
        }
        entries.put(entry);
        return entry.name.empty() ? problemIfUnnamed(entry.name) : problemWith(edited);
    };
    if (editTownEntry(this, m_kind->currentText(), entry, context, problem)) {
        commit(edited);
        m_list->selectId(toQString(entry.id.str()));
    }
}

TownPanel::TownPanel(SettingDraft& draft)
    : m_draft(&draft), m_base(draft.settings().library().rulesOf(draft.source().extends).town),
      m_kind(comboBox(Tr::tr("Kind"), {Tr::tr("Classes"), Tr::tr("Buildings"), Tr::tr("Foes"), Tr::tr("Kinds of house"),
                                       Tr::tr("Standings"), Tr::tr("Rooms and land"), Tr::tr("Events to decide")})),
      m_list(new RowList(Tr::tr("Entries"), RowShape::Wrapped)), m_problem(errorLabel()) {
    const auto doing = [this](const QString& text, Action action) {
        return button(text,
                      [this, action] { withChosenKind([&](const auto& entriesIn) { change(entriesIn, action); }); });
    };
    QPushButton* edit = doing(Tr::tr("Edit…"), Action::Edit);
    m_controls = {doing(Tr::tr("New, like this one…"), Action::Copy), edit, doing(Tr::tr("Remove"), Action::Remove),
                  doing(Tr::tr("Reset"), Action::Reset), button(Tr::tr("Calendar…"), [this] { editCalendar(); })};
    setPaddedLayout(
        this,
        vbox(
            {hbox({m_kind, growing(m_list->makeSearchField()), m_controls[4]}), m_problem, growing(m_list),
             hbox({m_controls[0], m_controls[1], m_controls[2], m_controls[3], Stretch()}, 6),
             mutedLabel(Tr::tr(
                 "A campaign is offered these changes once the setting is saved, and keeps whatever it still uses."))}),
        8);
    connect(m_list, &RowList::chosen, edit, &QPushButton::click);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &TownPanel::refresh);
    connect(m_draft, &Document::changed, this, &TownPanel::refresh);
    refresh();
}

void TownPanel::refresh() {
    const auto rules = townRulesOf(m_draft->source(), m_draft->settings().library());
    m_rules = rules.value_or(m_base);
    // Editing would replace what cannot be read, and so lose it.
    m_problem->setText(rules ? QString() : readErrorText(m_draft->path(), rules.error()));
    m_problem->setHidden(rules.has_value());
    enableAll(m_controls, rules.has_value());
    Rows rows;
    withChosenKind([&](const auto& entriesIn) {
        const auto add = [&](const auto& entry, const QString& tag, Tone tone) {
            rows.push_back({.id = toQString(entry.id.str()),
                            .title = localised(entry.name),
                            .tag = tag,
                            .titleTone = tone,
                            .search = SearchText(entry.name.en + ' ' + entry.name.de)});
        };
        for (const auto& entry : entriesIn(*m_rules)) {
            const auto* inherited = entriesIn(*m_base).find(entry->id);
            const bool isOwn = inherited == nullptr || *inherited != *entry;
            add(*entry, isOwn ? Tr::tr("own") : QString(), isOwn ? Tone::Accent : Tone::Normal);
        }
        for (const auto& entry : entriesIn(*m_base)) {
            if (entriesIn(*m_rules).find(entry->id) == nullptr) {
                add(*entry, Tr::tr("removed"), Tone::Muted);
            }
        }
    });
    sortByTitle(rows);
    m_list->setRows(std::move(rows));
    m_list->selectFirstIfNone();
}

void TownPanel::editCalendar() {
    TownRules edited = *m_rules;
    if (askForCalendar(this, Tr::tr("Calendar"), m_rules->calendar, nullptr, [&](const Calendar& typed) {
            edited.calendar = typed;
            return problemWith(edited);
        })) {
        commit(edited);
    }
}

QString TownPanel::problemWith(const TownRules& edited) const {
    const auto rules = townRulesOf({.extends = m_draft->source().extends, .town = townLayersBetween(*m_base, edited)},
                                   m_draft->settings().library());
    return rules ? QString() : readErrorText(m_draft->title(), rules.error());
}

void TownPanel::commit(const TownRules& edited) {
    m_draft->edit([&](SettingSource& source) { source.town = townLayersBetween(*m_base, edited); });
}

} // namespace heldenhaus
