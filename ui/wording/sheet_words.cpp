#include "ui/wording/sheet_words.h"

#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Status status) {
    return termFrom(status, Tr::tr("Shaken"), Tr::tr("Distracted"), Tr::tr("Vulnerable"), Tr::tr("Stunned"),
                    Tr::tr("Entangled"), Tr::tr("Bound"), Tr::tr("Prone"));
}

QString effectOf(Status status, const FightRules& rules) {
    switch (status) {
    case Status::Shaken: return Tr::tr("no actions; Spirit or a Benny ends it");
    case Status::Distracted: return Tr::tr("%1 to traits, through the next turn").arg(signedNumber(rules.distracted));
    case Status::Vulnerable: return Tr::tr("foes %1, through the next turn").arg(signedNumber(rules.vulnerable));
    case Status::Stunned: return Tr::tr("down and helpless; Vigor ends it");
    case Status::Entangled: return Tr::tr("cannot move; Distracted");
    case Status::Bound: return Tr::tr("can only try to escape; Vulnerable");
    case Status::Prone: break;
    }
    return Tr::tr("Fighting and Parry %1; shots at you %2")
        .arg(signedNumber(rules.proneInMelee), signedNumber(rules.proneUnderFire));
}

QString term(Design design) { return termFrom(design, Tr::tr("Classic"), Tr::tr("Compact"), Tr::tr("Decorated")); }

QString term(Section section) {
    return termFrom(section, Tr::tr("Conditions"), pluralTerm(EntryKind::Skill), Tr::tr("Armour"),
                    pluralTerm(EntryKind::Hindrance), pluralTerm(EntryKind::Edge), Tr::tr("Special abilities"),
                    Tr::tr("Attacks"), pluralTerm(EntryKind::Power), Tr::tr("Gear"), Tr::tr("Setting rules"),
                    term(Pool::Advances), Tr::tr("About"), Tr::tr("At home"), Tr::tr("Companions"),
                    Tr::tr("At the table"));
}

QString layoutName(const SheetLayout& layout) {
    return layout.name.empty() ? term(layout.design) : toQString(layout.name);
}

} // namespace heldenhaus
