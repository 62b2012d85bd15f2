<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Heldenhaus</name>
    <message numerus="yes">
        <source>%n power point(s)</source>
        <translation>
            <numerusform>%n power point</numerusform>
            <numerusform>%n power points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation>
            <numerusform>%1 step</numerusform>
            <numerusform>%1 steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attribute point(s)</source>
        <translation>
            <numerusform>%n attribute point</numerusform>
            <numerusform>%n attribute points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill point(s)</source>
        <translation>
            <numerusform>%n skill point</numerusform>
            <numerusform>%n skill points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hindrance point(s)</source>
        <translation>
            <numerusform>%n hindrance point</numerusform>
            <numerusform>%n hindrance points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 advance(s)</source>
        <translation>
            <numerusform>%1 advance</numerusform>
            <numerusform>%1 advances</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 die step(s)</source>
        <translation>
            <numerusform>%1 %2 die step</numerusform>
            <numerusform>%1 %2 die steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) with unsaved changes:</source>
        <translation>
            <numerusform>%n document with unsaved changes:</numerusform>
            <numerusform>%n documents with unsaved changes:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free slot(s)</source>
        <translation>
            <numerusform>%n free slot</numerusform>
            <numerusform>%n free slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left to spend, to reach %1.</source>
        <translation>
            <numerusform>%n point left to spend, to reach %1.</numerusform>
            <numerusform>%n points left to spend, to reach %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above %1. Add a drawback.</source>
        <translation>
            <numerusform>%n point above %1. Add a drawback.</numerusform>
            <numerusform>%n points above %1. Add a drawback.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would take %n Wound(s). Bennies left: %2.</source>
        <translation>
            <numerusform>%1 would take %n Wound. Bennies left: %2.</numerusform>
            <numerusform>%1 would take %n Wounds. Bennies left: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n raise(s)</source>
        <translation>
            <numerusform>%n raise</numerusform>
            <numerusform>%n raises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is Shaken and takes %n Wound(s)</source>
        <translation>
            <numerusform>%1 is Shaken and takes %n Wound</numerusform>
            <numerusform>%1 is Shaken and takes %n Wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Wound(s)</source>
        <translation>
            <numerusform>%n Wound</numerusform>
            <numerusform>%n Wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bed(s)</source>
        <translation>
            <numerusform>%n bed</numerusform>
            <numerusform>%n beds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n adventurer(s) signed on.</source>
        <translation>
            <numerusform>%n adventurer signed on.</numerusform>
            <numerusform>%n adventurers signed on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The adventurers saw to %n task(s), and earned %1.</source>
        <translation>
            <numerusform>The adventurers saw to %n task, and earned %1.</numerusform>
            <numerusform>The adventurers saw to %n tasks, and earned %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The town saw %n raid(s).</source>
        <translation>
            <numerusform>The town saw %n raid.</numerusform>
            <numerusform>The town saw %n raids.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s) found no taker.</source>
        <translation>
            <numerusform>%n notice found no taker.</numerusform>
            <numerusform>%n notices found no taker.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The houses gave people %n thing(s) to talk about.</source>
        <translation>
            <numerusform>The houses gave people %n thing to talk about.</numerusform>
            <numerusform>The houses gave people %n things to talk about.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chronicle has %n more line(s).</source>
        <translation>
            <numerusform>The chronicle has %n more line.</numerusform>
            <numerusform>The chronicle has %n more lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The adventurers won %1 of %n fight(s).</source>
        <translation>
            <numerusform>The adventurers won %1 of %n fight.</numerusform>
            <numerusform>The adventurers won %1 of %n fights.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Someone rose in level %n time(s).</source>
        <translation>
            <numerusform>An adventurer gained a level.</numerusform>
            <numerusform>The adventurers gained %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also for the %n other file(s) that need(s) one</source>
        <translation>
            <numerusform>Also for the %n other file that needs one</numerusform>
            <numerusform>Also for the %n other files that need one</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n map(s) saved in %1.</source>
        <translation>
            <numerusform>%n map saved in %1.</numerusform>
            <numerusform>%n maps saved in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 heals %n Wound(s)</source>
        <translation>
            <numerusform>%1 heals %n Wound</numerusform>
            <numerusform>%1 heals %n Wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A fight of %n round(s): %1.</source>
        <translation>
            <numerusform>A fight of %n round: %1.</numerusform>
            <numerusform>A fight of %n rounds: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready in %n day(s)</source>
        <translation>
            <numerusform>Ready in %n day</numerusform>
            <numerusform>Ready in %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A success is one step toward the engagement, and a raise two. A critical failure ends it. The next visit can follow in %n day(s).</source>
        <translation>
            <numerusform>A success is one step toward the engagement, and a raise two. A critical failure ends it. The next visit can follow in %n day.</numerusform>
            <numerusform>A success is one step toward the engagement, and a raise two. A critical failure ends it. The next visit can follow in %n days.</numerusform>
        </translation>
    </message>
</context>
</TS>
