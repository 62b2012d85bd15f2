#include "ui/wording/character/sheet_words.h"

#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Status status) {
    using enum Status;
    return termFrom(status, is<Shaken>(Tr::tr("Shaken")), is<Distracted>(Tr::tr("Distracted")),
                    is<Vulnerable>(Tr::tr("Vulnerable")), is<Stunned>(Tr::tr("Stunned")),
                    is<Entangled>(Tr::tr("Entangled")), is<Bound>(Tr::tr("Bound")), is<Prone>(Tr::tr("Prone")));
}

QString effectOf(Status status, const FightRules& rules) {
    switch (status) {
    case Status::Shaken: return Tr::tr("no actions; Spirit or a Benny ends it");
    case Status::Distracted: return Tr::tr("%1 to traits, through the next turn").arg(signedNumber(rules.distracted));
    case Status::Vulnerable: return Tr::tr("foes %1, through the next turn").arg(signedNumber(rules.vulnerable));
    case Status::Stunned: return Tr::tr("down and helpless; Vigor ends it");
    case Status::Entangled:
        return rules.entangledIsVulnerable ? Tr::tr("cannot move; Vulnerable") : Tr::tr("cannot move; Distracted");
    case Status::Bound: return Tr::tr("can only try to escape; Vulnerable");
    case Status::Prone: break;
    }
    return Tr::tr("Fighting and Parry %1; shots at you %2")
        .arg(signedNumber(rules.proneInMelee), signedNumber(rules.proneUnderFire));
}

QString term(Design design) {
    return termFrom(design, is<Design::Classic>(Tr::tr("Classic")), is<Design::Compact>(Tr::tr("Compact")),
                    is<Design::Decorated>(Tr::tr("Decorated")), is<Design::Fantasy>(Tr::tr("Fantasy")),
                    is<Design::Frontier>(Tr::tr("Wild West")), is<Design::Present>(Tr::tr("Present day")),
                    is<Design::Future>(Tr::tr("Far future")));
}

QString term(Section section) {
    using enum Section;
    return termFrom(section, is<Conditions>(Tr::tr("Conditions")), is<Skills>(pluralTerm(EntryKind::Skill)),
                    is<Armor>(Tr::tr("Armor")), is<Hindrances>(pluralTerm(EntryKind::Hindrance)),
                    is<Edges>(pluralTerm(EntryKind::Edge)), is<Abilities>(Tr::tr("Special abilities")),
                    is<Attacks>(Tr::tr("Attacks")), is<Powers>(pluralTerm(EntryKind::Power)), is<Gear>(Tr::tr("Gear")),
                    is<SettingRules>(Tr::tr("Setting rules")), is<Advances>(term(Pool::Advances)),
                    is<About>(Tr::tr("About")), is<Home>(Tr::tr("At home")), is<Companions>(Tr::tr("Companions")),
                    is<Lines>(Tr::tr("At the table")));
}

QString layoutName(const SheetLayout& layout) {
    return layout.name.empty() ? term(layout.design) : toQString(layout.name);
}

} // namespace heldenhaus
