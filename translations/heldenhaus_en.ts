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
</context>
</TS>
