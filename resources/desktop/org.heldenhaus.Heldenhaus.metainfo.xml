<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.heldenhaus.Heldenhaus</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Heldenhaus</name>
  <summary>Build, keep and print Savage Worlds characters</summary>
  <summary xml:lang="de">Charaktere für Savage Worlds bauen, verwalten und drucken</summary>
  <description>
    <p>An offline editor for game masters. It prices a character's creation and advances, explains each number, and prints sheets and cards. It brings a bestiary, forecasts and tracks fights, generates and imports characters, and runs a town of hirelings and households between games.</p>
    <p xml:lang="de">Ein Offline-Editor für die Spielleitung. Er berechnet Erschaffung und Aufstiege, erklärt jede Zahl und druckt Bögen und Karten. Er bringt ein Bestiarium mit, schätzt Kämpfe ein und begleitet sie am Tisch, erzeugt und importiert Charaktere und führt zwischen den Spielabenden eine Stadt mit Abenteurern und Haushalten.</p>
    <p>It is an unofficial fan tool, and you need the rulebook to use it.</p>
    <p xml:lang="de">Er ist ein inoffizielles Fan-Werkzeug und setzt das Regelwerk voraus.</p>
  </description>
  <launchable type="desktop-id">org.heldenhaus.Heldenhaus.desktop</launchable>
  <provides>
    <binary>heldenhaus</binary>
    <binary>heldenhaus-cli</binary>
    <mediatype>application/x-heldenhaus-archetype</mediatype>
    <mediatype>application/x-heldenhaus-campaign</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2026-12-31"/>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
