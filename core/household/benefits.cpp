#include "core/household/benefits.h"

#include "core/household/scores.h"

#include <numeric>

namespace heldenhaus {

namespace {

void addGifts(Gifts& sum, const Gifts& gifts, int times) {
    for (const Measure measure : allOf<Measure>()) {
        sum[measure] += gifts[measure] * times;
    }
}

} // namespace

int servantsWithRoles(const House& house) {
    return std::accumulate(house.roles.values.begin(), house.roles.values.end(), 0);
}

void fitRolesToServants(House& house) {
    for (int excess = servantsWithRoles(house) - house.servants; excess > 0; --excess) {
        --*std::ranges::max_element(house.roles.values);
    }
}

Money scaled(Money amount, const House& house, const HouseholdRules& rules) {
    constexpr std::int64_t perMille = partsPerWhole<Thousandths>;
    constexpr std::int64_t largestScale = 100 * perMille;
    const Money perScale = rules.incomePerScale;
    const std::int64_t byIncome =
        perScale > Money{} ? std::min(largestScale, house.income.count * perMille / perScale.count) : 0;
    const std::int64_t scale = std::max({rules.houseTypes.find(house.type)->scale.count, byIncome, house.wealth.count});
    return whole<Money>(amount.count * scale / perMille / partsPerWhole<Money>);
}

Benefits benefitsOf(const House& house, const HouseholdRules& rules) {

    const int assigned = servantsWithRoles(house);
    Benefits benefits;
    EnumArray<StaffRole, int> free = house.roles;
    for (const Notable& notable : house.notables) {
        addGifts(benefits.fromRoles, rules.posts[notable.post].gives, 1);
        free[StaffRole::Nursery] += rules.posts[notable.post].nurses;
    }
    // Those without a role stand in anywhere, as far as the house itself can spare them.
    std::optional<int> spare;
    const auto staffs = [&](StaffRole role, int count) {
        const int own = std::min(count, free[role]);
        spare = spare ? spare
                      : std::clamp(house.servants - expectedStaff(house, rules).least, 0,
                                   std::max(0, house.servants - assigned));
        const int others = std::min(count - own, *spare);
        free[role] -= own;
        *spare -= others;
        benefits.wanted[role] += count;
        benefits.missing[role] += count - own - others;
        return own + others == count;
    };
    if (assigned > 0 && house.youngChildren > 0) {
        staffs(StaffRole::Nursery, (house.youngChildren + rules.childrenPerNurse - 1) / rules.childrenPerNurse);
        addGifts(benefits.fromRoles, rules.perMissingNurse, benefits.missing[StaffRole::Nursery]);
    }
    for (const Room& room : *house.rooms) {
        benefits.damagedRooms += room.isDamaged ? 1 : 0;
        if (room.isOriginal || !room.isUsable()) {
            continue;
        }
        const RoomType& type = *rules.rooms.find(room.type);
        benefits.upkeep += type.upkeep;
        if (type.staff == 0 || staffs(type.role, type.staff)) {
            addGifts(benefits.fromRooms, type.gives, 1);
            benefits.roomIncome += type.income;
            benefits.beds += type.beds;
            benefits.working.push_back(&room);
        }
    }
    int percent = 0;
    for (const StaffRole role : allOf<StaffRole>()) {
        if (const int useful = std::min(house.roles[role], rules.roles[role].most); useful > 0) {
            addGifts(benefits.fromRoles, rules.roles[role].gives, useful);
            percent += rules.roles[role].incomePercent * useful;
        }
    }
    benefits.roleIncome =
        whole<Money>(percentOf(house.income + benefits.roomIncome, percent).count / partsPerWhole<Money>);
    return benefits;
}

} // namespace heldenhaus
