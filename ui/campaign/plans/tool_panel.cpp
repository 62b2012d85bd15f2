#include "ui/campaign/plans/tool_panel.h"

#include "core/bundled/bundled.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/output/maps/symbol_drawing.h"
#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPainter>

namespace heldenhaus {
namespace {

const std::array<Opening, 5> doorChoices{{{OpeningKind::Door},
                                          {.kind = OpeningKind::Door, .isLocked = true},
                                          {OpeningKind::DoubleDoor},
                                          {OpeningKind::Arch},
                                          {OpeningKind::SecretDoor}}};

QIcon iconOf(const Symbol& symbol, qreal pixelRatio) {
    constexpr int side = 44;
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(QColor(0xF5F0E4));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = metresToRect({0, 0, symbol.size.width, symbol.size.height});
    const qreal scale = (side - 2) / std::max({box.width(), box.height(), 0.6});
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(scale, scale);
    painter.translate(-box.center());
    paintSymbol(painter, symbol, MapStyle::Colour);
    return picture;
}

Rows rowsOf(const QStringList& titles) {
    Rows rows;
    for (const QString& title : titles) {
        rows.push_back({.id = indexId(rows.size()), .title = title});
    }
    return rows;
}

} // namespace

std::vector<std::pair<std::string, QString>> spaceTypeOptions(const HouseholdRules& rules) {
    std::map<std::string, QString> names;
    for (const auto& type : builtInPlanStock().types) {
        names[type->id.str()] = localised(type->name);
    }
    for (const auto& type : rules.rooms) {
        names[type->id.str()] = localised(type->name);
    }
    std::vector<std::pair<std::string, QString>> options(names.begin(), names.end());
    std::ranges::sort(options, sortsBefore, [](const auto& each) { return each.second; });
    for (const Fabric first : {Fabric::Corridor, Fabric::Room}) {
        std::ranges::stable_partition(options, [&](const auto& each) { return each.first == keyOf(first); });
    }
    return options;
}

ToolPanel::ToolPanel(PlanCanvas& canvas)
    : m_canvas(&canvas), m_key(new RowList(Tr::tr("Key", "of a map"), RowShape::Wrapped)),
      m_choices(new RowList(Tr::tr("What to draw"), RowShape::Wrapped)), m_search(m_choices->makeSearchField()) {
    m_key->setPlaceholder(Tr::tr("Nothing is on this floor yet. Take “Space” and drag a rectangle."));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    addWidget(m_key);
    auto* choices = new QWidget;
    setPaddedLayout(choices, vbox({m_search, growing(m_choices)}, 4), 0);
    addWidget(choices);
    connect(m_key, &RowList::currentIdChanged, this, &ToolPanel::takeKeyRow);
    connect(m_key, &RowList::chosen, &canvas, &PlanCanvas::editAsked);
    connect(m_key, &RowList::removalAsked, &canvas, &PlanCanvas::remove);
    connect(m_choices, &RowList::currentIdChanged, this, &ToolPanel::takeChoice);
    connect(m_choices, &RowList::chosen, &canvas, qOverload<>(&QWidget::setFocus));
}

void ToolPanel::refresh(const HouseholdRules& rules) {
    const PlanTool tool = m_canvas->toolbox().tool;
    if (tool == PlanTool::Furniture) {
        m_furniture = m_furniture != nullptr ? m_furniture : makeFurniturePage();
        setCurrentWidget(m_furniture);
    } else if (tool == PlanTool::Select || tool == PlanTool::Window || tool == PlanTool::Paste) {
        setCurrentWidget(m_key);
        showKey();
    } else {
        setCurrentWidget(m_choices->parentWidget());
        showChoices(rules);
    }
}

void ToolPanel::showKey() {
    const ShownPlan& shown = m_canvas->shown();
    Rows rows;
    for (const PlanFinding& finding : findingsOf(*shown.plan)) {
        const Space* space = shown.plan->find(finding.space);
        rows.push_back({.id = u' ' + indexId(rows.size()),
                        .title = floorName(finding.floor),
                        .detail = planFindingText(finding, space != nullptr ? number(shown.of(*space).number) + u' ' +
                                                                                  shown.of(*space).name
                                                                            : QString()),
                        .icon = Icon::Warning,
                        .iconTone = Tone::Warning});
    }
    const Space* selected = m_canvas->selectedSpace();
    for (const Space* space : shown.keyOf(m_canvas->floor())) {
        const ShownSpace& words = shown.of(*space);
        const QString state = joined({textIf(space->isHidden, Tr::tr("hidden", "a room")),
                                      textIf(space->isPinned, Tr::tr("pinned")), words.state});
        rows.push_back({.id = toQString(space->id.str()),
                        .title = number(words.number) + "  " + words.name,
                        .detail = space != selected
                                      ? state
                                      : joined({state, words.readAloud,
                                                textIf(!words.note.isEmpty(), Tr::tr("Note:") + u' ' + words.note)},
                                               "\n")});
    }
    m_key->setRows(std::move(rows));
    if (selected == nullptr || !m_key->selectId(toQString(selected->id.str()))) {
        if (!m_key->currentId().startsWith(u' ')) {
            m_key->clearSelection();
        }
    }
}

void ToolPanel::takeKeyRow() {
    const QString id = m_key->currentId();
    const Space* selected = m_canvas->selectedSpace();
    if (id.startsWith(u' ')) {
        const std::vector<PlanFinding> findings = findingsOf(*m_canvas->shown().plan);
        if (const auto index = indexIn(id.mid(1)); index && *index < findings.size() && m_key->hasFocus()) {
            m_canvas->goTo(findings[*index].floor, findings[*index].at);
        }
    } else if (!id.isEmpty() && (selected == nullptr || toQString(selected->id.str()) != id)) {
        m_canvas->goTo(SpaceId(id.toStdString()));
    }
}

void ToolPanel::showChoices(const HouseholdRules& rules) {
    const Toolbox& box = m_canvas->toolbox();
    // A search has done its work once the user is drawing.
    if (std::exchange(m_listed, box.tool) == box.tool && (box.tool != PlanTool::Door || m_choices->hasFocus()) &&
        (!m_canvas->hasFocus() || m_search->text().isEmpty())) {
        return;
    }
    m_search->clear();
    Rows rows;
    QString current = indexId(0);
    if (box.tool == PlanTool::Space) {
        for (const auto& [id, name] : spaceTypeOptions(rules)) {
            const QString tag = textIf(builtInPlanStock().typeOf(SpaceTypeId(id)).isHidden, Tr::tr("secret", "a room"));
            rows.push_back({.id = toQString(id),
                            .title = name,
                            .tag = tag,
                            .search = SearchText((name + u' ' + tag).toStdString())});
        }
        current = toQString(box.type.str());
    } else if (box.tool == PlanTool::Door) {
        for (const Opening& each : doorChoices) {
            current = each == box.door ? indexId(rows.size()) : current;
            rows.push_back(
                {.id = indexId(rows.size()), .title = each.isLocked ? Tr::tr("Locked door") : term(each.kind)});
        }
    } else {
        const bool paints = box.tool == PlanTool::Paint;
        rows = rowsOf(paints ? QStringList{Tr::tr("Add squares"), Tr::tr("Take squares away")}
                             : QStringList{Tr::tr("Stairs up"), Tr::tr("Stairs down")});
        const bool isSecond = paints ? box.erases : box.goesDown;
        current = indexId(isSecond ? 1 : 0);
    }
    m_search->setVisible(box.tool == PlanTool::Space);
    m_choices->setRows(std::move(rows));
    m_choices->selectId(current);
}

void ToolPanel::takeChoice() {
    Toolbox& box = m_canvas->toolbox();
    const QString id = m_choices->currentId();
    if (id.isEmpty() || m_listed != box.tool) {
        return;
    }
    const std::size_t index = indexIn(id).value_or(0);
    switch (box.tool) {
    case PlanTool::Space: box.type = SpaceTypeId(id.toStdString()); break;
    case PlanTool::Door: box.door = doorChoices.at(index); break;
    case PlanTool::Paint: box.erases = index == 1; break;
    default: box.goesDown = index == 1;
    }
    m_canvas->showPreview();
}

QWidget* ToolPanel::makeFurniturePage() {
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Furniture"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({44, 44});
    list->setGridSize({88, 50 + (2 * fontMetrics().height())});
    list->setWordWrap(true);
    std::vector<const Symbol*> symbols;
    for (const auto& symbol : builtInPlanStock().symbols) {
        symbols.push_back(symbol.get());
    }
    std::ranges::stable_sort(symbols, {}, &Symbol::group);
    for (const Symbol* symbol : symbols) {
        auto* item = new QListWidgetItem(iconOf(*symbol, devicePixelRatioF()), localised(symbol->name), list);
        item->setToolTip(dotted({item->text(), term(symbol->group)}));
    }
    QLineEdit* search = searchField(list->accessibleName());
    connect(search, &QLineEdit::textChanged, list, [list, symbols](const QString& typed) {
        const std::string query = searchQuery(typed.toStdString());
        for (int row = list->count() - 1; row >= 0; --row) {
            const bool matches = SearchText(list->item(row)->toolTip().toStdString()).matches(query);
            list->setRowHidden(row, !matches);
            list->setCurrentRow(matches ? row : list->currentRow());
        }
    });
    connect(search, &QLineEdit::returnPressed, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(list, &QListWidget::activated, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(list, &QListWidget::currentRowChanged, this, [this, symbols](int row) {
        m_canvas->toolbox().symbol = row >= 0 ? symbols.at(static_cast<std::size_t>(row))->id : SymbolId();
        m_canvas->toolbox().turns = 0;
        m_canvas->showPreview();
    });
    list->setCurrentRow(0);
    auto* page = new QWidget;
    setPaddedLayout(page, vbox({search, growing(list)}, 4), 0);
    addWidget(page);
    setTabOrder(m_choices, search);
    setTabOrder(search, list);
    return page;
}

} // namespace heldenhaus
