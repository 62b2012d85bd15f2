#include "ui/characters/pages/advances_page.h"

#include "core/base/algorithms.h"
#include "ui/characters/pages/edge_choice.h"

namespace heldenhaus {
namespace {

/// A row for all that an advance can buy. Each row's id is its place in `advances`.
Rows advanceOffers(const CharacterController& controller, const Sheet& then, std::vector<Advance::What>& advances) {
    const CharacterWords words = controller.words();
    const Setting& rules = controller.character().rules;
    Rows rows;
    const auto offer = [&](Row row, Halves price, Advance::What what) {
        row.id = indexId(advances.size());
        row.tag = dotted({row.tag, pointsText(Pool::Advances, price.count)});
        rows.push_back(std::move(row));
        advances.push_back(std::move(what));
    };
    for (const TraitLine& trait : then.traits) {
        if (!trait.next.atMaximum) {
            const QString kind = term(trait.isAttribute() ? EntryKind::Attribute : EntryKind::Skill);
            offer({.title = words.name(trait.id) + u' ' + dieText(trait.die.raised()),
                   .tag = kind,
                   .detail = words.summary(refTo(trait.id)),
                   .search = searchTextOf(*rules.find(refTo(trait.id)), kind + u' ' + dieText(trait.die.raised()))},
                  trait.next.price.advances, TraitStep{trait.id});
        }
    }
    for (const HeldHindrance& held : then.hindrances) {
        const Hindrance* entry = rules.hindrances.find(held.hindrance);
        for (const bool toMinor : {false, true}) {
            if (entry != nullptr && isBought(held.from) &&
                (!toMinor || (held.level == HindranceLevel::Major && entry->minor))) {
                const QString title = (toMinor ? Tr::tr("%1 made minor") : Tr::tr("%1 removed"))
                                          .arg(withDetail(localised(entry->name), toQString(held.detail)));
                offer({.title = title,
                       .tag = term(EntryKind::Hindrance),
                       .detail = localised(entry->summaryAt(held.level)),
                       .search = searchTextOf(*entry, title + u' ' + term(EntryKind::Hindrance))},
                      priceOfRelief(rules.constants, held.level, toMinor),
                      HindranceRelief{held.hindrance, held.detail, toMinor});
            }
        }
    }
    for (const Row& row : edgeRows(controller, then.forNextEdge)) {
        offer(row, then.budgets.nextEdge.advances, EdgePick{.edge = EdgeId(row.id.toStdString())});
    }
    std::ranges::stable_sort(rows, {}, &Row::titleTone);
    return rows;
}

} // namespace

AdvancesPage::AdvancesPage(CharacterController& controller)
    : EditorPage(controller), m_status(plainLabel()),
      m_finish(primaryButton(Tr::tr("Finish creation"), [this] { perform(FinishCreation{}); })),
      m_reopen(button(Tr::tr("Reopen creation"), [this] { perform(ReopenCreation{}); })),
      m_revoke(
          iconButton(Icon::Minus, Tr::tr("Take an unspent advance back"),
                     [this] { perform(RevokeAdvances{std::min(whole<Halves>(1), sheet().budgets.advances.total)}); })),
      m_list(new RowList(term(Pool::Advances), RowShape::Wrapped)),
      m_spend(primaryButton(Tr::tr("Spend an advance…"), [this] { spend(); })),
      m_replace(button(Tr::tr("Replace…"), [this] { replace(); })),
      m_earlier(iconButton(Icon::Up, Tr::tr("Move earlier"), [this] { moveBy(-1); })),
      m_later(iconButton(Icon::Down, Tr::tr("Move later"), [this] { moveBy(1); })),
      m_remove(button(Tr::tr("Remove"), [this] { perform(RemoveAdvance{m_list->currentId().toULongLong()}); })) {
    m_list->setPlaceholder(
        Tr::tr("No advances spent yet. Once creation is finished, raising a trait or taking an edge spends one."));
    connect(m_list, &RowList::currentIdChanged, this, &AdvancesPage::enableButtons);
    connect(m_list, &RowList::chosen, m_replace, &QPushButton::click);
    connect(m_list, &RowList::removalAsked, m_remove, &QPushButton::click);
    QPushButton* grant = button(Tr::tr("Grant an advance"), [this] { perform(GrantAdvances{whole<Halves>(1)}); });
    setPaddedLayout(this, vbox({card(hbox({{m_status, 1}, m_finish, m_reopen, grant, m_revoke})),
                                {m_list, 1},
                                hbox({m_spend, {}, m_replace, m_earlier, m_later, m_remove})}));
}

Row AdvancesPage::rowFor(std::size_t index) const {
    const AdvanceLine& line = sheet().advances[index];
    QString label = words().advance(index);
    if (line.number > 0) {
        const bool isSecondHalf = index > 0 && sheet().advances[index - 1].number == line.number;
        label =
            (isSecondHalf ? QString(number(line.number).size() - 1, QChar(0x2007)) + "+ " : number(line.number) + ".") +
            QChar(0x2002) + label;
    }
    Row row{.id = indexId(index),
            .title = label,
            .tag = line.price > Halves{} ? pointsText(Pool::Advances, line.price.count) : QString()};
    if (index > 0 && line.number > 0 && line.number < sheet().advances[index - 1].number) {
        row.detail = Tr::tr("Completes the half that was left of advance %1.").arg(line.number);
    }
    if (const Finding* finding = findBy(sheet().findings, &Finding::advance, std::optional(index))) {
        row.detail = words().finding(*finding);
        row.detailTone = severityOf(finding->code) == Severity::Info ? Tone::Muted : Tone::Warning;
    }
    return row;
}

void AdvancesPage::refresh() {
    const Constants& constants = character().rules.constants;
    Rows rows;
    std::optional<Rank> heading;
    for (std::size_t index = 0; index < sheet().advances.size(); ++index) {
        // Both halves of an advance stand under the rank that the whole reaches.
        const AdvanceLine& line = sheet().advances[index];
        const bool completesNext =
            index + 1 < sheet().advances.size() && line.number > 0 && sheet().advances[index + 1].number == line.number;
        if (const Rank rank = completesNext ? sheet().advances[index + 1].rank : line.rank; rank != heading) {
            heading = rank;
            rows.push_back({.id = toQString(keyOf(rank)), .title = term(rank), .isHeading = true});
        }
        rows.push_back(rowFor(index));
    }
    m_list->setRows(std::move(rows));

    const Budgets& budgets = sheet().budgets;
    QString status = Tr::tr("%1 granted, %2 spent.")
                         .arg(pointsText(Pool::Advances, character().granted.count), halvesText(budgets.advancesSpent));
    if (character().freeBuild.on) {
        status = Tr::tr("A free build needs no advances. Its rank is set under Rules.");
    } else if (!character().creation.finished) {
        status += u' ' + Tr::tr("Finish creation to spend them.");
    } else if (sheet().rank != Rank::Legendary) {
        const auto next = static_cast<Rank>(static_cast<int>(sheet().rank) + 1);
        status += u' ' + Tr::tr("%1 begins at %2.").arg(term(next), number(constants.advancesFor(next)));
    }
    m_status->setText(status);
    m_finish->setVisible(!character().creation.finished);
    m_reopen->setVisible(character().creation.finished);
    m_revoke->setEnabled(budgets.advances.total > Halves{});
    m_spend->setEnabled(character().isInPlay() && budgets.advances.total > Halves{});
    enableButtons();
}

void AdvancesPage::enableButtons() {
    const auto index = indexIn(m_list->currentId());
    m_replace->setEnabled(index.has_value());
    m_remove->setEnabled(index.has_value());
    m_earlier->setEnabled(index && *index > 0);
    m_later->setEnabled(index && *index + 1 < character().advances.size());
}

std::optional<Advance> AdvancesPage::askForAdvance(const QString& title, std::size_t index) {
    Character earlier = beforeAdvance(character(), index);
    earlier.creation.finished = true;
    earlier.freeBuild.on = false;
    std::vector<Advance::What> offers;
    const auto picked = indexIn(pickRow(this, title, advanceOffers(controller(), evaluate(earlier), offers)));
    if (!picked) {
        return std::nullopt;
    }
    if (const auto* pick = std::get_if<EdgePick>(&offers.at(*picked))) {
        const auto detailed = askEdgeDetail(this, controller(), pick->edge);
        return detailed ? std::optional(Advance{.what = *detailed}) : std::nullopt;
    }
    return Advance{.what = offers.at(*picked)};
}

void AdvancesPage::spend() {
    if (const auto advance = askForAdvance(Tr::tr("Spend an advance"), character().advances.size())) {
        perform(std::visit(
            Overloaded{
                [](const TraitStep& step) -> Step { return RaiseTrait{step.trait}; },
                [](const EdgePick& pick) -> Step { return AddEdge{pick}; },
                [](const HindranceRelief& relief) -> Step { return RemoveHindrance{relief}; },
                [](const HindrancePick& pick) -> Step { return AddHindrance{pick.hindrance, pick.level, pick.detail}; },
            },
            advance->what));
    }
}

void AdvancesPage::replace() {
    const std::size_t index = m_list->currentId().toULongLong();
    if (const auto advance = askForAdvance(Tr::tr("Replace %1").arg(words().advance(index)), index)) {
        perform(ReplaceAdvance{.index = index, .advance = *advance});
    }
}

void AdvancesPage::moveBy(int places) {
    const qlonglong index = m_list->currentId().toLongLong();
    if (const MoveAdvance step{.index = static_cast<std::size_t>(index),
                               .to = static_cast<std::size_t>(index + places)};
        perform(step)) {
        m_list->selectId(indexId(step.to));
    }
}

void AdvancesPage::reveal(const Finding& finding) {
    if (finding.advance) {
        m_list->selectId(indexId(*finding.advance));
    }
    m_list->setFocus();
}

} // namespace heldenhaus
