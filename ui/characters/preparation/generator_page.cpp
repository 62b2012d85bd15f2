#include "core/bundled/bundled.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/files/setting_file.h"
#include "ui/campaign/common/party_members.h"
#include "ui/characters/preparation/preparation_pages.h"
#include "ui/documents/seeds.h"
#include "ui/entries/entry_options.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/output/print/character/cards.h"
#include "ui/printing/paper_view.h"
#include "ui/storage/preferences.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/character/plan_words.h"

#include <QGridLayout>

namespace heldenhaus {

namespace {

constexpr int highestSeed = 999'999;
constexpr int usualPartySize = 4;

/// Short enough to note down.
int shortSeed() { return static_cast<int>(freshSeed() % highestSeed); }

void openAll(Workspace& workspace, const std::vector<Character>& characters) {
    for (const Character& character : characters) {
        workspace.addUnsaved(character);
    }
}

class GeneratorPage : public QWidget {
public:
    GeneratorPage(Workspace& workspace, Way way, QWidget* window, const Finish& finish)
        : m_library(&workspace.settings().library()),
          m_setting(m_library->find(Preferences().lastSetting()) ? Preferences().lastSetting() : defaultSettingId()),
          m_way(way), m_count(way == Way::Party ? usualPartySize : 1), m_preview(new PaperView), m_remark(mutedLabel()),
          m_story(plainLabel()),
          m_open(primaryButton(
              Tr::tr("Open"),
              [=, this, &workspace] { finish([&workspace, all = m_characters] { openAll(workspace, all); }); })),
          m_form(new Form([this](Form& form) { build(form); })) {
        connect(m_form, &Form::edited, this, &GeneratorPage::showResult);
        QPushButton* again = button(Tr::tr("Draw all again"), [this] {
            m_seed = shortSeed();
            m_form->rebuild();
            showResult();
        });
        auto* aspects = new QGridLayout;
        for (int place = 0; const Aspect aspect : allOf<Aspect>()) {
            aspects->addWidget(button(term(aspect), [this, aspect] { drawAgain(aspect); }), place / 3, place % 3);
            ++place;
        }
        m_open->setDefault(true);
        QPushButton* join = button(Tr::tr("Save as the party…"), [=, this, &workspace] {
            finish([&workspace, window, all = m_characters] {
                if (!all.empty() && saveAsParty(workspace, all, window)) {
                    emit workspace.partyWanted();
                } else {
                    openAll(workspace, all);
                }
            });
        });
        join->setParent(this);
        join->setVisible(way == Way::Party);
        setPaddedLayout(
            this,
            hbox({growing(vbox({m_form, m_remark, m_story, Stretch(), mutedLabel(Tr::tr("Draw only this again:")),
                                aspects, join,
                                hbox({again, Stretch(), button(Tr::tr("Cancel"), [finish] { finish({}); }), m_open})})),
                  growing(m_preview->scrollable())},
                 16));

        showResult();
    }

private:
    void build(Form& form) {
        constexpr int mostAtOnce = 24;
        settingField(form, *m_library, m_setting, [this] { m_order = {.rank = m_order.rank}; });
        const Setting& setting = *m_library->find(m_setting);
        if (m_order.folk.empty()) {
            m_order.folk = setting.constants.defaultFolk;
        }
        if (m_way == Way::Role) {
            form.entry(term(EntryKind::Role), m_order.role, roleOptions(setting, {false, true}));
        }
        form.choice(Tr::tr("Rank"), m_order.rank);
        form.entry(term(EntryKind::Folk), m_order.folk,
                   optionsInEra(setting.folks, setting.constants.eras, m_order.folk));
        form.number(Tr::tr("How many"), m_count, 1, mostAtOnce);
        form.number(Tr::tr("Seed"), m_seed, 0, highestSeed);
    }

    [[nodiscard]] Order besideOthers(const std::vector<Character>& others) const {
        Order order = m_order;
        order.others = m_way == Way::Party ? others : std::span<const Character>();
        return order;
    }

    void showResult() {
        const Setting& setting = *m_library->find(m_setting);
        const std::vector<RoleId> roles = m_way == Way::Party
                                              ? rolesForParty(setting, m_count, static_cast<std::uint64_t>(m_seed))
                                              : std::vector<RoleId>();
        const Role* role = setting.roles.find(m_order.role);
        m_remark->setText(roles.empty() && role != nullptr ? localised(role->summary)
                                                           : joinedWords(roles, [&](const RoleId& each) {
                                                                 return localised(setting.roles.find(each)->name);
                                                             }));
        m_characters.clear();
        for (int index = 0; index < m_count; ++index) {
            if (!roles.empty()) {
                m_order.role = roles[static_cast<std::size_t>(index)];
            }
            m_order.seed = seedInBatch(static_cast<std::uint64_t>(m_seed), index);
            m_order.language = currentLanguage();
            if (auto character = generate(besideOthers(m_characters), setting, builtInNames())) {
                m_characters.push_back(*std::move(character));
            } else {
                m_remark->setText(refusalText(character.error(), m_order, setting));
            }
        }
        nameAndShowCards();
    }

    void drawAgain(Aspect aspect) {
        const Setting& setting = *m_library->find(m_setting);
        m_remark->clear();
        for (Character& character : m_characters) {
            if (m_way == Way::Party) {
                m_order.role = likeliestRole(character, setting);
            }
            m_order.seed = freshSeed();
            const std::vector<Character> all = m_characters;
            if (auto drawn = redraw(character, aspect, besideOthers(all), setting, builtInNames())) {
                character = *std::move(drawn);
            } else {
                m_remark->setText(refusalText(drawn.error(), m_order, setting));
            }
        }
        nameAndShowCards();
    }

    void nameAndShowCards() {
        if (m_way == Way::Party) {
            nameApart(m_characters, currentLanguage(), *m_library->find(m_setting), builtInNames(), m_order.seed);
        }
        PaperPages cards;
        for (const Character& character : m_characters) {
            cards.push_back(layOutOneCard({describe(character, *m_library->find(m_setting))}).front());
        }
        const Profile first = m_characters.empty() ? Profile() : m_characters.front().profile;
        m_story->setText(
            joined({toQString(first[ProfileField::Looks]), toQString(first[ProfileField::Background])}, "\n"));
        m_open->setEnabled(!m_characters.empty());
        m_preview->setPages(std::move(cards));
    }

    const SettingLibrary* m_library;
    SettingId m_setting;
    Order m_order;
    Way m_way;
    int m_count;
    int m_seed = shortSeed();
    std::vector<Character> m_characters;
    PaperView* m_preview;
    QLabel* m_remark;
    QLabel* m_story;
    QPushButton* m_open;
    Form* m_form;
};

} // namespace

Options roleOptions(const Setting& setting, std::initializer_list<bool> extras) {
    const Options inEra = optionsInEra(setting.roles, setting.constants.eras);
    Options options;
    for (const bool extra : extras) {
        for (const auto& [id, name] : inEra.empty() ? optionsOf(setting.roles) : inEra) {
            if (setting.roles.find(RoleId(id))->extra == extra) {
                options.emplace_back(id, withDetail(name, extra ? Tr::tr("Extra") : QString()));
            }
        }
    }
    return options;
}

QWidget* makeGeneratorPage(Workspace& workspace, Way way, QWidget* parent, const Finish& finish) {
    return new GeneratorPage(workspace, way, parent, finish);
}

} // namespace heldenhaus
