#include "core/bundled/bundled.h"
#include "core/files/campaign/campaign_file.h"
#include "core/scripts/campaign_script.h"
#include "tests/core/campaign/town.h"

namespace heldenhaus::tests {

class CombatProfileTest : public QObject {
    Q_OBJECT

    static CombatProfile profileOf(const std::string& members,
                                   const std::string& unit = R"("damage": 50, "mana": 80, "spellDamage": 300)") {
        const std::string request = R"({"unit": {"hp": 600, "attackSpeed": 0.8, "armor": 30, "magicResist": 30,)"
                                    R"("critChance": 0.25, "critMultiplier": 1.4, )" +
                                    unit + (members.empty() ? "}" : "}, ") + members + "}";
        return combatProfile(readProfileRequest(request).value(), builtInTownRules().combat);
    }

    /// EHP, DPS and spell DPS, and then each bonus that is not 0.
    static QString figuresOf(const CombatProfile& profile) {
        const auto figure = [](double value) { return QString::number(value, 'g', 10); };
        QStringList figures{figure(profile.ehp), figure(profile.dps), figure(profile.spellDps)};
        for (const Bonus bonus : allOf<Bonus>()) {
            if (profile.bonuses[bonus] != 0) {
                figures << text(keyOf(bonus)) + u'=' + figure(profile.bonuses[bonus]);
            }
        }
        return figures.join(u' ');
    }

    static QStringList namesOf(const std::vector<Text>& givers) {
        QStringList names;
        for (const Text& giver : givers) {
            names << text(giver.in(Language::English));
        }
        return names;
    }

private slots:
    static void aBareUnit() {
        QCOMPARE(figuresOf(profileOf("")), "780 74 30");
        QCOMPARE(figuresOf(profileOf(R"("stars": 3, "role": "tank")")), "2527.2 114 15");
        QCOMPARE(figuresOf(profileOf(R"("role": "caster")")), "780 65 21");
    }

    static void spellsNeedManaAndAreCapped() {
        QCOMPARE(figuresOf(profileOf("", R"("damage": 50, "mana": 0, "spellDamage": 300)")), "780 44 0");
        QCOMPARE(figuresOf(profileOf("", R"("damage": 50, "mana": 10, "spellDamage": 2000)")), "780 176 132");
        QCOMPARE(figuresOf(profileOf(R"("spell_cap": 60)", R"("damage": null, "mana": 10, "spellDamage": 300)")),
                 "780 60 60");
    }

    static void itemValuesHaveTheirUnits() {
        const CombatProfile profile = profileOf(
            R"("items": [{"name": "Blade", "effects": {"AD": 0.2, "AS": 20, "CritChance": 35}},)"
            R"({"name": "Belt", "effects": {"AD": 15, "Health": 150, "Armor": 20, "BonusDamage": 0.08,)"
            R"("DamageAmp": 10}}, {"name": "Charm", "effects": {"AS": "null", "AP": null, "BurnDuration": 4}}])");
        QCOMPARE(figuresOf(profile),
                 "1050 137.29536 42.48 ad_pct=0.35 as_pct=0.2 hp_flat=150 armor=20 crit_chance=0.35 damage_amp=0.18");
        QCOMPARE(namesOf(profile.modelledItems), QStringList({"Blade", "Belt"}));
    }

    static void traitsAreReadByTheirTokens() {
        const CombatProfile profile =
            profileOf(R"("traits": [{"name": "Coven", "variables": {"TeamAP": 0.2, "MRBonus": 25,)"
                      R"("PercentHealth": 10, "DamageReduction": 15}}, {"name": "Rite", "variables":)"
                      R"({"ShieldAP": 0.5, "{1a2b3c4d}": 3, "BonusAD": null, "Adaptive": 1}}])");
        QCOMPARE(figuresOf(profile), "1081.575 80 36 ap_flat=20 hp_pct=0.1 mr=25 dr=0.15");
        QCOMPARE(namesOf(profile.recognisedTraits), QStringList{"Coven"});
    }

    static void theHighestTierReachedAppliesToTheWholeParty() {
        const Setting setting = homeSetting(
            R"("party_traits": [{"name": "Choir", "classes": ["ranger"], "tiers": [)"
            R"({"count": 4, "variables": {"team_mana": 9}}, {"count": 2, "variables": {"team_mana": 5}}]}])");
        Town town;
        town.use(&setting);
        town.recruit("Ulf").recruit("Gus", "guard");
        for (const double mana : {0, 5, 5, 9, 9}) {
            town.recruit("Wen", "ranger");
            QCOMPARE(town.profile("Ulf").bonuses[Bonus::ManaFlat], mana);
        }
        QCOMPARE(town.profile("Gus").bonuses[Bonus::ManaFlat], 0.0);
    }

    static void onlyMembersOfThePartyAreCounted() {
        Town town;
        town.recruit("Ulf").recruit("Ida", "mage");
        for (const char* name : {"Ulf", "Ida"}) {
            town.take(
                EditAdventurer{.who = AdventurerId(name), .bandTraits = std::vector{BandTraitId("Sworn Companions")}});
        }
        QCOMPARE(namesOf(town.profile("Ulf").recognisedTraits), QStringList{"Sworn Companions"});
        town.take(EditAdventurer{.who = AdventurerId("Ida"), .inBand = false});
        QCOMPARE(namesOf(town.profile("Ulf").recognisedTraits), QStringList());
    }

    static void aLoadoutOutlivesTheSettingOfItsItem() {
        const Setting setting = homeSetting(R"("combat_items": [{"name": "Pot Lid", "bonuses": {"Armor": 17}}])");
        const std::string equip = R"({"do": "edit_adventurer", "who": "Ulf", "loadout": {"items": ["Pot Lid"]}})";
        Town town;
        QCOMPARE(town.recruit("Ulf").answer(equip), "unknown_name");
        town.use(&setting);
        QCOMPARE(town.answer(equip), "ok");
        QCOMPARE(town.profile("Ulf").bonuses[Bonus::Armor], 17.0);

        for (const Setting* other : {&builtIn("heldenhaus"), static_cast<const Setting*>(nullptr)}) {
            Town elsewhere(readCampaign(writeCampaign(town.campaign())).value());
            elsewhere.use(other);
            QCOMPARE(elsewhere.take(PassDays{1}).profile("Ulf").bonuses[Bonus::Armor], 17.0);
            elsewhere.take(EditAdventurer{.who = AdventurerId("Ulf"), .loadout = Loadout{}});
            QVERIFY(elsewhere.campaign().keptItems.empty());
        }
    }
};

const bool isCombatProfileTestRegistered = registerTest<CombatProfileTest>();

} // namespace heldenhaus::tests

#include "combat_profile_test.moc"
