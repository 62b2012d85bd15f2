<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Heldenhaus</name>
    <message>
        <source>Files: %1, errors: %2, warnings: %3</source>
        <translation>Dateien: %1, Fehler: %2, Warnungen: %3</translation>
    </message>
    <message>
        <source>FILE [--json]</source>
        <translation>DATEI [--json]</translation>
    </message>
    <message>
        <source>FILE_OR_FOLDER...</source>
        <translation>DATEI_ODER_ORDNER...</translation>
    </message>
    <message>
        <source>Usage: heldenhaus-cli COMMAND [OPTIONS]</source>
        <translation>Aufruf: heldenhaus-cli BEFEHL [OPTIONEN]</translation>
    </message>
    <message>
        <source>Every command takes --lang en|de and --weight kg|lb. --help and --version stand alone.</source>
        <translation>Jeder Befehl kennt --lang en|de und --weight kg|lb. --help und --version stehen allein.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 a step was not ok or check found an error, 2 bad input, output or usage.</source>
        <translation>Exit-Status: 0 in Ordnung, 1 ein Schritt schlug fehl oder check fand einen Fehler, 2 Eingabe, Ausgabe oder Aufruf fehlerhaft.</translation>
    </message>
    <message>
        <source>%1 is none of: %2.</source>
        <translation>%1 ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>The command %1 has no option “%2”.</source>
        <translation>Der Befehl %1 hat keine Option „%2“.</translation>
    </message>
    <message>
        <source>Usage: heldenhaus-cli %1 %2</source>
        <translation>Aufruf: heldenhaus-cli %1 %2</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation>Das Ergebnis konnte nicht in die Standardausgabe geschrieben werden.</translation>
    </message>
    <message>
        <source>Character sheets</source>
        <translation>Charakterbögen</translation>
    </message>
    <message>
        <source>There is no setting “%1”. Installed are: %2.</source>
        <translation>Es gibt kein Setting „%1“. Installiert: %2.</translation>
    </message>
    <message>
        <source>Setting: %1</source>
        <translation>Setting: %1</translation>
    </message>
    <message>
        <source>Special abilities</source>
        <translation>Spezialfähigkeiten</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Load %1 of %2</source>
        <translation>Last %1 von %2</translation>
    </message>
    <message>
        <source>Free build</source>
        <translation>Freier Bau</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>Erschaffung</translation>
    </message>
    <message>
        <source>Special ability</source>
        <translation>Spezialfähigkeit</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Double cost</source>
        <translation>Doppelte Kosten</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Steigern</translation>
    </message>
    <message>
        <source>Requirements not met</source>
        <translation>Voraussetzungen nicht erfüllt</translation>
    </message>
    <message>
        <source>Take it anyway</source>
        <translation>Trotzdem wählen</translation>
    </message>
    <message>
        <source>Not enough cash</source>
        <translation>Nicht genug Geld</translation>
    </message>
    <message>
        <source>Buy on credit</source>
        <translation>Auf Kredit kaufen</translation>
    </message>
    <message>
        <source>Finish creation</source>
        <translation>Erschaffung abschließen</translation>
    </message>
    <message>
        <source>Finish anyway</source>
        <translation>Trotzdem abschließen</translation>
    </message>
    <message>
        <source>Do not ask again for this character</source>
        <translation>Bei diesem Charakter nicht mehr fragen</translation>
    </message>
    <message>
        <source>Raising %1 returned %2 that its skills had cost extra.</source>
        <translation>%1 gesteigert. Mehrkosten der zugehörigen Fertigkeiten erstattet: %2.</translation>
    </message>
    <message>
        <source>The powers left with their arcane background.</source>
        <translation>Mit dem arkanen Hintergrund sind auch seine Mächte entfallen.</translation>
    </message>
    <message>
        <source>Updating to the current “%1” changes this:</source>
        <translation>Die Aktualisierung auf den neuen Stand von „%1“ ändert Folgendes:</translation>
    </message>
    <message>
        <source>Moving to “%1” changes this:</source>
        <translation>Der Wechsel zu „%1“ ändert Folgendes:</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Setting</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>The setting “%1” is not installed. The character keeps its numbers, but the catalogues offer only what it has.</source>
        <translation>Das Setting „%1“ ist nicht installiert. Der Charakter behält seine Werte, aber die Kataloge bieten nur, was er schon hat.</translation>
    </message>
    <message>
        <source>The setting “%1” has changed. The character keeps its numbers until you update it.</source>
        <translation>Das Setting „%1“ wurde geändert. Der Charakter behält seine Werte, bis er aktualisiert wird.</translation>
    </message>
    <message>
        <source>Update…</source>
        <translation>Aktualisieren…</translation>
    </message>
    <message>
        <source>In creation</source>
        <translation>In Erschaffung</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>Gewährt</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Ausgegeben</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Running die</source>
        <translation>Sprintwürfel</translation>
    </message>
    <message>
        <source>Load limit</source>
        <translation>Traglast</translation>
    </message>
    <message>
        <source>All is in order.</source>
        <translation>Alles in Ordnung.</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Das ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1</source>
        <translation>Das Bild kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The picture cannot be converted.</source>
        <translation>Das Bild kann nicht umgewandelt werden.</translation>
    </message>
    <message>
        <source>Only among</source>
        <translation>Nur aus</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>The player picks</source>
        <translation>Spieler wählt</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>A character takes one of the options.</source>
        <translation>Ein Charakter wählt eine der Optionen.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Add an option.</source>
        <translation>Eine Option hinzufügen.</translation>
    </message>
    <message>
        <source>Does damage</source>
        <translation>Verursacht Schaden</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Such as 12/24/48; empty in melee</source>
        <translation>Etwa 12/24/48; im Nahkampf leer</translation>
    </message>
    <message>
        <source>Armor piercing</source>
        <translation>Panzerbrechend</translation>
    </message>
    <message>
        <source>Rate of fire</source>
        <translation>Feuerrate</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Waffenlänge</translation>
    </message>
    <message>
        <source>Needs two hands</source>
        <translation>Braucht zwei Hände</translation>
    </message>
    <message>
        <source>Core skill, which starts trained</source>
        <translation>Grundfertigkeit, von Beginn an geübt</translation>
    </message>
    <message>
        <source>Learned once for each subject, like languages</source>
        <translation>Wird je Fachgebiet einzeln gelernt, wie Sprachen</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Wahlmöglichkeiten</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Voraussetzungen</translation>
    </message>
    <message>
        <source>The player names</source>
        <translation>Spieler nennt</translation>
    </message>
    <message>
        <source>Can be taken</source>
        <translation>Wählbar</translation>
    </message>
    <message>
        <source>Arcane skill</source>
        <translation>Arkane Fertigkeit</translation>
    </message>
    <message>
        <source>The player names its subject</source>
        <translation>Spieler nennt, worum es geht</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurztext</translation>
    </message>
    <message>
        <source>The cost is a minimum</source>
        <translation>Die Kosten sind ein Mindestwert</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Wirkungsdauer</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Has a minimum Strength</source>
        <translation>Hat eine Mindeststärke</translation>
    </message>
    <message>
        <source>Minimum Strength</source>
        <translation>Mindeststärke</translation>
    </message>
    <message>
        <source>Effects while equipped</source>
        <translation>Effekte, solange ausgerüstet</translation>
    </message>
    <message>
        <source>Tick at least one level.</source>
        <translation>Mindestens eine Stufe ankreuzen.</translation>
    </message>
    <message>
        <source>English (optional)</source>
        <translation>Englisch (optional)</translation>
    </message>
    <message>
        <source>German (optional)</source>
        <translation>Deutsch (optional)</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Add to: %1</source>
        <translation>Hinzufügen zu: %1</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The trait that the character chooses</source>
        <translation>Die vom Charakter gewählte Eigenschaft</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Only show it, without its effects</source>
        <translation>Nur anzeigen, ohne Effekte</translation>
    </message>
    <message>
        <source>Counts as an unarmed attack</source>
        <translation>Zählt als waffenloser Angriff</translation>
    </message>
    <message>
        <source>%1 does not have that level.</source>
        <translation>%1 gibt es nicht in dieser Stufe.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Applies</source>
        <translation>Gilt</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Optional. Of effects in one group, only the largest counts.</source>
        <translation>Optional. Von den Effekten einer Gruppe zählt nur der größte.</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Voraussetzung</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>For the same weapon or trait</source>
        <translation>Für dieselbe Waffe oder Eigenschaft</translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation>Einen Namen eingeben.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <translation>Schadensbonus</translation>
    </message>
    <message>
        <source>%1 made minor</source>
        <translation>%1 auf leicht gesenkt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Reopen creation</source>
        <translation>Erschaffung wieder öffnen</translation>
    </message>
    <message>
        <source>Take an unspent advance back</source>
        <translation>Ungenutzten Aufstieg zurücknehmen</translation>
    </message>
    <message>
        <source>Spend an advance…</source>
        <translation>Aufstieg ausgeben…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Früher einordnen</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Später einordnen</translation>
    </message>
    <message>
        <source>No advances spent yet. Once creation is finished, raising a trait or taking an edge spends one.</source>
        <translation>Noch keine Aufstiege ausgegeben. Nach der Erschaffung werden gesteigerte Eigenschaften und neue Talente mit Aufstiegen bezahlt.</translation>
    </message>
    <message>
        <source>Grant an advance</source>
        <translation>Aufstieg gewähren</translation>
    </message>
    <message>
        <source>%1 granted, %2 spent.</source>
        <translation>%1 gewährt, %2 ausgegeben.</translation>
    </message>
    <message>
        <source>A free build needs no advances. Its rank is set under Rules.</source>
        <translation>Freier Bau braucht keine Aufstiege. Der Rang wird unter „Regeln“ festgelegt.</translation>
    </message>
    <message>
        <source>Finish creation to spend them.</source>
        <translation>Zum Ausgeben die Erschaffung abschließen.</translation>
    </message>
    <message>
        <source>%1 begins at %2.</source>
        <translation>%1 beginnt bei %2.</translation>
    </message>
    <message>
        <source>Spend an advance</source>
        <translation>Aufstieg ausgeben</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Ersetzen: %1</translation>
    </message>
    <message>
        <source>Income…</source>
        <translation>Einnahme…</translation>
    </message>
    <message>
        <source>Expense…</source>
        <translation>Ausgabe…</translation>
    </message>
    <message>
        <source>Cash in hand</source>
        <translation>Bargeld</translation>
    </message>
    <message>
        <source>Starting money</source>
        <translation>Startkapital</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Enter an amount and a reason.</source>
        <translation>Betrag und Grund eingeben.</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Einnahme</translation>
    </message>
    <message>
        <source>Expense</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Catalogue: %1</source>
        <translation>Katalog: %1</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>Gewählt: %1</translation>
    </message>
    <message>
        <source>The catalogue is empty, as the setting is not installed or has no such entries.</source>
        <translation>Der Katalog ist leer, da das Setting nicht installiert ist oder keine solchen Einträge hat.</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Select an entry to read about it. A double click or Enter takes it.</source>
        <translation>Einen Eintrag markieren, um mehr zu lesen. Doppelklick oder Eingabetaste wählt ihn.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Erfordert %1</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>Only available</source>
        <translation>Nur verfügbare</translation>
    </message>
    <message>
        <source>Take the edge</source>
        <translation>Talent wählen</translation>
    </message>
    <message>
        <source>No edges yet.</source>
        <translation>Noch keine Talente.</translation>
    </message>
    <message>
        <source>The next edge costs %1.</source>
        <translation>Kosten des nächsten Talents: %1.</translation>
    </message>
    <message>
        <source>The next edge costs %1, which is more than is left.</source>
        <translation>Kosten des nächsten Talents: %1. So viel ist nicht übrig.</translation>
    </message>
    <message>
        <source>The next edge is the folk&apos;s free one.</source>
        <translation>Das nächste Talent ist das freie Talent des Volkes.</translation>
    </message>
    <message>
        <source>Take for free</source>
        <translation>Kostenlos wählen</translation>
    </message>
    <message>
        <source>Take for %1</source>
        <translation>Wählen (%1)</translation>
    </message>
    <message>
        <source>Take this folk</source>
        <translation>Dieses Volk wählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>This folk has no special abilities.</source>
        <translation>Dieses Volk hat keine Spezialfähigkeiten.</translation>
    </message>
    <message>
        <source>Not chosen yet</source>
        <translation>Noch nicht gewählt</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Add as loot</source>
        <translation>Als Beute</translation>
    </message>
    <message>
        <source>Quantity and price…</source>
        <translation>Anzahl, Preis…</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>No gear yet.</source>
        <translation>Noch keine Ausrüstung.</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Aufbewahrung</translation>
    </message>
    <message>
        <source>One fewer, without payment</source>
        <translation>Eins weniger, ohne Bezahlung</translation>
    </message>
    <message>
        <source>One more, without payment</source>
        <translation>Eins mehr, ohne Bezahlung</translation>
    </message>
    <message>
        <source>Sell…</source>
        <translation>Verkaufen…</translation>
    </message>
    <message>
        <source>One-off item…</source>
        <translation>Einzelstück…</translation>
    </message>
    <message>
        <source>Strength caps the weapon&apos;s die.</source>
        <translation>Stärke begrenzt den Würfel der Waffe.</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Price for one</source>
        <translation>Stückpreis</translation>
    </message>
    <message>
        <source>Sell %1</source>
        <translation>%1 verkaufen</translation>
    </message>
    <message>
        <source>Take as minor</source>
        <translation>Als leicht wählen</translation>
    </message>
    <message>
        <source>Take as major</source>
        <translation>Als schwer wählen</translation>
    </message>
    <message>
        <source>Make minor</source>
        <translation>Auf leicht senken</translation>
    </message>
    <message>
        <source>Give extra funds back</source>
        <translation>Zusatzgeld zurückgeben</translation>
    </message>
    <message>
        <source>No hindrances yet. They give points for edges, attributes, skills and money.</source>
        <translation>Noch keine Handicaps. Sie bringen Punkte für Talente, Attribute, Fertigkeiten und Geld.</translation>
    </message>
    <message>
        <source>Comes with %1</source>
        <translation>Erhalten durch %1</translation>
    </message>
    <message>
        <source>A minor one gives %1, a major one %2. At most %3 count.</source>
        <translation>Ein leichtes bringt %1, ein schweres %2. Es zählen höchstens %3.</translation>
    </message>
    <message>
        <source>A new one gives no points. Buying one off costs %1 for each level.</source>
        <translation>Ein neues bringt keine Punkte. Kosten fürs Wegkaufen: %1 je Stufe.</translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation>%1 kaufen (%2)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Trapping…</source>
        <translation>Ausprägung…</translation>
    </message>
    <message>
        <source>No powers yet.</source>
        <translation>Noch keine Mächte.</translation>
    </message>
    <message>
        <source>Powers need an arcane background, which is an edge.</source>
        <translation>Mächte erfordern das Talent Arkaner Hintergrund.</translation>
    </message>
    <message>
        <source>%1 PP</source>
        <translation>%1 MP</translation>
    </message>
    <message>
        <source>Trapping</source>
        <translation>Ausprägung</translation>
    </message>
    <message>
        <source>How it looks, such as shards of ice</source>
        <translation>Wie sie aussieht, etwa Eissplitter</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Drop a picture here</source>
        <translation>Bild hier ablegen</translation>
    </message>
    <message>
        <source>Remove portrait</source>
        <translation>Porträt entfernen</translation>
    </message>
    <message>
        <source>Choose portrait…</source>
        <translation>Porträt wählen…</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Porträt wählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Ask before a step at double cost</source>
        <translation>Vor Steigerungen mit doppelten Kosten fragen</translation>
    </message>
    <message>
        <source>Wild Card, not an Extra</source>
        <translation>Wildcard, kein Statist</translation>
    </message>
    <message>
        <source>Earlier advances, which set the rank</source>
        <translation>Frühere Aufstiege, die den Rang bestimmen</translation>
    </message>
    <message>
        <source>Move to another…</source>
        <translation>Setting wechseln…</translation>
    </message>
    <message>
        <source>For non-player characters and creatures.</source>
        <translation>Für Nichtspielercharaktere und Kreaturen.</translation>
    </message>
    <message>
        <source>The installed setting differs.</source>
        <translation>Das installierte Setting weicht ab.</translation>
    </message>
    <message>
        <source>Up to date.</source>
        <translation>Auf dem neuesten Stand.</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>Es ist nicht installiert.</translation>
    </message>
    <message>
        <source>%1, revision %2.</source>
        <translation>%1, Revision %2.</translation>
    </message>
    <message>
        <source>You will see what changes before anything does.</source>
        <translation>Alle Änderungen werden vorher angezeigt.</translation>
    </message>
    <message>
        <source>Move to another setting</source>
        <translation>Zu einem anderen Setting wechseln</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>Als PDF exportieren…</translation>
    </message>
    <message>
        <source>The printer did not take the sheet.</source>
        <translation>Der Drucker hat den Bogen nicht angenommen.</translation>
    </message>
    <message>
        <source>Export as PDF</source>
        <translation>Als PDF exportieren</translation>
    </message>
    <message>
        <source>Remove skill</source>
        <translation>Fertigkeit entfernen</translation>
    </message>
    <message>
        <source>Add a skill or language…</source>
        <translation>Neue Fertigkeit oder Sprache…</translation>
    </message>
    <message>
        <source>at the maximum</source>
        <translation>am Maximum</translation>
    </message>
    <message>
        <source>A new skill</source>
        <translation>Eine neue Fertigkeit</translation>
    </message>
    <message>
        <source>Only this setting&apos;s changes</source>
        <translation>Nur Änderungen dieses Settings</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Kopieren…</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>ausgeblendet</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Setting editor</source>
        <translation>Setting-Editor</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save and close</source>
        <translation>Speichern und schließen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Extends %1.</source>
        <translation>Erweitert %1.</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import a setting</source>
        <translation>Setting importieren</translation>
    </message>
    <message>
        <source>New setting…</source>
        <translation>Neues Setting…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A setting of your own extends another, and adds, changes or hides its folks, edges, gear and numbers.</source>
        <translation>Ein eigenes Setting erweitert ein anderes: Es ergänzt oder ändert dessen Völker, Talente, Ausrüstung und Werte oder blendet sie aus.</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>mitgeliefert</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>Extends</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>New setting</source>
        <translation>Neues Setting</translation>
    </message>
    <message>
        <source>Export a setting</source>
        <translation>Setting exportieren</translation>
    </message>
    <message>
        <source>“%1” extends it and will stop working.</source>
        <translation>„%1“ erweitert es und wird nicht mehr funktionieren.</translation>
    </message>
    <message>
        <source>Move “%1” to the trash? Characters built in it keep their numbers.</source>
        <translation>„%1“ in den Papierkorb verschieben? Damit gebaute Charaktere behalten ihre Werte.</translation>
    </message>
    <message>
        <source>Delete a setting</source>
        <translation>Setting löschen</translation>
    </message>
    <message>
        <source>Replace “%1”, revision %2, with “%3”, revision %4?</source>
        <translation>„%1“, Revision %2, durch „%3“, Revision %4, ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>untrained %1</source>
        <translation>ungeübt %1</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Zur Person</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Spieltisch</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Das PDF konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>out</source>
        <translation>K.O.</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Erschöpfung</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Angeschlagen</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Plus raises the die, minus lowers it.</source>
        <translation>Plus steigert den Würfel, Minus senkt ihn.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search in: %1</source>
        <translation>Suchen in: %1</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Open characters</source>
        <translation>Geöffnete Charaktere</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Files that you open or save will be listed here.</source>
        <translation>Geöffnete und gespeicherte Dateien erscheinen hier.</translation>
    </message>
    <message>
        <source>New character…</source>
        <translation>Neuer Charakter…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Character files</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>Starting rank</source>
        <translation>Startrang</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Neuer Charakter</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The setting “%1” is installed.</source>
        <translation>Das Setting „%1“ ist installiert.</translation>
    </message>
    <message>
        <source>Further files that failed: %1</source>
        <translation>Weitere fehlgeschlagene Dateien: %1</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>This file is open as “%1”. Close that first, or choose another name.</source>
        <translation>Diese Datei ist als „%1“ geöffnet. Zuerst dort schließen oder einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New character…</source>
        <translation>&amp;Neuer Charakter…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Export as PDF…</source>
        <translation>Als PDF &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Find on this page</source>
        <translation>Auf dieser Seite &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Settings and own content…</source>
        <translation>Settings und &amp;eigene Inhalte…</translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation>&amp;Charakter</translation>
    </message>
    <message>
        <source>Next character</source>
        <translation>Nächster Charakter</translation>
    </message>
    <message>
        <source>Previous character</source>
        <translation>Vorheriger Charakter</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>&amp;Gewichte</translation>
    </message>
    <message>
        <source>Kilograms</source>
        <translation>Kilogramm</translation>
    </message>
    <message>
        <source>Pounds</source>
        <translation>Pfund</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Heldenhaus</source>
        <translation>Über &amp;Heldenhaus</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>%1 gets a new name or summary.</source>
        <translation>%1 erhält einen neuen Namen oder Kurztext.</translation>
    </message>
    <message>
        <source>%1 gets other rules.</source>
        <translation>%1 erhält andere Regeln.</translation>
    </message>
    <message>
        <source>%1 is added.</source>
        <translation>%1 kommt hinzu.</translation>
    </message>
    <message>
        <source>%1 is unused and not in the setting, so it goes.</source>
        <translation>%1 entfällt, da ungenutzt und nicht im Setting.</translation>
    </message>
    <message>
        <source>%1 is not in the setting. The character keeps it as its own.</source>
        <translation>%1 ist nicht im Setting und bleibt dem Charakter als eigener Eintrag erhalten.</translation>
    </message>
    <message>
        <source>The folk no longer offers the choice made for %1, so it is taken back.</source>
        <translation>Das Volk bietet die Wahl für „%1“ nicht mehr an; sie wird zurückgenommen.</translation>
    </message>
    <message>
        <source>Free edges and hindrances</source>
        <translation>Freie Talente und Handicaps</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 übrig</translation>
    </message>
    <message>
        <source>Unnamed hero</source>
        <translation>Namenloser Held</translation>
    </message>
    <message>
        <source>Wild Card</source>
        <translation>Wildcard</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Statist</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Waffenlos</translation>
    </message>
    <message>
        <source>%1 gained</source>
        <translation>%1 erhalten</translation>
    </message>
    <message>
        <source>Bought: %1</source>
        <translation>Gekauft: %1</translation>
    </message>
    <message>
        <source>Sold: %1</source>
        <translation>Verkauft: %1</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Grundwert</translation>
    </message>
    <message>
        <source>Choice as %1</source>
        <translation>Wahl als %1</translation>
    </message>
    <message>
        <source>Bought at creation</source>
        <translation>Bei der Erschaffung gekauft</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>Aufstiege</translation>
    </message>
    <message>
        <source>Half of %1 %2</source>
        <translation>Hälfte von %1 %2</translation>
    </message>
    <message>
        <source>Half of %1, the second layer</source>
        <translation>Hälfte von %1 (zweite Schicht)</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>Überladen</translation>
    </message>
    <message>
        <source>Too weak for %1</source>
        <translation>Zu schwach für %1</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Extra funds</source>
        <translation>Zusatzgeld</translation>
    </message>
    <message>
        <source>Bought with hindrance points</source>
        <translation>Mit Handicappunkten gekauft</translation>
    </message>
    <message>
        <source>Further attribute steps</source>
        <translation>Weitere Attributssteigerungen</translation>
    </message>
    <message>
        <source>Further skill points</source>
        <translation>Weitere Fertigkeitspunkte</translation>
    </message>
    <message>
        <source>Income and spending</source>
        <translation>Einnahmen und Ausgaben</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächste Steigerung</translation>
    </message>
    <message>
        <source>It goes above the attribute, so it costs double.</source>
        <translation>Sie geht über das Attribut hinaus und kostet daher doppelt.</translation>
    </message>
    <message>
        <source>It returns %1.</source>
        <translation>Dafür erstattet: %1.</translation>
    </message>
    <message>
        <source>%1 (does not stack)</source>
        <translation>%1 (nicht kumulativ)</translation>
    </message>
    <message>
        <source>This is not a Heldenhaus setting.</source>
        <translation>Das ist kein Heldenhaus-Setting.</translation>
    </message>
    <message>
        <source>This is not a Heldenhaus character.</source>
        <translation>Das ist kein Heldenhaus-Charakter.</translation>
    </message>
    <message>
        <source>It has no key “format”.</source>
        <translation>Der Schlüssel „format“ fehlt.</translation>
    </message>
    <message>
        <source>Its format is “%1”.</source>
        <translation>Das Format ist „%1“.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Erwartet: %1. Gefunden: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Die Datei ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>The data is nested more than %1 levels deep.</source>
        <translation>Die Daten sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The list has more than %1 entries.</source>
        <translation>Die Liste hat mehr als %1 Einträge.</translation>
    </message>
    <message>
        <source>The text is longer than %1 MiB. Split it, or copy out the stat blocks.</source>
        <translation>Der Text ist länger als %1 MiB. Aufteilen oder die Werteblöcke herauskopieren.</translation>
    </message>
    <message>
        <source>The HTML has too many tags or attributes. Copy the text out of the page instead.</source>
        <translation>Das HTML hat zu viele Tags oder Attribute. Stattdessen den Text aus der Seite kopieren.</translation>
    </message>
    <message>
        <source>There are more than %1 stat blocks or lines of a pack. Split the file.</source>
        <translation>Es sind mehr als %1 Werteblöcke oder Zeilen eines Kompendiums. Die Datei aufteilen.</translation>
    </message>
    <message>
        <source>There are more than %1 entries in all. Split the file.</source>
        <translation>Es sind insgesamt mehr als %1 Einträge. Die Datei aufteilen.</translation>
    </message>
    <message>
        <source>This is not valid JSON, near: %1</source>
        <translation>Das ist kein gültiges JSON, nahe bei: %1</translation>
    </message>
    <message>
        <source>The file ends too early. It was cut off, or a bracket is not closed.</source>
        <translation>Die Datei endet zu früh. Sie wurde abgeschnitten, oder eine Klammer ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>This key appears twice.</source>
        <translation>Dieser Schlüssel kommt doppelt vor.</translation>
    </message>
    <message>
        <source>The id “%1” appears twice.</source>
        <translation>Die ID „%1“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>The file has format version %1, and this program reads up to %2. Open it with a newer Heldenhaus.</source>
        <translation>Die Datei hat Formatversion %1, dieses Programm liest nur bis %2. Mit einem neueren Heldenhaus öffnen.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The key “%1” does not belong here.</source>
        <translation>Der Schlüssel „%1“ gehört nicht hierher.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a die such as d8</source>
        <translation>ein Würfel wie W8</translation>
    </message>
    <message>
        <source>damage such as Str+d6 or 2d6+1</source>
        <translation>Schaden wie Stä+W6 oder 2W6+1</translation>
    </message>
    <message>
        <source>%1 is outside %2.</source>
        <translation>%1 liegt außerhalb von %2.</translation>
    </message>
    <message>
        <source>%1 is not a multiple of %2.</source>
        <translation>%1 ist kein Vielfaches von %2.</translation>
    </message>
    <message>
        <source>It extends “%1”, which is not installed.</source>
        <translation>Es erweitert das Setting „%1“, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>The settings extend each other in a cycle, through “%1”.</source>
        <translation>Die Settings erweitern einander im Kreis, über „%1“.</translation>
    </message>
    <message>
        <source>The constant “%1” is missing. Give it, or extend another setting.</source>
        <translation>Die Konstante „%1“ fehlt. Einen Wert angeben oder ein anderes Setting erweitern.</translation>
    </message>
    <message>
        <source>A higher rank begins with fewer advances than a lower one.</source>
        <translation>Ein höherer Rang beginnt bei weniger Aufstiegen als ein niedrigerer.</translation>
    </message>
    <message>
        <source>It refers to “%1” (%2), which the setting does not have.</source>
        <translation>Der Eintrag verweist auf „%1“ (%2), was es im Setting nicht gibt.</translation>
    </message>
    <message>
        <source>These need or bring each other in a cycle: %1.</source>
        <translation>Diese Einträge erfordern oder verleihen einander im Kreis: %1.</translation>
    </message>
    <message>
        <source>It is neither minor nor major.</source>
        <translation>Es ist weder leicht noch schwer.</translation>
    </message>
    <message>
        <source>One of its choices has no options.</source>
        <translation>Eine seiner Wahlmöglichkeiten hat keine Optionen.</translation>
    </message>
    <message>
        <source>An attribute has the same id.</source>
        <translation>Ein Attribut hat dieselbe ID.</translation>
    </message>
    <message>
        <source>It changes both Size and Toughness. Size already counts toward Toughness.</source>
        <translation>Der Eintrag ändert Größe und Robustheit. Die Größe zählt schon zur Robustheit.</translation>
    </message>
    <message>
        <source>It is hidden, but there is no such entry.</source>
        <translation>Der Eintrag ist ausgeblendet, aber es gibt ihn nicht.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1 too many spent. Grant more, or take a purchase back.</source>
        <translation>%1 zu viel ausgegeben. Mehr gewähren oder einen Kauf zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 too many spent. Take a hindrance, or take a purchase back.</source>
        <translation>%1 zu viel ausgegeben. Ein Handicap wählen oder einen Kauf zurücknehmen.</translation>
    </message>
    <message>
        <source>Powers beyond the slots: %1. Remove a power, or gain more slots.</source>
        <translation>Überzählige Mächte: %1. Eine Macht entfernen oder mehr Plätze erwerben.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 erfordert %2.</translation>
    </message>
    <message>
        <source>%1 was taken before it had %2. Take it at a later advance.</source>
        <translation>%1 wurde zu früh gewählt, es fehlte noch: %2. Bei einem späteren Aufstieg wählen.</translation>
    </message>
    <message>
        <source>%1 is one attribute step too many for its rank. Move it to a later advance.</source>
        <translation>%1 ist eine Attributssteigerung zu viel für diesen Rang. Auf einen späteren Aufstieg verschieben.</translation>
    </message>
    <message>
        <source>%1 is above %2.</source>
        <translation>%1 liegt über %2.</translation>
    </message>
    <message>
        <source>%1 is higher than points can buy. Lower it, or use a free build.</source>
        <translation>%1 ist höher, als sich mit Punkten kaufen lässt. Senken oder „Freier Bau“ nutzen.</translation>
    </message>
    <message>
        <source>Carries %1, and the limit is %2. Store something.</source>
        <translation>Trägt %1 bei einer Traglast von %2. Etwas einlagern.</translation>
    </message>
    <message>
        <source>%1 needs more Strength. Raise it, or use something lighter.</source>
        <translation>%1 erfordert mehr Stärke. Stärke steigern oder etwas Leichteres nutzen.</translation>
    </message>
    <message>
        <source>%1 in debt. Sell something, or enter income.</source>
        <translation>%1 Schulden. Etwas verkaufen oder eine Einnahme eintragen.</translation>
    </message>
    <message>
        <source>“%1” has no definition and so no effect. Remove it, or update from the setting.</source>
        <translation>„%1“ hat keine Definition und daher keine Wirkung. Entfernen oder aus dem Setting aktualisieren.</translation>
    </message>
    <message>
        <source>The advance “%1” changes nothing and costs nothing. Replace or remove it.</source>
        <translation>Der Aufstieg „%1“ ändert nichts und kostet nichts. Ersetzen oder entfernen.</translation>
    </message>
    <message>
        <source>%1 left to spend.</source>
        <translation>Noch %1 übrig.</translation>
    </message>
    <message>
        <source>Still to choose: %1.</source>
        <translation>Noch zu wählen: %1.</translation>
    </message>
    <message>
        <source>Powers still to choose: %1.</source>
        <translation>Noch zu wählende Mächte: %1.</translation>
    </message>
    <message>
        <source>%1 cost double, as it went above its attribute.</source>
        <translation>%1 hat doppelt gekostet, da über dem Attribut.</translation>
    </message>
    <message>
        <source>%1 costs %2 extra for being above its attribute. Raising that returns the surcharge.</source>
        <translation>%1 liegt über dem Attribut. Mehrkosten: %2. Steigt das Attribut, werden sie erstattet.</translation>
    </message>
    <message>
        <source>Only %1 count; the further hindrances give none.</source>
        <translation>Angerechnet: nur %1. Die weiteren Handicaps bringen keine Punkte.</translation>
    </message>
    <message>
        <source>%1 rises twice in one advance, which is meant for two skills.</source>
        <translation>%1 steigt zweimal in einem Aufstieg, der für zwei Fertigkeiten gedacht ist.</translation>
    </message>
    <message>
        <source>%1 comes from two sources and counts once.</source>
        <translation>%1 stammt aus zwei Quellen und zählt nur einmal.</translation>
    </message>
    <message>
        <source>A bonus pushed %1 past its maximum. The surplus steps rest and cost nothing.</source>
        <translation>Ein Bonus hat %1 über das Maximum gehoben. Die überzähligen Steigerungen ruhen und kosten nichts.</translation>
    </message>
    <message>
        <source>%1 %2 is above its attribute, %3 %4. The step costs %5 instead of %6.</source>
        <translation>%1 %2 liegt über dem Attribut %3 %4. Kosten der Steigerung: %5 (sonst %6).</translation>
    </message>
    <message>
        <source>%1 costs %2 more than the cash in hand.</source>
        <translation>%1 kostet %2 mehr, als an Geld vorhanden ist.</translation>
    </message>
    <message>
        <source>The setting&apos;s definitions differ from those that the character carries.</source>
        <translation>Die Definitionen des Settings weichen von denen ab, die der Charakter enthält.</translation>
    </message>
    <message>
        <source>What is unused cannot be spent in play.</source>
        <translation>Was ungenutzt bleibt, lässt sich im Spiel nicht mehr ausgeben.</translation>
    </message>
    <message>
        <source>The setting has no entry “%1” of that kind.</source>
        <translation>Das Setting hat keinen Eintrag „%1“ dieser Art.</translation>
    </message>
    <message>
        <source>That is %1 short.</source>
        <translation>Dafür zu wenig übrig. Fehlbetrag: %1.</translation>
    </message>
    <message>
        <source>Grant an advance first.</source>
        <translation>Zuerst einen Aufstieg gewähren.</translation>
    </message>
    <message>
        <source>Take a hindrance, or take a purchase back.</source>
        <translation>Ein Handicap wählen oder einen Kauf zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 is at its maximum.</source>
        <translation>%1 ist schon am Maximum.</translation>
    </message>
    <message>
        <source>%1 is at its starting die.</source>
        <translation>%1 steht schon auf dem Startwürfel.</translation>
    </message>
    <message>
        <source>No advance was spent on %1. Reopen creation to change it.</source>
        <translation>Für %1 wurde kein Aufstieg ausgegeben. Zum Ändern die Erschaffung wieder öffnen.</translation>
    </message>
    <message>
        <source>The character already has %1.</source>
        <translation>Der Charakter hat „%1“ schon.</translation>
    </message>
    <message>
        <source>The character does not have %1.</source>
        <translation>Der Charakter hat „%1“ nicht.</translation>
    </message>
    <message>
        <source>%1 comes with %2 and cannot be removed alone.</source>
        <translation>%1 gehört zu „%2“ und lässt sich nicht einzeln entfernen.</translation>
    </message>
    <message>
        <source>The folk %1 offers no such choice.</source>
        <translation>Das Volk %1 bietet keine solche Wahl.</translation>
    </message>
    <message>
        <source>%1 cannot be chosen here.</source>
        <translation>%1 ist hier nicht wählbar.</translation>
    </message>
    <message>
        <source>Creation is finished. Reopen it to change this.</source>
        <translation>Die Erschaffung ist abgeschlossen. Zum Ändern wieder öffnen.</translation>
    </message>
    <message>
        <source>Creation is not finished.</source>
        <translation>Die Erschaffung ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>There is no free slot for %1. Edges such as an arcane background give slots.</source>
        <translation>Für %1 ist kein Platz frei. Talente wie ein arkaner Hintergrund bringen Plätze.</translation>
    </message>
    <message>
        <source>A name or reason is needed.</source>
        <translation>Ein Name oder Grund ist nötig.</translation>
    </message>
    <message>
        <source>%1 belongs to the setting and cannot be removed.</source>
        <translation>%1 gehört zum Setting und lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>%1 is still in use. Lower it first.</source>
        <translation>%1 wird noch verwendet. Zuerst senken.</translation>
    </message>
    <message>
        <source>That number is out of range.</source>
        <translation>Diese Zahl liegt außerhalb des erlaubten Bereichs.</translation>
    </message>
    <message>
        <source>Maximum of %1 %2</source>
        <translation>Maximum für %1 %2</translation>
    </message>
    <message>
        <source>%1 rolls %2</source>
        <translation>Würfe auf %1 %2</translation>
    </message>
    <message>
        <source>Chosen trait</source>
        <translation>Gewählte Eigenschaft</translation>
    </message>
    <message>
        <source>%1 starts untrained</source>
        <translation>%1 beginnt ungeübt</translation>
    </message>
    <message>
        <source>%1 is linked to %2</source>
        <translation>%1 ist mit %2 verknüpft</translation>
    </message>
    <message>
        <source>%1 for %2 skills</source>
        <translation>%1 für Fertigkeiten mit %2</translation>
    </message>
    <message>
        <source>%1: half the %2 die in subjects at %3</source>
        <translation>%1: Fachgebiete auf %3, Anzahl: halber Würfel in %2</translation>
    </message>
    <message>
        <source>Starting money %1 %</source>
        <translation>Startkapital %1 %</translation>
    </message>
    <message>
        <source>for the same choice</source>
        <translation>für dieselbe Wahl</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>AP</source>
        <translation>PB</translation>
    </message>
    <message>
        <source>RoF</source>
        <translation>FR</translation>
    </message>
    <message>
        <source>two hands</source>
        <translation>zweihändig</translation>
    </message>
    <message>
        <source>min. Strength %1</source>
        <translation>Mindeststärke %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Seasoned</source>
        <translation>Fortgeschritten</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>Heroic</source>
        <translation>Heroisch</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Legendär</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Folk</source>
        <translation>Volk</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Hindrance</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Macht</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Folks</source>
        <translation>Völker</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Hindrances</source>
        <translation>Handicaps</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Mächte</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Professional</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Social</source>
        <translation>Sozial</translation>
    </message>
    <message>
        <source>Weird</source>
        <translation>Übersinnlich</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A subject</source>
        <translation>Eine freie Angabe</translation>
    </message>
    <message>
        <source>A weapon</source>
        <translation>Eine Waffe</translation>
    </message>
    <message>
        <source>A trait</source>
        <translation>Eine Eigenschaft</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Any number of times</source>
        <translation>Beliebig oft</translation>
    </message>
    <message>
        <source>Once for each detail</source>
        <translation>Einmal je Angabe</translation>
    </message>
    <message>
        <source>An edge</source>
        <translation>Ein Talent</translation>
    </message>
    <message>
        <source>An attribute</source>
        <translation>Ein Attribut</translation>
    </message>
    <message>
        <source>A skill</source>
        <translation>Eine Fertigkeit</translation>
    </message>
    <message>
        <source>Armor</source>
        <comment>kind of item</comment>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Cyberware</source>
        <translation>Cyberware</translation>
    </message>
    <message>
        <source>Any era</source>
        <translation>Jede Epoche</translation>
    </message>
    <message>
        <source>Medieval</source>
        <translation>Mittelalter</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Future</source>
        <translation>Zukunft</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Torso</source>
        <translation>Torso</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Beine</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parade</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Robustheit</translation>
    </message>
    <message>
        <source>Natural armor</source>
        <translation>Natürliche Panzerung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Bewegungsweite</translation>
    </message>
    <message>
        <source>Running die steps</source>
        <translation>Sprintwürfel-Stufen</translation>
    </message>
    <message>
        <source>Running rolls</source>
        <translation>Sprintwürfe</translation>
    </message>
    <message>
        <source>Bennies</source>
        <translation>Bennys</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>Strength steps for load</source>
        <translation>Stärkestufen für Traglast</translation>
    </message>
    <message>
        <source>Strength steps for minimum Strength</source>
        <translation>Stärkestufen für Mindeststärke</translation>
    </message>
    <message>
        <source>Load limit in kg</source>
        <translation>Traglast in kg</translation>
    </message>
    <message>
        <source>Power points</source>
        <translation>Machtpunkte</translation>
    </message>
    <message>
        <source>Attribute points</source>
        <translation>Attributspunkte</translation>
    </message>
    <message>
        <source>Skill points</source>
        <translation>Fertigkeitspunkte</translation>
    </message>
    <message>
        <source>Unarmed damage die steps</source>
        <translation>Würfelstufen für waffenlosen Schaden</translation>
    </message>
    <message>
        <source>Unarmed attacks</source>
        <translation>Waffenlose Angriffe</translation>
    </message>
    <message>
        <source>Attacks with the chosen weapon</source>
        <translation>Angriffe mit der gewählten Waffe</translation>
    </message>
    <message>
        <source>Die steps</source>
        <translation>Würfelstufen</translation>
    </message>
    <message>
        <source>Flat modifier</source>
        <translation>Fester Modifikator</translation>
    </message>
    <message>
        <source>Maximum die</source>
        <translation>Höchster Würfel</translation>
    </message>
    <message>
        <source>Roll modifier</source>
        <translation>Wurfmodifikator</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>With no armor worn</source>
        <translation>Ohne angelegte Rüstung</translation>
    </message>
    <message>
        <source>With the weapon in hand</source>
        <translation>Mit der Waffe in der Hand</translation>
    </message>
    <message>
        <source>Changes a value</source>
        <translation>Ändert einen Wert</translation>
    </message>
    <message>
        <source>Changes a trait</source>
        <translation>Ändert eine Eigenschaft</translation>
    </message>
    <message>
        <source>A core skill starts untrained</source>
        <translation>Eine Grundfertigkeit beginnt ungeübt</translation>
    </message>
    <message>
        <source>Links a skill to another attribute</source>
        <translation>Verknüpft eine Fertigkeit mit einem anderen Attribut</translation>
    </message>
    <message>
        <source>Skill points for one attribute</source>
        <translation>Fertigkeitspunkte für ein Attribut</translation>
    </message>
    <message>
        <source>Free subjects of a skill</source>
        <translation>Freie Fachgebiete einer Fertigkeit</translation>
    </message>
    <message>
        <source>Scales the starting money</source>
        <translation>Ändert das Startkapital</translation>
    </message>
    <message>
        <source>Brings an edge</source>
        <translation>Verleiht ein Talent</translation>
    </message>
    <message>
        <source>Brings a hindrance</source>
        <translation>Verleiht ein Handicap</translation>
    </message>
    <message>
        <source>Brings a power</source>
        <translation>Verleiht eine Macht</translation>
    </message>
    <message>
        <source>Natural weapon</source>
        <translation>Natürliche Waffe</translation>
    </message>
    <message>
        <source>Arcane background</source>
        <translation>Arkaner Hintergrund</translation>
    </message>
    <message>
        <source>One of several</source>
        <translation>Eine von mehreren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Hindrance points</source>
        <translation>Handicappunkte</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>In der Hand</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Implantiert</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Im Gepäck</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Eingelagert</translation>
    </message>
    <message>
        <source>Extra skill points by house rule</source>
        <translation>Zusätzliche Fertigkeitspunkte per Hausregel</translation>
    </message>
    <message>
        <source>Most hindrance points that count</source>
        <translation>Höchstzahl angerechneter Handicappunkte</translation>
    </message>
    <message>
        <source>Points for a minor hindrance</source>
        <translation>Punkte für ein leichtes Handicap</translation>
    </message>
    <message>
        <source>Points for a major hindrance</source>
        <translation>Punkte für ein schweres Handicap</translation>
    </message>
    <message>
        <source>Skill points for a step up to the attribute</source>
        <translation>Fertigkeitspunkte je Steigerung bis zum Attribut</translation>
    </message>
    <message>
        <source>Skill points for a step above the attribute</source>
        <translation>Fertigkeitspunkte je Steigerung über das Attribut</translation>
    </message>
    <message>
        <source>Hindrance points for an attribute step</source>
        <translation>Handicappunkte je Attributssteigerung</translation>
    </message>
    <message>
        <source>Hindrance points for a skill point</source>
        <translation>Handicappunkte je Fertigkeitspunkt</translation>
    </message>
    <message>
        <source>Hindrance points for an edge</source>
        <translation>Handicappunkte je Talent</translation>
    </message>
    <message>
        <source>Hindrance points for extra funds</source>
        <translation>Handicappunkte für Zusatzgeld</translation>
    </message>
    <message>
        <source>Extra funds, in % of the starting money</source>
        <translation>Zusatzgeld in % des Startkapitals</translation>
    </message>
    <message>
        <source>Selling price, in % of the list price</source>
        <translation>Verkaufspreis in % des Listenpreises</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Half advances for an attribute step</source>
        <translation>Halbe Aufstiege je Attributssteigerung</translation>
    </message>
    <message>
        <source>Half advances for an edge</source>
        <translation>Halbe Aufstiege je Talent</translation>
    </message>
    <message>
        <source>Half advances for a skill step up to the attribute</source>
        <translation>Halbe Aufstiege je Fertigkeitssteigerung bis zum Attribut</translation>
    </message>
    <message>
        <source>Half advances for a skill step above the attribute</source>
        <translation>Halbe Aufstiege je Fertigkeitssteigerung über das Attribut</translation>
    </message>
    <message>
        <source>Half advances for each level of a hindrance</source>
        <translation>Halbe Aufstiege je Stufe eines Handicaps</translation>
    </message>
    <message>
        <source>Advances to be Seasoned</source>
        <translation>Aufstiege bis Fortgeschritten</translation>
    </message>
    <message>
        <source>Advances to be Veteran</source>
        <translation>Aufstiege bis Veteran</translation>
    </message>
    <message>
        <source>Advances to be Heroic</source>
        <translation>Aufstiege bis Heroisch</translation>
    </message>
    <message>
        <source>Advances to be Legendary</source>
        <translation>Aufstiege bis Legendär</translation>
    </message>
    <message>
        <source>Advances for each Legendary attribute step</source>
        <translation>Aufstiege je legendärer Attributssteigerung</translation>
    </message>
    <message>
        <source>Highest die that can be bought</source>
        <translation>Höchster kaufbarer Würfel</translation>
    </message>
    <message>
        <source>Highest die without a warning</source>
        <translation>Höchster Würfel ohne Warnung</translation>
    </message>
    <message>
        <source>A folk can raise the highest die</source>
        <translation>Ein Volk kann den höchsten Würfel anheben</translation>
    </message>
    <message>
        <source>Base Parry</source>
        <translation>Grundwert der Parade</translation>
    </message>
    <message>
        <source>Base Toughness</source>
        <translation>Grundwert der Robustheit</translation>
    </message>
    <message>
        <source>Base Pace</source>
        <translation>Grundwert der Bewegungsweite</translation>
    </message>
    <message>
        <source>Lowest Pace</source>
        <translation>Niedrigste Bewegungsweite</translation>
    </message>
    <message>
        <source>Wounds of a Wild Card</source>
        <translation>Wunden einer Wildcard</translation>
    </message>
    <message>
        <source>Wounds of an Extra</source>
        <translation>Wunden eines Statisten</translation>
    </message>
    <message>
        <source>Size for each further wound</source>
        <translation>Größe je weiterer Wunde</translation>
    </message>
    <message>
        <source>Most wounds from Size</source>
        <translation>Höchstzahl der Wunden durch Größe</translation>
    </message>
    <message>
        <source>Levels of fatigue</source>
        <translation>Erschöpfungsstufen</translation>
    </message>
    <message>
        <source>Load limit in kg for each Strength step</source>
        <translation>Traglast in kg je Stärkestufe</translation>
    </message>
    <message>
        <source>Penalty when overloaded</source>
        <translation>Abzug bei Überladung</translation>
    </message>
    <message>
        <source>Penalty for each step below minimum Strength</source>
        <translation>Abzug je Stufe unter der Mindeststärke</translation>
    </message>
    <message>
        <source>Folk of a new character</source>
        <translation>Volk eines neuen Charakters</translation>
    </message>
    <message>
        <source>Trait behind Parry</source>
        <translation>Eigenschaft für Parade</translation>
    </message>
    <message>
        <source>Trait behind Toughness</source>
        <translation>Eigenschaft für Robustheit</translation>
    </message>
    <message>
        <source>Trait behind load and damage</source>
        <translation>Eigenschaft für Traglast und Schaden</translation>
    </message>
    <message>
        <source>Trait that a load hinders</source>
        <translation>Durch Last behinderte Eigenschaft</translation>
    </message>
    <message>
        <source>Arcane background for a folk&apos;s powers</source>
        <translation>Arkaner Hintergrund für Mächte eines Volkes</translation>
    </message>
    <message>
        <source>The output would overwrite its own source.</source>
        <translation>Die Ausgabe würde ihre eigene Quelle überschreiben.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Character file</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Make a character…</source>
        <translation>Charakter erstellen…</translation>
    </message>
    <message>
        <source>Open the linked character</source>
        <translation>Verknüpften Charakter öffnen</translation>
    </message>
    <message>
        <source>Award XP…</source>
        <translation>EP vergeben…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>an adventurer</comment>
        <translation>Entlassen</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>Höchststufe</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>next, in %1 XP</source>
        <translation>als Nächstes, in %1 EP</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Combat profile</source>
        <translation>Kampfprofil</translation>
    </message>
    <message>
        <source>Let pass:</source>
        <translation>Zeit vorrücken:</translation>
    </message>
    <message>
        <source>A day</source>
        <translation>1 Tag</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>1 Woche</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>1 Monat</translation>
    </message>
    <message>
        <source>Any span…</source>
        <translation>Zeitraum…</translation>
    </message>
    <message>
        <source>Name and options…</source>
        <translation>Name und Optionen…</translation>
    </message>
    <message>
        <source>The setting “%1” is not installed</source>
        <translation>Das Setting „%1“ ist nicht installiert</translation>
    </message>
    <message>
        <source>%1 passed quietly.</source>
        <translation>Vergangen: %1. Alles blieb ruhig.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Let time pass</source>
        <translation>Zeit vergehen lassen</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Charakter erstellen</translation>
    </message>
    <message>
        <source>Look for it…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Would take it once free</source>
        <translation>Nimmt an, sobald frei</translation>
    </message>
    <message>
        <source>Has taken it</source>
        <translation>Hat angenommen</translation>
    </message>
    <message>
        <source>Won over by %1</source>
        <translation>Zu haben für %1</translation>
    </message>
    <message>
        <source>No reward would do</source>
        <translation>Kein Lohn reicht</translation>
    </message>
    <message>
        <source>prefers %1</source>
        <translation>bevorzugt %1</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Who would take it</source>
        <translation>Wer annehmen würde</translation>
    </message>
    <message>
        <source>No bounties yet. Post one to see who would take it.</source>
        <translation>Noch keine Aufgaben. Eine aushängen, um zu sehen, wer sie annehmen würde.</translation>
    </message>
    <message>
        <source>Post a bounty…</source>
        <translation>Aufgabe aushängen…</translation>
    </message>
    <message>
        <source>posted again when done</source>
        <translation>wird nach Abschluss neu ausgehängt</translation>
    </message>
    <message>
        <source>Nothing to tell. Let some days pass, or loosen the filters.</source>
        <translation>Nichts zu berichten. Ein paar Tage vergehen lassen oder die Filter lockern.</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>The last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>The last year</source>
        <translation>Letztes Jahr</translation>
    </message>
    <message>
        <source>All that is kept</source>
        <translation>Ganze Chronik</translation>
    </message>
    <message>
        <source>Adventurers</source>
        <translation>Abenteurer</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternative</translation>
    </message>
    <message>
        <source>DPS</source>
        <translation>DPS</translation>
    </message>
    <message>
        <source>Effective HP</source>
        <translation>Effektive TP</translation>
    </message>
    <message>
        <source>No adventurers yet</source>
        <translation>Noch keine Abenteurer</translation>
    </message>
    <message>
        <source>Swap the loadouts</source>
        <translation>Ausstattungen tauschen</translation>
    </message>
    <message>
        <source>Party traits…</source>
        <translation>Truppmerkmale…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The class counts for these by itself: %1.</source>
        <translation>Die Klasse zählt von selbst für: %1.</translation>
    </message>
    <message>
        <source>With stars</source>
        <translation>Mit Sternen</translation>
    </message>
    <message>
        <source>From items and traits</source>
        <translation>Durch Gegenstände und Merkmale</translation>
    </message>
    <message>
        <source>Damage per second</source>
        <translation>Schaden pro Sekunde</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>Kritische Treffer</translation>
    </message>
    <message>
        <source>Spell DPS</source>
        <translation>Zauber-DPS</translation>
    </message>
    <message>
        <source>Damage of one spell</source>
        <translation>Schaden pro Zauber</translation>
    </message>
    <message>
        <source>Spells a second</source>
        <translation>Zauber pro Sekunde</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Boni</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>No bonuses.</source>
        <translation>Keine Boni.</translation>
    </message>
    <message>
        <source>No item</source>
        <translation>Kein Gegenstand</translation>
    </message>
    <message>
        <source>not modelled</source>
        <translation>nicht eingerechnet</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Leave empty for a generated name</source>
        <translation>Leer lassen für einen Zufallsnamen</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Anwerben</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of an adventurer</comment>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>XP within the level</source>
        <translation>EP in dieser Stufe</translation>
    </message>
    <message>
        <source>Current HP</source>
        <translation>Aktuelle TP</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Setting the level here changes no other value. Awarded XP does.</source>
        <translation>Die Stufe hier zu setzen ändert keine anderen Werte. Vergebene EP tun das.</translation>
    </message>
    <message>
        <source>Award XP</source>
        <translation>EP vergeben</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Post it again once it is done</source>
        <translation>Nach Abschluss neu aushängen</translation>
    </message>
    <message>
        <source>Fame and danger run from 0 to 1; a new warrior has even odds at danger 0.5. A day&apos;s journey covers a distance of %1.</source>
        <translation>Ruhm und Gefahr reichen von 0 bis 1; bei Gefahr 0,5 stehen die Chancen für neue Krieger 50 zu 50. Eine Tagesreise entspricht der Entfernung %1.</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Adventurers can die</source>
        <translation>Abenteurer können sterben</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Recruit…</source>
        <translation>Anwerben…</translation>
    </message>
    <message>
        <source>Keep the town&apos;s hirelings here. Recruit a few, give them buildings and bounties, let a week pass and read what happened.</source>
        <translation>Hier stehen die Abenteurer der Stadt. Ein paar Abenteurer anwerben, für Gebäude und Aufgaben sorgen, eine Woche vergehen lassen und nachlesen, was geschah.</translation>
    </message>
    <message>
        <source>The fallen</source>
        <translation>Gefallene</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>People in the building</source>
        <translation>Personen im Gebäude</translation>
    </message>
    <message>
        <source>Restore fully</source>
        <translation>Instand setzen</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Zerstören</translation>
    </message>
    <message>
        <source>No buildings yet. Each class is recruited at its own, and the wounded need beds.</source>
        <translation>Noch keine Gebäude. Jede Klasse wird in ihrem eigenen angeworben, und Verwundete brauchen Betten.</translation>
    </message>
    <message>
        <source>Rename or damage…</source>
        <translation>Name und Zustand…</translation>
    </message>
    <message>
        <source>Lodge someone…</source>
        <translation>Einquartieren…</translation>
    </message>
    <message>
        <source>Post a guard…</source>
        <translation>Wache aufstellen…</translation>
    </message>
    <message>
        <source>Add a building…</source>
        <translation>Gebäude hinzufügen…</translation>
    </message>
    <message>
        <source>Beds taken: %1 of %2</source>
        <translation>Betten belegt: %1 von %2</translation>
    </message>
    <message>
        <source>Guards: %1</source>
        <translation>Wachen: %1</translation>
    </message>
    <message>
        <source>Has beds for: %1</source>
        <translation>Hat Betten für: %1</translation>
    </message>
    <message>
        <source>A ruin has no beds, and builders leave it alone.</source>
        <translation>Eine Ruine hat keine Betten, und Baumeister rühren sie nicht an.</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 TP</translation>
    </message>
    <message>
        <source>Nobody lodges, guards or repairs here.</source>
        <translation>Hier wohnt, wacht oder repariert niemand.</translation>
    </message>
    <message>
        <source>Nobody in town can do that.</source>
        <translation>Das kann niemand in der Stadt.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Applies a script&apos;s steps to a new character or campaign, or to FILE.</source>
        <translation>Wendet die Schritte eines Skripts auf einen neuen Charakter, eine neue Kampagne oder DATEI an.</translation>
    </message>
    <message>
        <source>Prints the summary of a character or campaign.</source>
        <translation>Gibt die Übersicht eines Charakters oder einer Kampagne aus.</translation>
    </message>
    <message>
        <source>Lists the findings of archetypes, campaigns and settings, in subfolders too.</source>
        <translation>Listet die Hinweise zu Charakteren, Kampagnen und Settings auf, auch in Unterordnern.</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>ANFRAGE</translation>
    </message>
    <message>
        <source>Prints the combat profile of a unit with its items and party traits.</source>
        <translation>Gibt das Kampfprofil einer Einheit mit ihren Gegenständen und Truppmerkmalen aus.</translation>
    </message>
    <message>
        <source>Recruit anyway</source>
        <translation>Trotzdem anwerben</translation>
    </message>
    <message>
        <source>Time passes…</source>
        <translation>Die Zeit vergeht…</translation>
    </message>
    <message>
        <source>Cancelled. No time has passed.</source>
        <translation>Abgebrochen. Es ist keine Zeit vergangen.</translation>
    </message>
    <message>
        <source>For a share, enter the percentage, such as 15.</source>
        <translation>Für einen Anteil die Prozentzahl eingeben, etwa 15.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>That bonus is in the list already.</source>
        <translation>Dieser Bonus steht schon in der Liste.</translation>
    </message>
    <message>
        <source>These classes count by themselves:</source>
        <translation>Diese Klassen zählen von selbst:</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>Kopfzahl</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Schwellen</translation>
    </message>
    <message>
        <source>Characters and campaigns</source>
        <translation>Charaktere und Kampagnen</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>New ca&amp;mpaign</source>
        <translation>Neue &amp;Kampagne</translation>
    </message>
    <message>
        <source>Ca&amp;mpaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Einen Tag vergehen lassen</translation>
    </message>
    <message>
        <source>Let a week pass</source>
        <translation>Eine Woche vergehen lassen</translation>
    </message>
    <message>
        <source>Let a month pass</source>
        <translation>Einen Monat vergehen lassen</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>a single hit</source>
        <translation>1 Treffer</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 EP</translation>
    </message>
    <message>
        <source>Badly hurt, and looking for a free bed.</source>
        <translation>Schwer verletzt, sucht ein freies Bett.</translation>
    </message>
    <message>
        <source>Waiting for a building to guard.</source>
        <translation>Wartet auf ein Gebäude zum Bewachen.</translation>
    </message>
    <message>
        <source>Waiting for something to repair.</source>
        <translation>Wartet auf etwas zum Reparieren.</translation>
    </message>
    <message>
        <source>No bounty appealed, and curiosity won.</source>
        <translation>Keine Aufgabe lockte, und die Neugier siegte.</translation>
    </message>
    <message>
        <source>The reward is waiting.</source>
        <translation>Der Lohn wartet.</translation>
    </message>
    <message>
        <source>The attempt failed.</source>
        <translation>Der Versuch ist gescheitert.</translation>
    </message>
    <message>
        <source>The reward was the draw.</source>
        <translation>Der Lohn gab den Ausschlag.</translation>
    </message>
    <message>
        <source>The fame was the draw.</source>
        <translation>Der Ruhm gab den Ausschlag.</translation>
    </message>
    <message>
        <source>Curiosity was the draw.</source>
        <translation>Die Neugier gab den Ausschlag.</translation>
    </message>
    <message>
        <source>Bounty: %1.</source>
        <translation>Aufgabe: %1.</translation>
    </message>
    <message>
        <source>On the way, with %1 to go.</source>
        <translation>Unterwegs, noch %1.</translation>
    </message>
    <message>
        <source>Exploring, with %1 to go.</source>
        <translation>Auf Erkundung, noch %1.</translation>
    </message>
    <message>
        <source>Fighting %1.</source>
        <translation>Kämpft gegen %1.</translation>
    </message>
    <message>
        <source>Coming home, with %1 to go.</source>
        <translation>Auf dem Heimweg, noch %1.</translation>
    </message>
    <message>
        <source>Guarding %1, and never leaves it.</source>
        <translation>Bewacht das Gebäude %1 und verlässt es nie.</translation>
    </message>
    <message>
        <source>Repairing %1 by %2 % a day, as it was the most damaged.</source>
        <translation>Repariert das Gebäude %1 um %2 % pro Tag, da es am stärksten beschädigt war.</translation>
    </message>
    <message>
        <source>Lodging in %1 until whole, healing %2 HP a day.</source>
        <translation>Bis zur Genesung im Quartier %1, heilt %2 TP pro Tag.</translation>
    </message>
    <message>
        <source>In town, and eyeing the bounty %1.</source>
        <translation>In der Stadt, liebäugelt mit der Aufgabe %1.</translation>
    </message>
    <message>
        <source>In town, as no open bounty is attractive enough.</source>
        <translation>In der Stadt, da keine offene Aufgabe genug lockt.</translation>
    </message>
    <message>
        <source>This is not a Heldenhaus campaign.</source>
        <translation>Das ist keine Heldenhaus-Kampagne.</translation>
    </message>
    <message>
        <source>This value breaks the rules, or refers to something that is not there.</source>
        <translation>Dieser Wert verstößt gegen die Regeln oder verweist auf etwas, das es nicht gibt.</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Maximale TP</translation>
    </message>
    <message>
        <source>Combat item</source>
        <translation>Kampfgegenstand</translation>
    </message>
    <message>
        <source>Party trait</source>
        <translation>Truppmerkmal</translation>
    </message>
    <message>
        <source>Combat items</source>
        <translation>Kampfgegenstände</translation>
    </message>
    <message>
        <source>Party traits</source>
        <translation>Truppmerkmale</translation>
    </message>
    <message>
        <source>Base HP</source>
        <translation>Basis-TP</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Geschick</translation>
    </message>
    <message>
        <source>Intellect</source>
        <translation>Verstand</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Gier</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Ruhmsucht</translation>
    </message>
    <message>
        <source>Curiosity</source>
        <translation>Neugier</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>Erkundet</translation>
    </message>
    <message>
        <source>Patrolling</source>
        <translation>Auf Wache</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Kämpft</translation>
    </message>
    <message>
        <source>Returning</source>
        <translation>Kehrt heim</translation>
    </message>
    <message>
        <source>Lodging</source>
        <translation>Im Quartier</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkundung</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Jagd</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Lohn</translation>
    </message>
    <message>
        <source>Fame</source>
        <translation>Ruhm</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Abenteurerliste</translation>
    </message>
    <message>
        <source>Bounties</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Spell power</source>
        <translation>Zauberkraft</translation>
    </message>
    <message>
        <source>Attack speed</source>
        <translation>Angriffstempo</translation>
    </message>
    <message>
        <source>Magic resistance</source>
        <translation>Magieresistenz</translation>
    </message>
    <message>
        <source>Critical chance</source>
        <translation>Kritische Chance</translation>
    </message>
    <message>
        <source>Critical damage</source>
        <translation>Kritischer Schaden</translation>
    </message>
    <message>
        <source>Mana saved</source>
        <translation>Manaersparnis</translation>
    </message>
    <message>
        <source>All damage</source>
        <translation>Gesamtschaden</translation>
    </message>
    <message>
        <source>Durability</source>
        <translation>Zähigkeit</translation>
    </message>
    <message>
        <source>%1 gold</source>
        <translation>%1 Gold</translation>
    </message>
    <message>
        <source>Day %1 of month %2, year %3</source>
        <translation>Tag %1 im Monat %2, Jahr %3</translation>
    </message>
    <message>
        <source>Unnamed campaign</source>
        <translation>Namenlose Kampagne</translation>
    </message>
    <message>
        <source>The campaign has no “%1” of that kind.</source>
        <translation>Die Kampagne hat keinen Eintrag „%1“ dieser Art.</translation>
    </message>
    <message>
        <source>Several are called “%1”. Use one of these ids: %2.</source>
        <translation>Mehrere heißen „%1“. Eine dieser IDs verwenden: %2.</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>%1 is not in town.</source>
        <translation>%1 ist nicht in der Stadt.</translation>
    </message>
    <message>
        <source>“%2” is a ruin, or belongs to another class than that of %1.</source>
        <translation>„%2“ ist eine Ruine oder gehört nicht zur Klasse von %1.</translation>
    </message>
    <message>
        <source>All beds in “%1” are taken.</source>
        <translation>Im Gebäude „%1“ sind alle Betten belegt.</translation>
    </message>
    <message>
        <source>%1 is lodging, and can be neither harmed nor hired.</source>
        <translation>%1 ist im Quartier und kann weder verletzt noch beauftragt werden.</translation>
    </message>
    <message>
        <source>%1 guards another building and never leaves it.</source>
        <translation>%1 bewacht ein anderes Gebäude und verlässt es nie.</translation>
    </message>
    <message>
        <source>%1 is no guard.</source>
        <translation>%1 ist keine Wache.</translation>
    </message>
    <message>
        <source>Would take it</source>
        <translation>Würde annehmen</translation>
    </message>
    <message>
        <source>Takes it tomorrow</source>
        <translation>Nimmt morgen an</translation>
    </message>
    <message>
        <source>Nobody takes it tomorrow</source>
        <translation>Morgen nimmt sie niemand an</translation>
    </message>
    <message>
        <source>Whatever fits the danger</source>
        <translation>Passend zur Gefahr</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>In town, as no bounty is open.</source>
        <translation>In der Stadt, da keine Aufgabe offen ist.</translation>
    </message>
    <message>
        <source>Completes the half that was left of advance %1.</source>
        <translation>Füllt die offene Hälfte von Aufstieg %1.</translation>
    </message>
    <message>
        <source>Live clock: each real day is a year in the game</source>
        <translation>Echtzeituhr: Jeder echte Tag ist ein Jahr im Spiel</translation>
    </message>
    <message>
        <source>The live clock is behind. Game years to catch up: %1.</source>
        <translation>Die Echtzeituhr geht nach. Aufzuholende Spieljahre: %1.</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Aufholen</translation>
    </message>
    <message>
        <source>Open the sample campaign</source>
        <translation>Beispielkampagne öffnen</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Family member</source>
        <translation>Familienmitglied</translation>
    </message>
    <message>
        <source>The live clock is up to date.</source>
        <translation>Die Echtzeituhr ist auf dem Laufenden.</translation>
    </message>
    <message>
        <source>This campaign&apos;s live clock is off.</source>
        <translation>Die Echtzeituhr dieser Kampagne ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Game years that passed: %1. It is now %2.</source>
        <translation>Vergangene Spieljahre: %1. Heute ist %2.</translation>
    </message>
    <message>
        <source>FILE [--today YYYY-MM-DD]</source>
        <translation>DATEI [--today JJJJ-MM-TT]</translation>
    </message>
    <message>
        <source>Catches a campaign&apos;s live clock up, and saves it.</source>
        <translation>Holt die Echtzeituhr einer Kampagne auf und speichert sie.</translation>
    </message>
    <message>
        <source>%1 is no date of the form YYYY-MM-DD.</source>
        <translation>%1 ist kein Datum der Form JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>No file is linked.</source>
        <translation>Keine Datei verknüpft.</translation>
    </message>
    <message>
        <source>Open the character</source>
        <translation>Charakter öffnen</translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation>Neues Mitglied…</translation>
    </message>
    <message>
        <source>Age limits…</source>
        <translation>Altersgrenzen…</translation>
    </message>
    <message>
        <source>Living elsewhere</source>
        <translation>Wohnen anderswo</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Herrschaft</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Monthly income</source>
        <translation>Monatliche Einnahmen</translation>
    </message>
    <message>
        <source>Change of reputation</source>
        <translation>Änderung des Rufs</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Month of birth</source>
        <translation>Geburtsmonat</translation>
    </message>
    <message>
        <source>Day of birth</source>
        <translation>Tag der Geburt</translation>
    </message>
    <message>
        <source>Without a house</source>
        <translation>Ohne Haus</translation>
    </message>
    <message>
        <source>First parent</source>
        <translation>Erster Elternteil</translation>
    </message>
    <message>
        <source>Second parent</source>
        <translation>Zweiter Elternteil</translation>
    </message>
    <message>
        <source>Has died</source>
        <translation>Ist verstorben</translation>
    </message>
    <message>
        <source>Raise them for long-lived folks; none goes below %1 or the setting&apos;s own. They hold for all houses, and marriages that exist stay.</source>
        <translation>Für langlebige Völker lassen sie sich anheben; keine sinkt unter %1 oder die des Settings. Sie gelten für alle Häuser, bestehende Ehen bleiben.</translation>
    </message>
    <message>
        <source>Age limits</source>
        <translation>Altersgrenzen</translation>
    </message>
    <message>
        <source>Days from today</source>
        <translation>Tage ab heute</translation>
    </message>
    <message>
        <source>Planned birth</source>
        <translation>Geplante Geburt</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Quirk</source>
        <translation>Eigenheit</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>Notable servant</source>
        <translation>Bekanntes Gesicht</translation>
    </message>
    <message>
        <source>It has come out</source>
        <translation>Ist ans Licht gekommen</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Häuser</translation>
    </message>
    <message>
        <source>Servants</source>
        <translation>Gesinde</translation>
    </message>
    <message>
        <source>No houses yet</source>
        <translation>Noch keine Häuser</translation>
    </message>
    <message>
        <source>Give a character a house, staff it and let months pass. You will see what it costs, what people say and how safe its secrets are.</source>
        <translation>Gib einem Charakter ein Haus, stelle Gesinde ein und lass Monate vergehen. Du siehst, was es kostet, was die Leute sagen und wie sicher seine Geheimnisse sind.</translation>
    </message>
    <message>
        <source>New house…</source>
        <translation>Neues Haus…</translation>
    </message>
    <message>
        <source>Open the owner</source>
        <translation>Herrschaft öffnen</translation>
    </message>
    <message>
        <source>Edit the house…</source>
        <translation>Haus bearbeiten…</translation>
    </message>
    <message>
        <source>Remove the house</source>
        <translation>Haus entfernen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Nobody to suggest. A match needs someone who is unattached, of age and no close kin.</source>
        <translation>Kein Vorschlag. Für eine Verbindung braucht es jemanden, der ungebunden, alt genug und nicht nah verwandt ist.</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Kassenbuch</translation>
    </message>
    <message>
        <source>Chart of the treasury</source>
        <translation>Diagramm der Kasse</translation>
    </message>
    <message>
        <source>Chart of the scores</source>
        <translation>Diagramm der Werte</translation>
    </message>
    <message>
        <source>Income and wages are booked at the end of each month.</source>
        <translation>Einnahmen und Löhne werden am Ende jedes Monats gebucht.</translation>
    </message>
    <message>
        <source>Own entry…</source>
        <translation>Eigener Eintrag…</translation>
    </message>
    <message>
        <source>Each month</source>
        <translation>Jeden Monat</translation>
    </message>
    <message>
        <source>It rises each month with an order of %1 or more, and falls with %2 or less.</source>
        <translation>Er steigt jeden Monat bei einer Ordnung ab %1 und sinkt bei %2 oder weniger.</translation>
    </message>
    <message>
        <source>leaves %1</source>
        <translation>bleiben %1</translation>
    </message>
    <message>
        <source>Notable servants</source>
        <translation>Bekannte Gesichter im Gesinde</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Note a love affair or a debt. The lower the discretion, the sooner it comes out.</source>
        <translation>Notiere eine Liebschaft oder Schulden. Je geringer die Diskretion, desto eher kommt es ans Licht.</translation>
    </message>
    <message>
        <source>Add a servant…</source>
        <translation>Jemand fürs Gesinde…</translation>
    </message>
    <message>
        <source>Add a secret…</source>
        <translation>Notieren…</translation>
    </message>
    <message>
        <source>Still hidden</source>
        <translation>Noch verborgen</translation>
    </message>
    <message>
        <source>It moves toward its aim day by day.</source>
        <translation>Der Wert nähert sich Tag für Tag seinem Ziel.</translation>
    </message>
    <message>
        <source>Monthly cost</source>
        <translation>Monatskosten</translation>
    </message>
    <message>
        <source>Hire one</source>
        <translation>Einstellen</translation>
    </message>
    <message>
        <source>Dismiss one</source>
        <translation>Entlassen</translation>
    </message>
    <message>
        <source>Raise the pay</source>
        <translation>Lohn erhöhen</translation>
    </message>
    <message>
        <source>Lower the pay</source>
        <translation>Lohn senken</translation>
    </message>
    <message>
        <source>What people say</source>
        <translation>Was die Leute sagen</translation>
    </message>
    <message>
        <source>Quality a month</source>
        <translation>Qualität pro Monat</translation>
    </message>
    <message>
        <source>Loyalty aim</source>
        <translation>Treueziel</translation>
    </message>
    <message>
        <source>Order aim</source>
        <translation>Ordnungsziel</translation>
    </message>
    <message>
        <source>Reputation a month</source>
        <translation>Ruf pro Monat</translation>
    </message>
    <message>
        <source>A higher standing gains and loses faster.</source>
        <translation>Ein höherer Stand gewinnt und verliert schneller.</translation>
    </message>
    <message>
        <source>%1 a month</source>
        <translation>%1 pro Monat</translation>
    </message>
    <message>
        <source>Family tree</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>Servants and money</source>
        <translation>Gesinde und Geld</translation>
    </message>
    <message>
        <source>(has come out)</source>
        <translation>(ans Licht gekommen)</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Dashed: forecast</source>
        <translation>Gestrichelt: Prognose</translation>
    </message>
    <message>
        <source>Household</source>
        <translation>Haushalt</translation>
    </message>
    <message>
        <source>There is nothing to print here yet.</source>
        <translation>Hier gibt es noch nichts zu drucken.</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Antrag</translation>
    </message>
    <message>
        <source>Courting</source>
        <translation>Brautwerbung</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>Verlobt</translation>
    </message>
    <message>
        <source>Married</source>
        <translation>Verheiratet</translation>
    </message>
    <message>
        <source>Least age for courtship</source>
        <translation>Mindestalter für die Brautwerbung</translation>
    </message>
    <message>
        <source>Least age for a wedding</source>
        <translation>Mindestalter für die Hochzeit</translation>
    </message>
    <message>
        <source>Least age for having children</source>
        <translation>Mindestalter für Elternschaft</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Antrag machen</translation>
    </message>
    <message>
        <source>Accept the proposal</source>
        <translation>Antrag annehmen</translation>
    </message>
    <message>
        <source>Arrange the match</source>
        <translation>Verbindung arrangieren</translation>
    </message>
    <message>
        <source>Go on courting</source>
        <translation>Weiter werben</translation>
    </message>
    <message>
        <source>Order the wedding feast</source>
        <translation>Hochzeit feiern</translation>
    </message>
    <message>
        <source>Marry them now</source>
        <translation>Sofort verheiraten</translation>
    </message>
    <message>
        <source>They are married already</source>
        <translation>Sind schon verheiratet</translation>
    </message>
    <message>
        <source>Plan a birth…</source>
        <translation>Geburt planen…</translation>
    </message>
    <message>
        <source>Drop the planned birth</source>
        <translation>Geplante Geburt streichen</translation>
    </message>
    <message>
        <source>A birth now</source>
        <translation>Sofortige Geburt</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Verbindung lösen</translation>
    </message>
    <message>
        <source>died at %1</source>
        <translation>mit %1 verstorben</translation>
    </message>
    <message>
        <source>aged %1</source>
        <translation>Alter %1</translation>
    </message>
    <message>
        <source>courting %1</source>
        <translation>wirbt um %1</translation>
    </message>
    <message>
        <source>engaged to %1</source>
        <translation>verlobt mit %1</translation>
    </message>
    <message>
        <source>married to %1</source>
        <translation>verheiratet mit %1</translation>
    </message>
    <message>
        <source>A birth is planned for %1.</source>
        <translation>Eine Geburt ist für den %1 geplant.</translation>
    </message>
    <message>
        <source>The proposal awaits its answer.</source>
        <translation>Der Antrag wartet auf Antwort.</translation>
    </message>
    <message>
        <source>Steps to the engagement: %1.</source>
        <translation>Schritte bis zur Verlobung: %1.</translation>
    </message>
    <message>
        <source>The feast is ordered. They marry once it is a day old and both are of age.</source>
        <translation>Das Fest ist bestellt. Geheiratet wird ab dem Tag danach, sobald beide alt genug sind.</translation>
    </message>
    <message>
        <source>No feast is ordered yet.</source>
        <translation>Noch ist kein Fest bestellt.</translation>
    </message>
    <message>
        <source>Satisfaction: %1. It follows the house&apos;s comfort.</source>
        <translation>Zufriedenheit: %1. Sie folgt dem Komfort des Hauses.</translation>
    </message>
    <message>
        <source>%1 is under the age limit of %2, and reaches it on %3.</source>
        <translation>%1 ist unter der Altersgrenze von %2 und erreicht sie am %3.</translation>
    </message>
    <message>
        <source>%1 is in a match, and so must be at least %2.</source>
        <translation>%1 lebt in einer Verbindung und muss daher mindestens %2 sein.</translation>
    </message>
    <message>
        <source>%1 must be at least %3 years older than the child %2.</source>
        <translation>%1 muss mindestens %3 Jahre älter sein als das Kind %2.</translation>
    </message>
    <message>
        <source>A person has at most two parents, and they differ.</source>
        <translation>Eine Person hat höchstens zwei Elternteile, und zwar verschiedene.</translation>
    </message>
    <message>
        <source>A match takes two different people.</source>
        <translation>Zu einer Verbindung gehören zwei verschiedene Personen.</translation>
    </message>
    <message>
        <source>%1 is dead.</source>
        <translation>%1 ist tot.</translation>
    </message>
    <message>
        <source>%1 is bound to someone else.</source>
        <translation>%1 ist an jemand anderen gebunden.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be both a couple and close kin.</source>
        <translation>%1 und %2 können nicht zugleich ein Paar und nah verwandt sein.</translation>
    </message>
    <message>
        <source>That is not the next step for %1 and %2.</source>
        <translation>Das ist für %1 und %2 nicht der nächste Schritt.</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Reputation</source>
        <translation>Ruf</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Komfort</translation>
    </message>
    <message>
        <source>Discretion</source>
        <translation>Diskretion</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a household</comment>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Loyalty</source>
        <translation>Treue</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Lohn</translation>
    </message>
    <message>
        <source>Number of servants</source>
        <translation>Größe des Gesindes</translation>
    </message>
    <message>
        <source>Too few servants</source>
        <translation>Zu wenig Gesinde</translation>
    </message>
    <message>
        <source>Too many servants</source>
        <translation>Zu viel Gesinde</translation>
    </message>
    <message>
        <source>Unpaid months</source>
        <translation>Unbezahlte Monate</translation>
    </message>
    <message>
        <source>Opening balance</source>
        <translation>Anfangsbestand</translation>
    </message>
    <message>
        <source>Carried over</source>
        <translation>Übertrag</translation>
    </message>
    <message>
        <source>Wages</source>
        <translation>Löhne</translation>
    </message>
    <message>
        <source>Wages not paid</source>
        <translation>Löhne nicht gezahlt</translation>
    </message>
    <message>
        <source>Own entry</source>
        <translation>Eigener Eintrag</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>Herrschaft: %1</translation>
    </message>
    <message>
        <source>Servants: %1 (expected: %2)</source>
        <translation>Gesinde: %1 (erwartet: %2)</translation>
    </message>
    <message>
        <source>The house is too small for its owner: it has room for %1, and the standing asks for %2.</source>
        <translation>Das Haus ist zu klein für seine Herrschaft: Es hat Platz für %1, der Stand verlangt %2.</translation>
    </message>
    <message>
        <source>Servants missing: %1.</source>
        <translation>Fehlendes Gesinde: %1.</translation>
    </message>
    <message>
        <source>Servants without room: %1.</source>
        <translation>Gesinde ohne Platz: %1.</translation>
    </message>
    <message>
        <source>Months without wages: %1.</source>
        <translation>Monate ohne Lohn: %1.</translation>
    </message>
    <message>
        <source>There are no servants to talk.</source>
        <translation>Es gibt kein Gesinde, das reden könnte.</translation>
    </message>
    <message>
        <source>Rolls to uncover a secret: %1</source>
        <translation>Proben, um ein Geheimnis aufzudecken: %1</translation>
    </message>
    <message>
        <source>Rolls to impress guests at a feast: %1</source>
        <translation>Proben, um Festgäste zu beeindrucken: %1</translation>
    </message>
    <message>
        <source>The money runs out: the wages cannot be paid on %1.</source>
        <translation>Das Geld geht aus: Am %1 fehlt es für die Löhne.</translation>
    </message>
    <message>
        <source>In %1 months the house will have %2, and owe %3.</source>
        <translation>In %1 Monaten hat das Haus %2 in der Kasse und %3 Schulden.</translation>
    </message>
    <message>
        <source>The money lasts the next %1 months, and leaves %2.</source>
        <translation>Das Geld reicht für die nächsten %1 Monate; es bleiben %2.</translation>
    </message>
    <message>
        <source>Changes no number.</source>
        <translation>Ändert keine Zahl.</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Base wage</source>
        <translation>Grundlohn</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>day %1 of month %2, year %3</source>
        <translation>Tag %1 im Monat %2 des Jahres %3</translation>
    </message>
    <message>
        <source>Say in a few words what it is about.</source>
        <translation>Schreibe in wenigen Worten, worum es geht.</translation>
    </message>
    <message>
        <source>Reads other programs&apos; characters and settings, and stat blocks. For several, OUT is a folder.</source>
        <translation>Liest Charaktere und Settings anderer Programme sowie Werteblöcke. Bei mehreren ist ZIEL ein Ordner.</translation>
    </message>
    <message>
        <source>This folder holds no file to import.</source>
        <translation>Dieser Ordner enthält keine Datei zum Importieren.</translation>
    </message>
    <message>
        <source>Power Points</source>
        <comment>in a stat block</comment>
        <translation>Machtpunkte</translation>
    </message>
    <message>
        <source>Special Abilities</source>
        <comment>in a stat block</comment>
        <translation>Spezialfähigkeiten</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>or drop a file, or paste a stat block</source>
        <translation>oder eine Datei ablegen, oder einen Werteblock einfügen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Stat block as text</source>
        <translation>Werteblock als Text</translation>
    </message>
    <message>
        <source>Stat block as Markdown</source>
        <translation>Werteblock als Markdown</translation>
    </message>
    <message>
        <source>Sheet as HTML</source>
        <translation>Bogen als HTML</translation>
    </message>
    <message>
        <source>Foundry actor</source>
        <translation>Foundry-Akteur</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>All that can be read</source>
        <translation>Alles Lesbare</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Die Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Where shall the imported characters be saved?</source>
        <translation>Wo sollen die importierten Charaktere gespeichert werden?</translation>
    </message>
    <message>
        <source>Saving the characters…</source>
        <translation>Die Charaktere werden gespeichert…</translation>
    </message>
    <message>
        <source>Imported: %1. Guessed: %2. Not understood: %3.</source>
        <translation>Importiert: %1. Vermutet: %2. Nicht verstanden: %3.</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>&amp;Import a folder…</source>
        <translation>Ordner &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>&amp;Copy the stat block</source>
        <translation>Werteblock &amp;kopieren</translation>
    </message>
    <message>
        <source>The stat block is on the clipboard.</source>
        <translation>Der Werteblock liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Paste a character</source>
        <translation>Charakter ein&amp;fügen</translation>
    </message>
    <message>
        <source>Show the report</source>
        <translation>Bericht anzeigen</translation>
    </message>
    <message>
        <source>a date of the form YYYY-MM-DD</source>
        <translation>ein Datum der Form JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>Nothing in here can be read. Heldenhaus reads its own files, characters and settings of the Charakter-Generator, Savaged.us exports, Foundry SWADE actors, and stat blocks as text with a line such as “Attributes: Agility d6”.</source>
        <translation>Hierin ist nichts lesbar. Heldenhaus liest seine eigenen Dateien, Charaktere und Settings des Charakter-Generators, Exporte von Savaged.us, SWADE-Akteure aus Foundry und Werteblöcke als Text mit einer Zeile wie „Attribute: Geschicklichkeit W6“.</translation>
    </message>
    <message>
        <source>This is a Savaged.us backup, which holds only numbers for its edges. Use that site&apos;s generic JSON export.</source>
        <translation>Dies ist eine Sicherung von Savaged.us, die ihre Talente nur als Nummern enthält. Verwende dort den generischen JSON-Export.</translation>
    </message>
    <message>
        <source>Character of the Charakter-Generator</source>
        <translation>Charakter des Charakter-Generators</translation>
    </message>
    <message>
        <source>Setting of the Charakter-Generator</source>
        <translation>Setting des Charakter-Generators</translation>
    </message>
    <message>
        <source>Stat block</source>
        <translation>Werteblock</translation>
    </message>
    <message>
        <source>Savaged.us export</source>
        <translation>Export von Savaged.us</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”.</source>
        <translation>„%1“ wurde als „%2“ gelesen.</translation>
    </message>
    <message>
        <source>No folk is named.</source>
        <translation>Es ist kein Volk genannt.</translation>
    </message>
    <message>
        <source>“%1” has no level, and counts as minor.</source>
        <translation>„%1“ hat keine Stufe und zählt als leicht.</translation>
    </message>
    <message>
        <source>No rank is named. The edges and powers ask for: %1.</source>
        <translation>Es ist kein Rang genannt. Talente und Mächte verlangen: %1.</translation>
    </message>
    <message>
        <source>“%1” was not bought, so it is the folk&apos;s free edge.</source>
        <translation>„%1“ wurde nicht gekauft und gilt daher als freies Talent des Volkes.</translation>
    </message>
    <message>
        <source>A step of %1 was not bought, so it is the folk&apos;s free choice.</source>
        <translation>Eine Stufe in %1 wurde nicht gekauft und gilt daher als freie Wahl des Volkes.</translation>
    </message>
    <message>
        <source>%1: no purchase explains %2 in die steps. That is now a bonus among the special abilities.</source>
        <translation>%1: Kein Kauf erklärt %2 an Würfelstufen. Das ist nun ein Bonus unter den Spezialfähigkeiten.</translation>
    </message>
    <message>
        <source>“%1” was neither bought nor gave points. It now comes with a special ability.</source>
        <translation>„%1“ wurde weder gekauft, noch gab es Punkte. Es gehört nun zu einer Spezialfähigkeit.</translation>
    </message>
    <message>
        <source>%1 is %2 in the source and %3 by our rules. A special ability makes up the difference.</source>
        <translation>%1 ist in der Quelle %2 und nach unseren Regeln %3. Eine Spezialfähigkeit gleicht das aus.</translation>
    </message>
    <message>
        <source>“%1” repeats a change of %2, which counts once.</source>
        <translation>„%1“ wiederholt eine Änderung von %2, die nur einmal zählt.</translation>
    </message>
    <message>
        <source>Hindrance points that are gone without a purchase count as extra funds: %1.</source>
        <translation>Handicap-Punkte, die ohne Kauf fehlen, gelten als zusätzliches Startgeld: %1.</translation>
    </message>
    <message>
        <source>The file has no purchase journal, so this is a free build.</source>
        <translation>Die Datei hat kein Steigerungsjournal, daher ist der Charakter frei gebaut.</translation>
    </message>
    <message>
        <source>Moved to the notes: %1</source>
        <translation>In die Notizen übernommen: %1</translation>
    </message>
    <message>
        <source>The source gives no values for “%1”.</source>
        <translation>Die Quelle nennt keine Werte für „%1“.</translation>
    </message>
    <message>
        <source>The source has %1, and our prices give %2.</source>
        <translation>Die Quelle hat %1, unsere Preise ergeben %2.</translation>
    </message>
    <message>
        <source>%2: “%1” has no effect here.</source>
        <translation>%2: „%1“ hat hier keine Wirkung.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>As custom entries: %1</source>
        <translation>Als eigene Einträge: %1</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Vermutet</translation>
    </message>
    <message>
        <source>Not understood</source>
        <translation>Nicht verstanden</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Passed over, as it is no character: %1</source>
        <translation>Übergangen, da kein Charakter: %1</translation>
    </message>
    <message>
        <source>The source has no die for %1, so it keeps its starting die.</source>
        <translation>Die Quelle nennt keinen Würfel für %1, daher bleibt der Startwürfel.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Add saved characters to compare them side by side, grant them an advance together and print them in one go.</source>
        <translation>Füge gespeicherte Charaktere hinzu, um sie nebeneinander zu vergleichen, ihnen gemeinsam einen Aufstieg zu geben und sie in einem Zug zu drucken.</translation>
    </message>
    <message>
        <source>Print as</source>
        <translation>Drucken als</translation>
    </message>
    <message>
        <source>Cards, four to a page</source>
        <translation>Karten, vier pro Seite</translation>
    </message>
    <message>
        <source>Full sheets</source>
        <translation>Ganze Bögen</translation>
    </message>
    <message>
        <source>Number…</source>
        <translation>Anzahl…</translation>
    </message>
    <message>
        <source>Grant all an advance</source>
        <translation>Aufstieg für alle</translation>
    </message>
    <message>
        <source>Add characters…</source>
        <translation>Charaktere hinzufügen…</translation>
    </message>
    <message>
        <source>An Extra&apos;s card gets a row of boxes for each.</source>
        <translation>Die Karte eines Statisten erhält für jeden eine Reihe Kästchen.</translation>
    </message>
    <message>
        <source>Makes a legal, equipped character. With --count, OUT is a folder.</source>
        <translation>Erzeugt einen regelgerechten, ausgerüsteten Charakter. Mit --count ist ZIEL ein Ordner.</translation>
    </message>
    <message>
        <source>Finds the build with the fewest advances for the given dice and edges.</source>
        <translation>Findet für die genannten Würfel und Talente den Weg mit den wenigsten Aufstiegen.</translation>
    </message>
    <message>
        <source>This campaign has no party.</source>
        <translation>Diese Kampagne hat keine Gruppe.</translation>
    </message>
    <message>
        <source>carried</source>
        <comment>in a stat block</comment>
        <translation>im Gepäck</translation>
    </message>
    <message>
        <source>It makes Extras</source>
        <translation>Sie erzeugt Statisten</translation>
    </message>
    <message>
        <source>Die, from 1 for d4 to 5 for d12</source>
        <translation>Würfel, von 1 für W4 bis 5 für W12</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Arcane backgrounds</source>
        <translation>Arkane Hintergründe</translation>
    </message>
    <message>
        <source>One of these, best first</source>
        <translation>Eines davon, das beste zuerst</translation>
    </message>
    <message>
        <source>Earnings for each advance</source>
        <translation>Verdienst je Aufstieg</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Has findings</source>
        <translation>Mit Hinweisen</translation>
    </message>
    <message>
        <source>Add to the party</source>
        <translation>In die Gruppe aufnehmen</translation>
    </message>
    <message>
        <source>Any setting</source>
        <translation>Jedes Setting</translation>
    </message>
    <message>
        <source>Any folk</source>
        <translation>Jedes Volk</translation>
    </message>
    <message>
        <source>Any rank</source>
        <translation>Jeder Rang</translation>
    </message>
    <message>
        <source>Any edge</source>
        <translation>Jedes Talent</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Jedes Schlagwort</translation>
    </message>
    <message>
        <source>Folders…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>This file is damaged.</source>
        <translation>Diese Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>Wird durchsucht…</translation>
    </message>
    <message>
        <source>Open a copy</source>
        <translation>Kopie öffnen</translation>
    </message>
    <message>
        <source>Comes with Heldenhaus</source>
        <translation>Mit Heldenhaus geliefert</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>As it was</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Heutiger Stand</translation>
    </message>
    <message>
        <source>After creation</source>
        <translation>Nach der Erschaffung</translation>
    </message>
    <message>
        <source>After advance %1</source>
        <translation>Nach Aufstieg %1</translation>
    </message>
    <message>
        <source>Target number</source>
        <translation>Mindestwurf</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>At least this rank</source>
        <translation>Mindestens dieser Rang</translation>
    </message>
    <message>
        <source>All that you have chosen stays. What is left is spent as the role would.</source>
        <translation>Alles, was du gewählt hast, bleibt. Der Rest wird ausgegeben, wie es zur Rolle passt.</translation>
    </message>
    <message>
        <source>Complete this character</source>
        <translation>Charakter vervollständigen</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Open as a character</source>
        <translation>Als Charakter öffnen</translation>
    </message>
    <message>
        <source>A die that you raise is met exactly. The others rise only where an edge needs it or it saves advances.</source>
        <translation>Ein Würfel, den du erhöhst, wird genau erreicht. Die anderen steigen nur, wo ein Talent es verlangt oder es Aufstiege spart.</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau so</translation>
    </message>
    <message>
        <source>as needed</source>
        <translation>nach Bedarf</translation>
    </message>
    <message>
        <source>Rebuild with the fewest advances</source>
        <translation>Mit den wenigsten Aufstiegen nachbauen</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Nachbauen</translation>
    </message>
    <message>
        <source>Party members</source>
        <translation>Mitglieder der Gruppe</translation>
    </message>
    <message>
        <source>Rebuild with the fewest advances…</source>
        <translation>Mit den wenigsten Aufstiegen nachbauen…</translation>
    </message>
    <message>
        <source>Advances left</source>
        <translation>Freie Aufstiege</translation>
    </message>
    <message>
        <source>The setting has no “%1” (%2).</source>
        <translation>Das Setting kennt „%1“ nicht (%2).</translation>
    </message>
    <message>
        <source>%1 does not come at that level.</source>
        <translation>%1 gibt es nicht in dieser Stufe.</translation>
    </message>
    <message>
        <source>%1 needs a trait to apply to.</source>
        <translation>%1 braucht eine Eigenschaft, für die es gilt.</translation>
    </message>
    <message>
        <source>%1 cannot be lower than %2 for this character.</source>
        <translation>%1 kann bei diesem Charakter nicht niedriger sein als %2.</translation>
    </message>
    <message>
        <source>%1 cannot be bought above %2.</source>
        <translation>%1 lässt sich nicht über %2 hinaus steigern.</translation>
    </message>
    <message>
        <source>%1 needs %2, but the target gives %3.</source>
        <translation>%1 verlangt %2, die Vorgabe nennt aber %3.</translation>
    </message>
    <message>
        <source>No legal order of purchases was found.</source>
        <translation>Es wurde keine regelgerechte Reihenfolge gefunden.</translation>
    </message>
    <message>
        <source>Creation pays for all of it.</source>
        <translation>Die Erschaffung reicht für alles.</translation>
    </message>
    <message>
        <source>%1. No build takes fewer.</source>
        <translation>%1. Mit weniger geht es nicht.</translation>
    </message>
    <message>
        <source>%1. This is the best that the search found; a shorter build may exist.</source>
        <translation>%1. Das ist das Beste, was die Suche fand; ein kürzerer Weg ist möglich.</translation>
    </message>
    <message>
        <source>Attributes at creation</source>
        <translation>Attribute bei der Erschaffung</translation>
    </message>
    <message>
        <source>Skills at creation</source>
        <translation>Fertigkeiten bei der Erschaffung</translation>
    </message>
    <message>
        <source>The folk&apos;s free choices</source>
        <translation>Freie Wahl des Volkes</translation>
    </message>
    <message>
        <source>With hindrance points</source>
        <translation>Mit Handicap-Punkten</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht gebraucht</translation>
    </message>
    <message>
        <source>only to reach the rank</source>
        <translation>nur für den Rang</translation>
    </message>
    <message>
        <source>Advance %1</source>
        <translation>Aufstieg %1</translation>
    </message>
    <message>
        <source>%1 on anything</source>
        <translation>%1 für Beliebiges</translation>
    </message>
    <message>
        <source>Shortest way, in %1: %2</source>
        <translation>Kürzester Weg (%1): %2</translation>
    </message>
    <message>
        <source>There is no role “%1”. The setting has: %2.</source>
        <translation>Es gibt keine Rolle „%1“. Das Setting hat: %2.</translation>
    </message>
    <message>
        <source>There is no folk “%1”. The setting has: %2.</source>
        <translation>Es gibt kein Volk „%1“. Das Setting hat: %2.</translation>
    </message>
    <message>
        <source>A free build takes a role for Extras, and any other character one of the other roles.</source>
        <translation>Ein frei gebauter Charakter braucht eine Rolle für Statisten, jeder andere eine der übrigen Rollen.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Unsaved changes are not protected against a crash. %1</source>
        <translation>Ungespeicherte Änderungen sind nicht gegen einen Absturz gesichert. %1</translation>
    </message>
    <message>
        <source>Only one campaign can be open. “%1” is offered again at the next start.</source>
        <translation>Es kann nur eine Kampagne offen sein. „%1“ wird beim nächsten Start erneut angeboten.</translation>
    </message>
    <message>
        <source>This file was changed by another program. Save again to replace it; that version is then kept as a backup.</source>
        <translation>Diese Datei wurde von einem anderen Programm geändert. Speichere erneut, um sie zu ersetzen; jene Fassung bleibt dann als Sicherung erhalten.</translation>
    </message>
    <message>
        <source>This file was changed by another program since it was opened here. If you replace it, that version is kept as a backup.</source>
        <translation>Diese Datei wurde von einem anderen Programm geändert, seit sie hier geöffnet wurde. Wenn du sie ersetzt, bleibt jene Fassung als Sicherung erhalten.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Heldenhaus did not end properly. These documents had unsaved changes:</source>
        <translation>Heldenhaus wurde nicht ordentlich beendet. Diese Dokumente hatten ungespeicherte Änderungen:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>%1 cannot apply to that trait.</source>
        <translation>%1 kann nicht für diese Eigenschaft gelten.</translation>
    </message>
    <message>
        <source>The target gives two different dice for %1.</source>
        <translation>Das Ziel nennt für %1 zwei verschiedene Würfel.</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Noch zu wählen</translation>
    </message>
    <message>
        <source>%1 needs %2, which no advance can buy for this character.</source>
        <translation>%1 setzt %2 voraus, was diesem Charakter kein Aufstieg verschaffen kann.</translation>
    </message>
    <message>
        <source>(importance %1 of %2)</source>
        <translation>(Gewicht %1 von %2)</translation>
    </message>
    <message>
        <source>The pay is at its limit.</source>
        <translation>Der Lohn ist an seiner Grenze.</translation>
    </message>
    <message numerus="yes">
        <source>%n power point(s)</source>
        <translation>
            <numerusform>%n Machtpunkt</numerusform>
            <numerusform>%n Machtpunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Roster as CSV</source>
        <translation>Abenteurerliste als CSV</translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation>
            <numerusform>%1 Stufe</numerusform>
            <numerusform>%1 Stufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attribute point(s)</source>
        <translation>
            <numerusform>%n Attributspunkt</numerusform>
            <numerusform>%n Attributspunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill point(s)</source>
        <translation>
            <numerusform>%n Fertigkeitspunkt</numerusform>
            <numerusform>%n Fertigkeitspunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hindrance point(s)</source>
        <translation>
            <numerusform>%n Handicappunkt</numerusform>
            <numerusform>%n Handicappunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 advance(s)</source>
        <translation>
            <numerusform>%1 Aufstieg</numerusform>
            <numerusform>%1 Aufstiege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 die step(s)</source>
        <translation>
            <numerusform>%1 %2 Würfeltyp</numerusform>
            <numerusform>%1 %2 Würfeltypen</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll %1 or worse</source>
        <translation>Wurf %1 oder schlechter</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Wurf %1</translation>
    </message>
    <message>
        <source>Largest penalty from wounds or fatigue</source>
        <translation>Größter Abzug durch Wunden oder Erschöpfung</translation>
    </message>
    <message>
        <source>--count goes only with --format %1.</source>
        <translation>--count gilt nur mit --format %1.</translation>
    </message>
    <message>
        <source>--format %1 takes one campaign.</source>
        <translation>--format %1 nimmt genau eine Kampagne.</translation>
    </message>
    <message>
        <source>The program&apos;s rules for towns and houses differ from this campaign&apos;s. It keeps its own until you adopt them.</source>
        <translation>Das Programm hat andere Regeln für Stadt und Häuser als diese Kampagne. Sie behält ihre eigenen, bis du die neuen übernimmst.</translation>
    </message>
    <message>
        <source>Adopt…</source>
        <translation>Übernehmen…</translation>
    </message>
    <message>
        <source>The id is empty.</source>
        <translation>Die ID ist leer.</translation>
    </message>
    <message>
        <source>The number in an id must not be above “last_number”, which is %1.</source>
        <translation>Die Zahl in einer ID darf nicht über „last_number“ liegen, also nicht über %1.</translation>
    </message>
    <message>
        <source>The number in a notable servant&apos;s id must not be above “last_notable_number”, which is %1.</source>
        <translation>Die Zahl in der ID eines bekannten Gesichts darf nicht über „last_notable_number“ liegen, also nicht über %1.</translation>
    </message>
    <message>
        <source>The campaign&apos;s rules have no class “%1”.</source>
        <translation>Die Regeln der Kampagne kennen keine Klasse „%1“.</translation>
    </message>
    <message>
        <source>The campaign&apos;s rules have no kind of building “%1”.</source>
        <translation>Die Regeln der Kampagne kennen keine Gebäudeart „%1“.</translation>
    </message>
    <message>
        <source>The campaign&apos;s rules have no enemy “%1”.</source>
        <translation>Die Regeln der Kampagne kennen keinen Gegner „%1“.</translation>
    </message>
    <message>
        <source>The campaign&apos;s rules have no kind of house “%1”.</source>
        <translation>Die Regeln der Kampagne kennen keine Hausart „%1“.</translation>
    </message>
    <message>
        <source>The campaign&apos;s rules have no standing “%1”.</source>
        <translation>Die Regeln der Kampagne kennen keinen Stand „%1“.</translation>
    </message>
    <message>
        <source>No building has the id “%1”.</source>
        <translation>Kein Gebäude hat die ID „%1“.</translation>
    </message>
    <message>
        <source>No bounty has the id “%1”.</source>
        <translation>Keine Aufgabe hat die ID „%1“.</translation>
    </message>
    <message>
        <source>No house has the id “%1”.</source>
        <translation>Kein Haus hat die ID „%1“.</translation>
    </message>
    <message>
        <source>No person has the id “%1”.</source>
        <translation>Keine Person hat die ID „%1“.</translation>
    </message>
    <message>
        <source>Only values from 0 to 1 are allowed here.</source>
        <translation>Hier sind nur Werte von 0 bis 1 erlaubt.</translation>
    </message>
    <message>
        <source>A distance must be from 0 to %1.</source>
        <translation>Eine Entfernung muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>Stats must be from 0 to %1, and “hp” at least 1.</source>
        <translation>Die Werte müssen zwischen 0 und %1 liegen, und „hp“ muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The top level is %1.</source>
        <translation>Die höchste Stufe ist %1.</translation>
    </message>
    <message>
        <source>XP counts within the level, and this one holds at most %1.</source>
        <translation>EP zählen innerhalb der Stufe, und diese fasst höchstens %1.</translation>
    </message>
    <message>
        <source>The HP are above this adventurer&apos;s maximum of %1.</source>
        <translation>Die TP liegen über dem Höchstwert von %1.</translation>
    </message>
    <message>
        <source>A loadout has from 1 to %1 stars.</source>
        <translation>Eine Ausstattung hat 1 bis %1 Sterne.</translation>
    </message>
    <message>
        <source>The most items in a loadout is %1.</source>
        <translation>Die Höchstzahl an Gegenständen in einer Ausstattung ist %1.</translation>
    </message>
    <message>
        <source>Only a guard can have a post.</source>
        <translation>Nur eine Wache kann einen Posten haben.</translation>
    </message>
    <message>
        <source>“%1” does not take in this class.</source>
        <translation>„%1“ nimmt diese Klasse nicht auf.</translation>
    </message>
    <message>
        <source>“%1” is a ruin, where nobody can lodge, guard or repair.</source>
        <translation>„%1“ ist eine Ruine; dort kann niemand wohnen, wachen oder reparieren.</translation>
    </message>
    <message>
        <source>Only a class that takes bounties leaves the town.</source>
        <translation>Nur eine Klasse, die Aufgaben annimmt, verlässt die Stadt.</translation>
    </message>
    <message>
        <source>Only a builder can repair.</source>
        <translation>Nur Baumeister können reparieren.</translation>
    </message>
    <message>
        <source>Patrolling needs a post.</source>
        <translation>Zum Patrouillieren gehört ein Posten.</translation>
    </message>
    <message>
        <source>A guard can lodge only at their post.</source>
        <translation>Eine Wache kann nur an ihrem Posten unterkommen.</translation>
    </message>
    <message>
        <source>The building has more lodgers than beds, of which it has %1.</source>
        <translation>Das Gebäude hat mehr Gäste als Betten; davon gibt es %1.</translation>
    </message>
    <message>
        <source>An errand names a building only while lodging or repairing.</source>
        <translation>Ein Gebäude steht hier nur, solange jemand dort unterkommt oder repariert.</translation>
    </message>
    <message>
        <source>Only someone who is out of town can hold a bounty.</source>
        <translation>Eine Aufgabe kann nur haben, wer außerhalb der Stadt ist.</translation>
    </message>
    <message>
        <source>Someone else has taken this bounty already.</source>
        <translation>Diese Aufgabe hat schon jemand anderes angenommen.</translation>
    </message>
    <message>
        <source>A house has at most %1 notable servants.</source>
        <translation>Ein Haus hat höchstens %1 bekannte Gesichter im Gesinde.</translation>
    </message>
    <message>
        <source>A name or text in this list is empty.</source>
        <translation>Ein Name oder Text in dieser Liste ist leer.</translation>
    </message>
    <message>
        <source>The birth lies after the campaign&apos;s present day, which is %1.</source>
        <translation>Die Geburt liegt nach dem heutigen Tag der Kampagne, dem Tag %1.</translation>
    </message>
    <message>
        <source>The birth lies after the death.</source>
        <translation>Die Geburt liegt nach dem Tod.</translation>
    </message>
    <message>
        <source>The death lies after the campaign&apos;s present day, which is %1.</source>
        <translation>Der Tod liegt nach dem heutigen Tag der Kampagne, dem Tag %1.</translation>
    </message>
    <message>
        <source>%1 must be at least %2 years older than this child.</source>
        <translation>%1 muss mindestens %2 Jahre älter sein als dieses Kind.</translation>
    </message>
    <message>
        <source>%1 is dead, and so cannot be in a match.</source>
        <translation>%1 ist tot und kann daher in keiner Verbindung stehen.</translation>
    </message>
    <message>
        <source>A match takes two different people who are no close kin.</source>
        <translation>Zu einer Verbindung gehören zwei verschiedene Personen, die nicht nah verwandt sind.</translation>
    </message>
    <message>
        <source>These two have a match already.</source>
        <translation>Diese beiden haben schon eine Verbindung.</translation>
    </message>
    <message>
        <source>Only an engaged couple can have a “feast”.</source>
        <translation>„feast“ gibt es nur bei Verlobten.</translation>
    </message>
    <message>
        <source>Only a married couple can have a “planned_birth”.</source>
        <translation>„planned_birth“ gibt es nur bei Verheirateten.</translation>
    </message>
    <message>
        <source>“steps_left” must be above 0 while courting, and 0 at any other stage.</source>
        <translation>„steps_left“ muss bei „courting“ über 0 liegen und sonst 0 sein.</translation>
    </message>
    <message>
        <source>This list needs at least one entry.</source>
        <translation>Diese Liste braucht mindestens einen Eintrag.</translation>
    </message>
    <message>
        <source>A range is two numbers, the lower one first.</source>
        <translation>Ein Bereich besteht aus zwei Zahlen, die kleinere zuerst.</translation>
    </message>
    <message>
        <source>A year needs at least %1 days, since a shorter one would lower the age limits.</source>
        <translation>Ein Jahr braucht mindestens %1 Tage, denn ein kürzeres würde die Altersgrenzen senken.</translation>
    </message>
    <message>
        <source>A year has at most %1 days.</source>
        <translation>Ein Jahr hat höchstens %1 Tage.</translation>
    </message>
    <message>
        <source>All levels together must cost at most %1 XP.</source>
        <translation>Alle Stufen zusammen dürfen höchstens %1 EP kosten.</translation>
    </message>
    <message>
        <source>Together these abilities could raise a value above %1.</source>
        <translation>Zusammen könnten diese Fähigkeiten einen Wert über %1 heben.</translation>
    </message>
    <message>
        <source>The first band must begin at 0, and each further one higher than the last.</source>
        <translation>Der erste Bereich muss bei 0 beginnen und jeder weitere höher als der vorige.</translation>
    </message>
    <message>
        <source>Each score needs one saying for each band, of which there are %1.</source>
        <translation>Jeder Wert braucht einen Spruch je Bereich; davon gibt es %1.</translation>
    </message>
    <message>
        <source>At least one enemy must not be “retired”.</source>
        <translation>Mindestens ein Gegner darf nicht „retired“ sein.</translation>
    </message>
    <message>
        <source>Post a bounty</source>
        <translation>Aufgabe aushängen</translation>
    </message>
    <message>
        <source>Edit a bounty</source>
        <translation>Aufgabe bearbeiten</translation>
    </message>
    <message>
        <source>New house</source>
        <translation>Neues Haus</translation>
    </message>
    <message>
        <source>Edit the house</source>
        <translation>Haus bearbeiten</translation>
    </message>
    <message>
        <source>Add a notable servant</source>
        <translation>Bekanntes Gesicht hinzufügen</translation>
    </message>
    <message>
        <source>Edit a notable servant</source>
        <translation>Bekanntes Gesicht bearbeiten</translation>
    </message>
    <message>
        <source>Add a family member</source>
        <translation>Familienmitglied hinzufügen</translation>
    </message>
    <message>
        <source>Edit a family member</source>
        <translation>Familienmitglied bearbeiten</translation>
    </message>
    <message>
        <source>Name and options</source>
        <translation>Name und Optionen</translation>
    </message>
    <message>
        <source>Add a building</source>
        <translation>Gebäude hinzufügen</translation>
    </message>
    <message>
        <source>Edit a building</source>
        <translation>Gebäude bearbeiten</translation>
    </message>
    <message>
        <source>Remove a building</source>
        <translation>Gebäude entfernen</translation>
    </message>
    <message>
        <source>Edit an adventurer</source>
        <translation>Abenteurer bearbeiten</translation>
    </message>
    <message>
        <source>Dismiss an adventurer</source>
        <translation>Abenteurer entlassen</translation>
    </message>
    <message>
        <source>Lodge someone</source>
        <translation>Einquartieren</translation>
    </message>
    <message>
        <source>Post a guard</source>
        <translation>Wache aufstellen</translation>
    </message>
    <message>
        <source>Withdraw a bounty</source>
        <translation>Aufgabe zurückziehen</translation>
    </message>
    <message>
        <source>Hire servants</source>
        <translation>Gesinde einstellen</translation>
    </message>
    <message>
        <source>Dismiss servants</source>
        <translation>Gesinde entlassen</translation>
    </message>
    <message>
        <source>Remove a notable servant</source>
        <translation>Bekanntes Gesicht entfernen</translation>
    </message>
    <message>
        <source>Remove a family member</source>
        <translation>Familienmitglied entfernen</translation>
    </message>
    <message>
        <source>Live clock</source>
        <translation>Echtzeituhr</translation>
    </message>
    <message>
        <source>Adopt the rules</source>
        <translation>Regeln übernehmen</translation>
    </message>
    <message>
        <source>The campaign&apos;s rules</source>
        <translation>Regeln der Kampagne</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>%1 gets other rules or words.</source>
        <translation>%1 bekommt andere Regeln oder Texte.</translation>
    </message>
    <message>
        <source>%1 is unused and not in the current rules, so it goes.</source>
        <translation>%1 wird nicht verwendet und fehlt in den aktuellen Regeln, entfällt also.</translation>
    </message>
    <message>
        <source>%1 is not in the current rules. The campaign uses it, and keeps it.</source>
        <translation>%1 fehlt in den aktuellen Regeln. Die Kampagne verwendet den Eintrag und behält ihn.</translation>
    </message>
    <message>
        <source>The rule “%1”: %2 → %3</source>
        <translation>Regel „%1“: %2 → %3</translation>
    </message>
    <message>
        <source>The list “%1” changes.</source>
        <translation>Die Liste „%1“ ändert sich.</translation>
    </message>
    <message>
        <source>%1, items: %2</source>
        <translation>%1, Gegenstände: %2</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>Ausstattung</translation>
    </message>
    <message>
        <source>Only the order of entries changes.</source>
        <translation>Nur die Reihenfolge der Einträge ändert sich.</translation>
    </message>
    <message>
        <source>Adopting the current rules changes this:</source>
        <translation>Das Übernehmen der aktuellen Regeln ändert Folgendes:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>It is write-protected.</source>
        <translation>Sie ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Where shall the new characters be saved?</source>
        <translation>Wo sollen die neuen Charaktere gespeichert werden?</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) with unsaved changes:</source>
        <translation>
            <numerusform>%n Dokument mit ungespeicherten Änderungen:</numerusform>
            <numerusform>%n Dokumente mit ungespeicherten Änderungen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>Alles speichern</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Alles verwerfen</translation>
    </message>
    <message>
        <source>Sa&amp;ve all</source>
        <translation>Alles speic&amp;hern</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>A font is missing</source>
        <translation>Eine Schrift fehlt</translation>
    </message>
    <message>
        <source>Print anyway</source>
        <translation>Trotzdem drucken</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Install a font for Chinese, Japanese and Korean, such as the package fonts-noto-cjk, and start Heldenhaus again.</source>
        <translation>Installiere eine Schrift für Chinesisch, Japanisch und Koreanisch, etwa das Paket fonts-noto-cjk, und starte Heldenhaus neu.</translation>
    </message>
    <message>
        <source>Install a font that has them, such as the package fonts-symbola for emoji and symbols, and start Heldenhaus again.</source>
        <translation>Installiere eine Schrift, die sie enthält, etwa das Paket fonts-symbola für Emojis und Symbole, und starte Heldenhaus neu.</translation>
    </message>
    <message>
        <source>Characters that no installed font has are printed as boxes, for example %1.</source>
        <translation>Zeichen, die keine installierte Schrift enthält, werden als Kästchen gedruckt, zum Beispiel %1.</translation>
    </message>
    <message>
        <source>The picture is too large: it has %1 × %2 pixels, and the limit for its format is %3 megapixels.</source>
        <translation>Das Bild ist zu groß: Es hat %1 × %2 Pixel, und die Grenze für sein Format liegt bei %3 Megapixeln.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Two files fit this link. %1 was taken, and not %2.</source>
        <translation>Zu dieser Verknüpfung passen zwei Dateien. Gewählt wurde %1, nicht %2.</translation>
    </message>
    <message>
        <source>Not packed: %1</source>
        <translation>Nicht eingepackt: %1</translation>
    </message>
    <message>
        <source>Packed as %1. Characters: %2, settings: %3, missing: %4</source>
        <translation>Gepackt als %1. Charaktere: %2, Settings: %3, fehlend: %4</translation>
    </message>
    <message>
        <source>This folder is not empty. Name a new or empty one.</source>
        <translation>Dieser Ordner ist nicht leer. Einen neuen oder leeren angeben.</translation>
    </message>
    <message>
        <source>Where shall the packed folder be made?</source>
        <translation>Wo soll der gepackte Ordner angelegt werden?</translation>
    </message>
    <message>
        <source>The campaign or its characters need settings that lie beside it and are not installed:</source>
        <translation>Die Kampagne oder ihre Charaktere brauchen Settings, die bei ihr liegen und nicht installiert sind:</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Please check these links before you change the characters:</source>
        <translation>Bitte diese Verknüpfungen prüfen, bevor die Charaktere geändert werden:</translation>
    </message>
    <message>
        <source>Pack for another game master…</source>
        <translation>Für eine andere Spielleitung packen…</translation>
    </message>
    <message>
        <source>A house can have up to %1 notable servants. Remove one first.</source>
        <translation>Ein Haus kann bis zu %1 bekannte Gesichter im Gesinde haben. Zuerst eines entfernen.</translation>
    </message>
    <message>
        <source>The campaign could no longer be saved: its file holds up to %1 MiB, %2 entries in a list and %3 levels of nesting. Remove houses, people or adventurers that you no longer need, or shorten a text.</source>
        <translation>Die Kampagne ließe sich nicht mehr speichern: Ihre Datei fasst bis zu %1 MiB, %2 Einträge je Liste und %3 verschachtelte Ebenen. Nicht mehr benötigte Häuser, Personen oder Abenteurer entfernen oder einen Text kürzen.</translation>
    </message>
    <message>
        <source>This setting is needed and not installed. Open the campaign in the editor to install it.</source>
        <translation>Dieses Setting wird gebraucht und ist nicht installiert. Zum Installieren die Kampagne im Editor öffnen.</translation>
    </message>
    <message>
        <source>CAMPAIGN -o FOLDER</source>
        <translation>KAMPAGNE -o ORDNER</translation>
    </message>
    <message>
        <source>Copies a campaign with its characters and settings into a new folder, for another game master.</source>
        <translation>Kopiert eine Kampagne mit ihren Charakteren und Settings in einen neuen Ordner, für eine andere Spielleitung.</translation>
    </message>
    <message>
        <source>Does not go with %1</source>
        <translation>Schließt %1 aus</translation>
    </message>
    <message>
        <source>Can be used in one, without its Parry</source>
        <translation>Auch einhändig, dann ohne Parade</translation>
    </message>
    <message>
        <source>As a penalty, it stops at %1</source>
        <translation>Als Abzug endet es bei %1</translation>
    </message>
    <message>
        <source>As a penalty, it stops at some Size</source>
        <translation>Als Abzug endet es bei einer bestimmten Größe</translation>
    </message>
    <message>
        <source>%1 in one hand</source>
        <translation>%1 in einer Hand</translation>
    </message>
    <message>
        <source>%1 can be taken only once a rank. Move it to a later advance.</source>
        <translation>%1 ist nur einmal pro Rang wählbar. Verschiebe es auf einen späteren Aufstieg.</translation>
    </message>
    <message>
        <source>%1 needs a power slot that was gained at %2 or later. Learn a lower power, or gain a new slot.</source>
        <translation>%1 braucht einen Platz, der im Rang %2 oder später hinzukam. Lerne eine niedrigere Macht oder erwirb einen neuen Platz.</translation>
    </message>
    <message>
        <source>What is in hand needs %1 hands. Put something away.</source>
        <translation>Was in der Hand ist, braucht %1 Hände. Stecke etwas weg.</translation>
    </message>
    <message>
        <source>one or two hands</source>
        <translation>ein- oder zweihändig</translation>
    </message>
    <message>
        <source>not below %1</source>
        <translation>nicht unter %1</translation>
    </message>
    <message>
        <source>a character without %1</source>
        <translation>einen Charakter ohne %1</translation>
    </message>
    <message>
        <source>Once a rank, and freely at Legendary</source>
        <translation>Einmal pro Rang, als Legende beliebig oft</translation>
    </message>
    <message>
        <source>Strength steps for worn gear</source>
        <translation>Stärkestufen für Getragenes</translation>
    </message>
    <message>
        <source>Damage that adds Strength</source>
        <translation>Schaden mit Stärke</translation>
    </message>
    <message>
        <source>Further weapons that add Parry</source>
        <translation>Weitere Waffen mit Paradebonus</translation>
    </message>
    <message>
        <source>If taken before Legendary</source>
        <translation>Wenn vor dem Rang Legendär gewählt</translation>
    </message>
    <message>
        <source>If taken at Legendary</source>
        <translation>Wenn im Rang Legendär gewählt</translation>
    </message>
    <message>
        <source>Not with a hindrance</source>
        <translation>Nicht mit einem Handicap</translation>
    </message>
    <message>
        <source>Skill for throwing</source>
        <translation>Fertigkeit zum Werfen</translation>
    </message>
    <message>
        <source>%1. Hand on the whole folder.</source>
        <translation>%1. Gib den ganzen Ordner weiter.</translation>
    </message>
    <message>
        <source>%1 and %2 rule each other out.</source>
        <translation>%1 und %2 schließen einander aus.</translation>
    </message>
    <message>
        <source>Power slots</source>
        <translation>Machtplätze</translation>
    </message>
    <message>
        <source>Wound penalty</source>
        <translation>Wundabzug</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1 weniger</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Größenkategorie</translation>
    </message>
    <message>
        <source>The library lists the characters that you have saved or opened, and all in these folders and below them.</source>
        <translation>Die Bibliothek zeigt die Charaktere, die du gespeichert oder geöffnet hast, und alle in diesen Ordnern und darunter.</translation>
    </message>
    <message>
        <source>Open the book</source>
        <translation>Buch öffnen</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>Jede Kategorie</translation>
    </message>
    <message>
        <source>Detail…</source>
        <translation>Angabe…</translation>
    </message>
    <message>
        <source>Limitations…</source>
        <translation>Einschränkungen…</translation>
    </message>
    <message numerus="yes">
        <source>%n free slot(s)</source>
        <translation>
            <numerusform>%n freier Platz</numerusform>
            <numerusform>%n freie Plätze</numerusform>
        </translation>
    </message>
    <message>
        <source>General modifiers</source>
        <translation>Allgemeine Modifikatoren</translation>
    </message>
    <message>
        <source>Not for this arcane background</source>
        <translation>Nicht für diesen Arkanen Hintergrund</translation>
    </message>
    <message>
        <source>Setting rules</source>
        <translation>Settingregeln</translation>
    </message>
    <message>
        <source>Odds: success · raise</source>
        <translation>Chancen: Erfolg · Steigerung</translation>
    </message>
    <message>
        <source>Situations</source>
        <translation>Situationen</translation>
    </message>
    <message>
        <source>the folk&apos;s free step</source>
        <translation>freie Stufe des Volkes</translation>
    </message>
    <message>
        <source>Draw all again</source>
        <translation>Alles neu ziehen</translation>
    </message>
    <message>
        <source>Draw only this again:</source>
        <translation>Nur dies neu ziehen:</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Points for a folk</source>
        <translation>Punkte für ein Volk</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Takes a rating</source>
        <translation>Hat eine Stufe</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Niedrigste Stufe</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>Usual rating</source>
        <translation>Übliche Stufe</translation>
    </message>
    <message>
        <source>Name with its rating</source>
        <translation>Name mit Stufe</translation>
    </message>
    <message>
        <source>Takes a damage roll, for its natural weapon</source>
        <translation>Hat einen Schadenswurf für ihre natürliche Waffe</translation>
    </message>
    <message>
        <source>In the name and the summary, {rating}, {+rating} and {damage} are filled in.</source>
        <translation>In Name und Kurztext werden {rating}, {+rating} und {damage} eingesetzt.</translation>
    </message>
    <message>
        <source>Only for folks</source>
        <translation>Nur für Völker</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Your PDF</source>
        <translation>Dein PDF</translation>
    </message>
    <message>
        <source>Pages before page 1</source>
        <translation>Seiten vor Seite 1</translation>
    </message>
    <message>
        <source>The link stays on this computer. Some PDF viewers open the first page instead of the one asked for.</source>
        <translation>Die Verknüpfung bleibt auf diesem Rechner. Manche PDF-Betrachter öffnen die erste statt der gewünschten Seite.</translation>
    </message>
    <message>
        <source>Link a book</source>
        <translation>Buch verknüpfen</translation>
    </message>
    <message>
        <source>Name the book, and choose its file.</source>
        <translation>Nenne das Buch und wähle seine Datei.</translation>
    </message>
    <message>
        <source>No program opens this file.</source>
        <translation>Kein Programm öffnet diese Datei.</translation>
    </message>
    <message>
        <source>An entry that names a book and a page opens your own PDF there.</source>
        <translation>Ein Eintrag mit Buch und Seite öffnet dein eigenes PDF an dieser Stelle.</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>It is an arcane background</source>
        <translation>Es ist ein Arkaner Hintergrund</translation>
    </message>
    <message>
        <source>Permitted powers (none for all)</source>
        <translation>Erlaubte Mächte (keine für alle)</translation>
    </message>
    <message>
        <source>Holds powers</source>
        <translation>Enthält Mächte</translation>
    </message>
    <message>
        <source>Cast with</source>
        <translation>Gewirkt mit</translation>
    </message>
    <message>
        <source>The owner&apos;s arcane skill</source>
        <translation>Arkane Fertigkeit des Trägers</translation>
    </message>
    <message>
        <source>Generated only with</source>
        <translation>Erzeugt nur mit</translation>
    </message>
    <message>
        <source>The generator may give it to any role</source>
        <translation>Der Generator darf es jeder Rolle geben</translation>
    </message>
    <message>
        <source>The usual rating must lie between the lowest and the highest.</source>
        <translation>Die übliche Stufe muss zwischen der niedrigsten und der höchsten liegen.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add abilities from the catalogue. Drawbacks pay for more.</source>
        <translation>Füge Fähigkeiten aus dem Katalog hinzu. Nachteile bezahlen weitere.</translation>
    </message>
    <message>
        <source>Own ability…</source>
        <translation>Eigene Fähigkeit…</translation>
    </message>
    <message>
        <source>Own choice…</source>
        <translation>Eigene Wahl…</translation>
    </message>
    <message>
        <source>Effects, book and eras…</source>
        <translation>Effekte, Buch, Epochen…</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>ohne Wert</translation>
    </message>
    <message>
        <source>That is as strong as the other folks.</source>
        <translation>Das ist so stark wie die anderen Völker.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left to spend, to reach %1.</source>
        <translation>
            <numerusform>Noch %n Punkt bis %1.</numerusform>
            <numerusform>Noch %n Punkte bis %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above %1. Add a drawback.</source>
        <translation>
            <numerusform>%n Punkt über %1. Füge einen Nachteil hinzu.</numerusform>
            <numerusform>%n Punkte über %1. Füge einen Nachteil hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted: %1</source>
        <translation>Nicht gezählt: %1</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Ein Eintrag je Zeile</translation>
    </message>
    <message>
        <source>One on each line. For two languages: English | German</source>
        <translation>Ein Eintrag je Zeile. Für zwei Sprachen: Englisch | Deutsch</translation>
    </message>
    <message>
        <source>Such as 2, or 2/3 for several</source>
        <translation>Etwa 2, oder 2/3 für mehrere</translation>
    </message>
    <message>
        <source>The range grows with %1</source>
        <translation>Die Reichweite wächst mit %1</translation>
    </message>
    <message>
        <source>Only on the caster</source>
        <translation>Nur auf den Wirker</translation>
    </message>
    <message>
        <source>Inches for each point</source>
        <translation>Zoll je Punkt</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>It stands among the attacks</source>
        <translation>Sie steht bei den Angriffen</translation>
    </message>
    <message>
        <source>It has two aspects, such as light and darkness</source>
        <translation>Sie hat zwei Aspekte, etwa Licht und Dunkelheit</translation>
    </message>
    <message>
        <source>Its own modifiers</source>
        <translation>Eigene Modifikatoren</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>A limitation, which is chosen once and for good</source>
        <translation>Eine Einschränkung, die ein für alle Mal gewählt wird</translation>
    </message>
    <message>
        <source>The range becomes</source>
        <translation>Die Reichweite wird</translation>
    </message>
    <message>
        <source>Given names</source>
        <translation>Vornamen</translation>
    </message>
    <message>
        <source>Second names</source>
        <translation>Nachnamen</translation>
    </message>
    <message>
        <source>Telling details</source>
        <translation>Eigenheiten</translation>
    </message>
    <message>
        <source>Motives</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>As in melee</source>
        <translation>Wie im Nahkampf</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>A free reroll</source>
        <translation>Eine freie Wiederholung</translation>
    </message>
    <message>
        <source>Traits (none for any)</source>
        <translation>Eigenschaften (keine für alle)</translation>
    </message>
    <message>
        <source>Say in which situation it holds.</source>
        <translation>Gib an, in welcher Situation er gilt.</translation>
    </message>
    <message>
        <source>Multiplied by the rating</source>
        <translation>Mit der Stufe multipliziert</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Only in these eras</source>
        <translation>Nur in diesen Epochen</translation>
    </message>
    <message>
        <source>All eras</source>
        <translation>Alle Epochen</translation>
    </message>
    <message>
        <source>Also show what does not suit this setting&apos;s era</source>
        <translation>Auch zeigen, was nicht in die Epoche des Settings passt</translation>
    </message>
    <message>
        <source>Only other eras have that. Tick “All eras” to see it.</source>
        <translation>Das gibt es nur in anderen Epochen. Kreuze „Alle Epochen“ an, um es zu sehen.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Rules and numbers</source>
        <translation>Regeln und Zahlen</translation>
    </message>
    <message>
        <source>An entry cannot be read</source>
        <translation>Ein Eintrag ist nicht lesbar</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Books…</source>
        <translation>Bücher…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Setting rule</source>
        <translation>Settingregel</translation>
    </message>
    <message>
        <source>Trait behind a power&apos;s range</source>
        <translation>Eigenschaft hinter der Reichweite von Mächten</translation>
    </message>
    <message>
        <source>Lowest cost of a limited power</source>
        <translation>Mindestkosten einer eingeschränkten Macht</translation>
    </message>
    <message>
        <source>Size for each step of Scale</source>
        <translation>Größe je Größenkategorie</translation>
    </message>
    <message>
        <source>Smallest Size of normal Scale</source>
        <translation>Kleinste Größe der normalen Kategorie</translation>
    </message>
    <message>
        <source>Modifier for each step of Scale</source>
        <translation>Modifikator je Größenkategorie</translation>
    </message>
    <message>
        <source>Most steps of Scale</source>
        <translation>Höchstzahl der Größenkategorien</translation>
    </message>
    <message>
        <source>Points for a folk&apos;s abilities</source>
        <translation>Punkte für Volkseigenarten</translation>
    </message>
    <message>
        <source>Eras</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Soak bonus of an Unarmored Hero</source>
        <translation>Bonus auf Wegstecken für Ungepanzerte Helden</translation>
    </message>
    <message>
        <source>Wealth die</source>
        <translation>Wohlstandswürfel</translation>
    </message>
    <message>
        <source>Edge that Multiple Languages gives</source>
        <translation>Talent, das Mehr Sprachen gibt</translation>
    </message>
    <message>
        <source>Its abilities add up to %1, and should add up to %2.</source>
        <translation>Seine Fähigkeiten ergeben %1 und sollten %2 ergeben.</translation>
    </message>
    <message>
        <source>This entry is left out, and stays in the file.</source>
        <translation>Dieser Eintrag wird ausgelassen und bleibt in der Datei.</translation>
    </message>
    <message>
        <source>It has %1 with a rating, damage or detail that this ability does not take.</source>
        <translation>Es hat %1 mit einer Stufe, einem Schaden oder einer Angabe, die diese Fähigkeit nicht kennt.</translation>
    </message>
    <message>
        <source>More Skill Points</source>
        <translation>Mehr Fertigkeitspunkte</translation>
    </message>
    <message>
        <source>Characters begin with further skill points.</source>
        <translation>Charaktere beginnen mit zusätzlichen Fertigkeitspunkten.</translation>
    </message>
    <message>
        <source>Born a Hero</source>
        <translation>Geborener Held</translation>
    </message>
    <message>
        <source>Rank is no requirement at creation.</source>
        <translation>Bei der Erschaffung ist der Rang keine Voraussetzung.</translation>
    </message>
    <message>
        <source>No Power Points</source>
        <translation>Keine Machtpunkte</translation>
    </message>
    <message>
        <source>Powers cost nothing, and are cast at minus half their cost, rounded up.</source>
        <translation>Mächte kosten nichts; der Wurf sinkt um ihre halben Kosten, aufgerundet.</translation>
    </message>
    <message>
        <source>Conviction</source>
        <translation>Entschlossenheit</translation>
    </message>
    <message>
        <source>A great triumph or loss earns a token. Spent, it adds an acing d6 to trait and damage rolls.</source>
        <translation>Ein großer Triumph oder Verlust bringt eine Marke. Sie gibt einen explodierenden W6 auf Eigenschafts- und Schadenswürfe.</translation>
    </message>
    <message>
        <source>Creative Combat</source>
        <translation>Kreativer Kampf</translation>
    </message>
    <message>
        <source>A raise on a Test brings a further effect from a table.</source>
        <translation>Eine Steigerung beim Herausfordern bringt eine weitere Wirkung aus einer Tabelle.</translation>
    </message>
    <message>
        <source>Dumb Luck</source>
        <translation>Narrenglück</translation>
    </message>
    <message>
        <source>A Benny can reroll even a critical failure.</source>
        <translation>Ein Benny wiederholt sogar einen Kritischen Fehlschlag.</translation>
    </message>
    <message>
        <source>Dynamic Backlash</source>
        <translation>Dynamischer Rückschlag</translation>
    </message>
    <message>
        <source>A critical failure in casting is rolled on a table.</source>
        <translation>Ein Kritischer Fehlschlag beim Wirken wird auf einer Tabelle ausgewürfelt.</translation>
    </message>
    <message>
        <source>Fanatics</source>
        <translation>Fanatiker</translation>
    </message>
    <message>
        <source>Henchmen nearby take the hits meant for their master.</source>
        <translation>Handlanger in der Nähe fangen Treffer ab, die ihrem Herrn gelten.</translation>
    </message>
    <message>
        <source>Fast Healing</source>
        <translation>Schnelle Genesung</translation>
    </message>
    <message>
        <source>Natural healing is rolled every day.</source>
        <translation>Natürliche Heilung wird täglich gewürfelt.</translation>
    </message>
    <message>
        <source>Gritty Damage</source>
        <translation>Fieser Schaden</translation>
    </message>
    <message>
        <source>A Wild Card who is wounded rolls an injury at once.</source>
        <translation>Eine verwundete Wildcard würfelt sofort eine Verletzung aus.</translation>
    </message>
    <message>
        <source>Hard Choices</source>
        <translation>Schwere Entscheidungen</translation>
    </message>
    <message>
        <source>The game master has only the Bennies that players spend.</source>
        <translation>Die Spielleitung hat nur die Bennys, die die Spieler ausgeben.</translation>
    </message>
    <message>
        <source>Heroes Never Die</source>
        <translation>Helden sterben nie</translation>
    </message>
    <message>
        <source>Heroes who go down nearly always survive.</source>
        <translation>Ausgeschaltete Helden überleben fast immer.</translation>
    </message>
    <message>
        <source>High Adventure</source>
        <translation>Große Abenteuer</translation>
    </message>
    <message>
        <source>Multiple Languages</source>
        <translation>Mehr Sprachen</translation>
    </message>
    <message>
        <source>Half the Smarts die in languages start at d6.</source>
        <translation>So viele Sprachen wie der halbe Verstandswürfel beginnen auf W6.</translation>
    </message>
    <message>
        <source>Skill Specialization</source>
        <translation>Spezialisierungen</translation>
    </message>
    <message>
        <source>A skill has a speciality, and is at −2 outside it.</source>
        <translation>Eine Fertigkeit hat ein Spezialgebiet; außerhalb gilt −2.</translation>
    </message>
    <message>
        <source>Unarmored Hero</source>
        <translation>Ungepanzerter Held</translation>
    </message>
    <message>
        <source>Soak rolls have a bonus while no armor is worn.</source>
        <translation>Ohne Rüstung gibt es einen Bonus auf Wegstecken.</translation>
    </message>
    <message>
        <source>Wound Cap</source>
        <translation>Wundobergrenze</translation>
    </message>
    <message>
        <source>One hit does at most 4 Wounds, counted before the Soak.</source>
        <translation>Ein Treffer verursacht höchstens 4 Wunden, gezählt vor dem Wegstecken.</translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation>Wohlstand</translation>
    </message>
    <message>
        <source>After creation, a Wealth die stands in for cash.</source>
        <translation>Nach der Erschaffung ersetzt ein Wohlstandswürfel das Bargeld.</translation>
    </message>
    <message>
        <source>No other draw was found that leaves the rest as it is.</source>
        <translation>Es fand sich keine andere Ziehung, die den Rest unverändert lässt.</translation>
    </message>
    <message>
        <source>Motive</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Traits and edges</source>
        <translation>Werte und Talente</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message>
        <source>The arcane background does not permit %1.</source>
        <translation>Der Arkane Hintergrund erlaubt %1 nicht.</translation>
    </message>
    <message>
        <source>%1 needs a detail that says what it is for.</source>
        <translation>%1 braucht eine Angabe, wofür es gilt.</translation>
    </message>
    <message>
        <source>%1 takes no damage roll.</source>
        <translation>%1 hat keinen Schadenswurf.</translation>
    </message>
    <message>
        <source>%1 takes no detail.</source>
        <translation>%1 hat keine Angabe.</translation>
    </message>
    <message>
        <source>The setting has this rule for all its characters. Change it in the setting editor.</source>
        <translation>Das Setting hat diese Regel für alle seine Charaktere. Ändere sie im Setting-Editor.</translation>
    </message>
    <message>
        <source>Any trait</source>
        <translation>Jede Eigenschaft</translation>
    </message>
    <message>
        <source>free reroll</source>
        <translation>freie Wiederholung</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, Seite %2</translation>
    </message>
    <message>
        <source>times the rating</source>
        <translation>mal der Stufe</translation>
    </message>
    <message>
        <source>%1 takes no rating.</source>
        <translation>%1 hat keine Stufe.</translation>
    </message>
    <message>
        <source>%1 takes a rating from %2 to %3.</source>
        <translation>%1 hat eine Stufe von %2 bis %3.</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Power modifier</source>
        <translation>Machtmodifikator</translation>
    </message>
    <message>
        <source>Name list</source>
        <translation>Namensliste</translation>
    </message>
    <message>
        <source>Power modifiers</source>
        <translation>Machtmodifikatoren</translation>
    </message>
    <message>
        <source>Name lists</source>
        <translation>Namenslisten</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Trank</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Wilder Westen</translation>
    </message>
    <message>
        <source>Against Shaken</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>Soak</source>
        <translation>Wegstecken</translation>
    </message>
    <message>
        <source>Wound penalty ignored</source>
        <translation>Ignorierter Wundabzug</translation>
    </message>
    <message>
        <source>Flying Pace</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Swimming Pace</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>Burrowing Pace</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Further durations of powers</source>
        <translation>Weitere Wirkungsdauern von Mächten</translation>
    </message>
    <message>
        <source>Wealth die steps</source>
        <translation>Stufen des Wohlstandswürfels</translation>
    </message>
    <message>
        <source>Situational bonus</source>
        <translation>Situativer Bonus</translation>
    </message>
    <message>
        <source>No template</source>
        <translation>Keine Schablone</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Small blast</source>
        <translation>Kleine Schablone</translation>
    </message>
    <message>
        <source>Medium blast</source>
        <translation>Mittlere Schablone</translation>
    </message>
    <message>
        <source>Large blast</source>
        <translation>Große Schablone</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Any power</source>
        <translation>Jede Macht</translation>
    </message>
    <message>
        <source>Powers that do damage</source>
        <translation>Mächte mit Schaden</translation>
    </message>
    <message>
        <source>Powers with a distance</source>
        <translation>Mächte mit Entfernung</translation>
    </message>
    <message>
        <source>Powers that can help others</source>
        <translation>Mächte, die anderen helfen können</translation>
    </message>
    <message>
        <source>Powers with two aspects</source>
        <translation>Mächte mit zwei Aspekten</translation>
    </message>
    <message>
        <source>A core skill</source>
        <translation>Eine Grundfertigkeit</translation>
    </message>
    <message>
        <source>A skill that is no core skill</source>
        <translation>Eine Fertigkeit, die keine Grundfertigkeit ist</translation>
    </message>
    <message>
        <source>A hindrance</source>
        <translation>Ein Handicap</translation>
    </message>
    <message>
        <source>A power</source>
        <translation>Eine Macht</translation>
    </message>
    <message>
        <source>Powers of items</source>
        <translation>Mächte von Gegenständen</translation>
    </message>
    <message>
        <source>Blast template</source>
        <translation>Schablone</translation>
    </message>
    <message>
        <source>Another setting already has the id “%1”.</source>
        <translation>Ein anderes Setting hat bereits die Kennung „%1“.</translation>
    </message>
    <message>
        <source>Saves a creature of the bestiary, or lists their ids.</source>
        <translation>Speichert eine Kreatur des Bestiariums oder listet deren IDs auf.</translation>
    </message>
    <message>
        <source>The bestiary has no “%1”. heldenhaus-cli creature --list names all.</source>
        <translation>Im Bestiarium gibt es kein „%1“. heldenhaus-cli creature --list nennt alle.</translation>
    </message>
    <message>
        <source>The character has no companion “%1”.</source>
        <translation>Der Charakter hat keinen Begleiter „%1“.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Any Size</source>
        <translation>Jede Größe</translation>
    </message>
    <message>
        <source>Any genre</source>
        <translation>Jedes Genre</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Type a name such as Size, Armor or Bite, and press Enter.</source>
        <translation>Tippe einen Namen wie Größe, Panzerung oder Biss und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Templates…</source>
        <translation>Vorlagen…</translation>
    </message>
    <message>
        <source>One of your own…</source>
        <translation>Eine eigene…</translation>
    </message>
    <message>
        <source>Special abilities cost no points.</source>
        <translation>Spezialfähigkeiten kosten keine Punkte.</translation>
    </message>
    <message>
        <source>“%1” is no damage roll. Write it like Str+d6 or 3d6.</source>
        <translation>„%1“ ist kein Schadenswurf. Schreibe ihn wie Stä+W6 oder 3W6.</translation>
    </message>
    <message>
        <source>A mount, an animal, a familiar or followers. They are saved and printed with the character.</source>
        <translation>Ein Reittier, ein Tier, ein Vertrauter oder Gefolge. Sie werden mit dem Charakter gespeichert und gedruckt.</translation>
    </message>
    <message>
        <source>New creature…</source>
        <translation>Neue Kreatur…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Companion</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>Companion of %1</source>
        <translation>Begleiter von %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Animal Smarts</source>
        <translation>Tierverstand</translation>
    </message>
    <message>
        <source>Such as: %1</source>
        <translation>Etwa: %1</translation>
    </message>
    <message>
        <source>The game master plays it, which sets its Bennies</source>
        <translation>Die Spielleitung führt ihn, was seine Bennys bestimmt</translation>
    </message>
    <message>
        <source>Make it a creature</source>
        <translation>Zur Kreatur machen</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>All open characters</source>
        <translation>Alle offenen Charaktere</translation>
    </message>
    <message>
        <source>Choose a template, and tick who gets it.</source>
        <translation>Wähle eine Vorlage und hake an, wer sie bekommt.</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Abnehmen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>One of your own</source>
        <translation>Eine eigene</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Handhabung</translation>
    </message>
    <message>
        <source>Top speed in km/h</source>
        <translation>Höchstgeschwindigkeit in km/h</translation>
    </message>
    <message>
        <source>Toughness, with armor</source>
        <translation>Robustheit, mit Panzerung</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Besatzung</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Passagiere</translation>
    </message>
    <message>
        <source>Example subjects</source>
        <translation>Beispiele für das Thema</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Neue Kreatur</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiarium</translation>
    </message>
    <message>
        <source>New creat&amp;ure</source>
        <translation>Neue Kreat&amp;ur</translation>
    </message>
    <message>
        <source>Unnamed creature</source>
        <translation>Namenlose Kreatur</translation>
    </message>
    <message>
        <source>Played by the game master</source>
        <translation>Von der Spielleitung geführt</translation>
    </message>
    <message>
        <source>An Extra has none</source>
        <translation>Ein Statist hat keine</translation>
    </message>
    <message>
        <source>(A)</source>
        <comment>marks animal Smarts</comment>
        <translation>(T)</translation>
    </message>
    <message>
        <source>Bennies of a game master&apos;s Wild Card</source>
        <translation>Bennys einer Wildcard der Spielleitung</translation>
    </message>
    <message>
        <source>Trait that an animal has marked</source>
        <translation>Eigenschaft, die bei Tieren markiert ist</translation>
    </message>
    <message>
        <source>Only a free build can set its dice directly.</source>
        <translation>Nur im freien Bau lassen sich Würfel direkt setzen.</translation>
    </message>
    <message>
        <source>Only a creature has that.</source>
        <translation>Das hat nur eine Kreatur.</translation>
    </message>
    <message>
        <source>A companion cannot have companions of its own. Remove them from it first.</source>
        <translation>Ein Begleiter kann keine eigenen Begleiter haben. Entferne sie zuerst bei ihm.</translation>
    </message>
    <message>
        <source>%1 cannot go that low, as it starts higher or is raised by something else.</source>
        <translation>%1 kann nicht so tief sinken, weil der Wert höher beginnt oder von etwas anderem angehoben wird.</translation>
    </message>
    <message>
        <source>The character could no longer be saved: its file holds up to %1 MiB, %2 entries in a list, %3 edges and hindrances, %5 companions and %4 levels of nesting. Shorten a text, or remove something first.</source>
        <translation>Der Charakter ließe sich nicht mehr speichern: Seine Datei fasst bis zu %1 MiB, %2 Einträge in einer Liste, %3 Talente und Handicaps, %5 Begleiter und %4 Ebenen der Verschachtelung. Kürze zuerst einen Text oder entferne etwas.</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>For an Extra</source>
        <translation>Für einen Statisten</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Reittier</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>Untot</translation>
    </message>
    <message>
        <source>Construct</source>
        <translation>Konstrukt</translation>
    </message>
    <message>
        <source>Folklore</source>
        <translation>Sagengestalt</translation>
    </message>
    <message>
        <source>Great monster</source>
        <translation>Großes Ungeheuer</translation>
    </message>
    <message>
        <source>At hand</source>
        <translation>Zur Hand</translation>
    </message>
    <message>
        <source>PDF for players…</source>
        <translation>PDF für Spieler…</translation>
    </message>
    <message>
        <source>It heals Wounds</source>
        <translation>Sie heilt Wunden</translation>
    </message>
    <message>
        <source>In a fight</source>
        <translation>Im Kampf</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Cards, nine to a page</source>
        <translation>Karten, neun je Seite</translation>
    </message>
    <message>
        <source>Table tents</source>
        <translation>Tischaufsteller</translation>
    </message>
    <message>
        <source>Power cards</source>
        <translation>Machtkarten</translation>
    </message>
    <message>
        <source>Blank sheet</source>
        <translation>Leerer Bogen</translation>
    </message>
    <message>
        <source>Houses, for players</source>
        <translation>Häuser, für Spieler</translation>
    </message>
    <message>
        <source>There is nothing here to print as “%1”.</source>
        <translation>Hier gibt es nichts, was sich als „%1“ drucken ließe.</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>in a narrow column</comment>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Already counted: %1</source>
        <translation>Schon eingerechnet: %1</translation>
    </message>
    <message>
        <source>The default layout is used instead.</source>
        <translation>Stattdessen gilt das Standardlayout.</translation>
    </message>
    <message>
        <source>%1 in all, %2 a box</source>
        <translation>%1 insgesamt, %2 je Kästchen</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 durch %2</translation>
    </message>
    <message>
        <source>Distracted</source>
        <translation>Abgelenkt</translation>
    </message>
    <message>
        <source>Vulnerable</source>
        <translation>Verwundbar</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Betäubt</translation>
    </message>
    <message>
        <source>Entangled</source>
        <translation>Festgehalten</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Liegend</translation>
    </message>
    <message>
        <source>no actions; Spirit or a Benny ends it</source>
        <translation>keine Aktionen; Willenskraft oder ein Benny beendet es</translation>
    </message>
    <message>
        <source>%1 to traits, through the next turn</source>
        <translation>Proben %1, bis Ende des nächsten Zugs</translation>
    </message>
    <message>
        <source>foes %1, through the next turn</source>
        <translation>Gegner %1, bis Ende des nächsten Zugs</translation>
    </message>
    <message>
        <source>down and helpless; Vigor ends it</source>
        <translation>wehrlos, bis Konstitution gelingt</translation>
    </message>
    <message>
        <source>cannot move; Distracted</source>
        <translation>keine Bewegung; Abgelenkt</translation>
    </message>
    <message>
        <source>can only try to escape; Vulnerable</source>
        <translation>nur Befreien möglich; Verwundbar</translation>
    </message>
    <message>
        <source>Fighting and Parry %1; shots at you %2</source>
        <translation>Kämpfen, Parade %1; Beschuss %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>Decorated</source>
        <translation>Verziert</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Works in a fight</source>
        <translation>Wirkt im Kampf</translation>
    </message>
    <message>
        <source>More Action Cards to pick from</source>
        <translation>Mehr Aktionskarten zur Auswahl</translation>
    </message>
    <message>
        <source>Swaps Action Cards up to</source>
        <translation>Tauscht Aktionskarten bis</translation>
    </message>
    <message>
        <source>More Action Cards, of which the worst counts</source>
        <translation>Mehr Aktionskarten, von denen die schlechteste zählt</translation>
    </message>
    <message>
        <source>No Wound from being Shaken twice</source>
        <translation>Keine Wunde durch zweimal Angeschlagen</translation>
    </message>
    <message>
        <source>More Fighting dice on one attack</source>
        <translation>Mehr Kämpfen-Würfel bei einem Angriff</translation>
    </message>
    <message>
        <source>Further attacks with those dice</source>
        <translation>Weitere Angriffe mit diesen Würfeln</translation>
    </message>
    <message>
        <source>Less Gang Up for foes</source>
        <translation>Weniger Überzahl für Gegner</translation>
    </message>
    <message>
        <source>Penalty to ranged attacks on it</source>
        <translation>Abzug auf Fernkampfangriffe dagegen</translation>
    </message>
    <message>
        <source>Penalty to all attacks on it</source>
        <translation>Abzug auf alle Angriffe dagegen</translation>
    </message>
    <message>
        <source>Double melee damage with a Joker</source>
        <translation>Doppelter Nahkampfschaden mit Joker</translation>
    </message>
    <message>
        <source>Double ranged damage with a Joker</source>
        <translation>Doppelter Fernkampfschaden mit Joker</translation>
    </message>
    <message>
        <source>Steps of the melee bonus die</source>
        <translation>Stufen des Bonuswürfels im Nahkampf</translation>
    </message>
    <message>
        <source>No recoil</source>
        <translation>Kein Rückstoß</translation>
    </message>
    <message>
        <source>More Rate of Fire</source>
        <translation>Höhere Feuerrate</translation>
    </message>
    <message>
        <source>Less penalty for several actions</source>
        <translation>Weniger Abzug für Mehrfachaktionen</translation>
    </message>
    <message>
        <source>Rolls Vigor each round to heal</source>
        <translation>Würfelt jede Runde Konstitution, um zu heilen</translation>
    </message>
    <message>
        <source>Penalty to hostile powers and their damage</source>
        <translation>Abzug auf feindliche Mächte und ihren Schaden</translation>
    </message>
    <message>
        <source>A die more damage on far larger foes</source>
        <translation>Ein Schadenswürfel mehr gegen weit größere Gegner</translation>
    </message>
    <message>
        <source>Less penalty for Scale</source>
        <translation>Weniger Abzug für die Größenkategorie</translation>
    </message>
    <message>
        <source>Free attacks after a foe’s miss</source>
        <translation>Freie Angriffe nach dem Fehlschlag eines Gegners</translation>
    </message>
    <message>
        <source>Give --count once, or once for each file, from 1 to %1.</source>
        <translation>Gib --count einmal an oder einmal je Datei, von 1 bis %1.</translation>
    </message>
    <message>
        <source>--setting goes only with --format blank, in place of a file.</source>
        <translation>--setting gilt nur mit --format blank, anstelle einer Datei.</translation>
    </message>
    <message>
        <source>Accent colour…</source>
        <translation>Akzentfarbe…</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>Mein Layout</translation>
    </message>
    <message>
        <source>Tracks along the paper&apos;s edge</source>
        <translation>Leisten am Papierrand</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Gestaltung</translation>
    </message>
    <message>
        <source>There is a layout “%1” already.</source>
        <translation>Es gibt schon ein Layout „%1“.</translation>
    </message>
    <message>
        <source>Delete the layout “%1”?</source>
        <translation>Das Layout „%1“ löschen?</translation>
    </message>
    <message>
        <source>Layout…</source>
        <translation>Layout…</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Print several</source>
        <translation>Mehrere drucken</translation>
    </message>
    <message>
        <source>How many of %1</source>
        <translation>Anzahl von %1</translation>
    </message>
    <message>
        <source>Print several…</source>
        <translation>Mehrere drucken…</translation>
    </message>
    <message>
        <source>Simulates a fight, from a list of both sides or from a campaign&apos;s encounter.</source>
        <translation>Simuliert einen Kampf, nach einer Liste beider Seiten oder einer Begegnung der Kampagne.</translation>
    </message>
    <message>
        <source>--encounter goes only with a campaign.</source>
        <translation>--encounter gilt nur für eine Kampagne.</translation>
    </message>
    <message>
        <source>This campaign has no encounters.</source>
        <translation>Diese Kampagne hat keine Begegnungen.</translation>
    </message>
    <message>
        <source>Name one of its encounters with --encounter: %1.</source>
        <translation>Nenne eine ihrer Begegnungen mit --encounter: %1.</translation>
    </message>
    <message>
        <source>Risk of going down</source>
        <translation>Risiko, zu Boden zu gehen</translation>
    </message>
    <message>
        <source>Roll to recover</source>
        <translation>Erholung würfeln</translation>
    </message>
    <message>
        <source>Spend a Benny</source>
        <translation>Benny ausgeben</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Nachladen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Wild Attack</source>
        <translation>Rücksichtslos</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Damage from the table</source>
        <translation>Schaden vom Tisch</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Length in rounds</source>
        <translation>Dauer in Runden</translation>
    </message>
    <message>
        <source>Odds of each attack</source>
        <translation>Chancen je Angriff</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Raise</source>
        <comment>of a roll</comment>
        <translation>Steigerung</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Wunde</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1: how many, at most, for such a fight?</source>
        <translation>%1: wie viele höchstens für einen solchen Kampf?</translation>
    </message>
    <message>
        <source>Choose a foe to see how many make a fight fair, hard or deadly.</source>
        <translation>Wähle einen Gegner, um zu sehen, wie viele einen Kampf fair, schwer oder tödlich machen.</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>Add heroes or allies</source>
        <translation>Helden oder Verbündete hinzufügen</translation>
    </message>
    <message>
        <source>Paste a stat block</source>
        <translation>Werteblock einfügen</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>The clipboard holds no character.</source>
        <translation>Die Zwischenablage enthält keinen Charakter.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>Combatants</source>
        <translation>Kämpfende</translation>
    </message>
    <message>
        <source>No encounters yet</source>
        <translation>Noch keine Begegnungen</translation>
    </message>
    <message>
        <source>Set foes against the party and see how the fight will go. Then print their cards, and run it here.</source>
        <translation>Stelle der Gruppe Gegner gegenüber und sieh, wie der Kampf ausgehen wird. Drucke dann ihre Karten und leite ihn hier.</translation>
    </message>
    <message>
        <source>New encounter</source>
        <translation>Neue Begegnung</translation>
    </message>
    <message>
        <source>Remove the encounter</source>
        <translation>Begegnung entfernen</translation>
    </message>
    <message>
        <source>Add foes…</source>
        <translation>Gegner dazu…</translation>
    </message>
    <message>
        <source>Add heroes…</source>
        <translation>Helden dazu…</translation>
    </message>
    <message>
        <source>Start the fight</source>
        <translation>Kampf beginnen</translation>
    </message>
    <message>
        <source>Cards…</source>
        <translation>Karten…</translation>
    </message>
    <message>
        <source>Overview…</source>
        <translation>Übersicht…</translation>
    </message>
    <message>
        <source>Missing from the party</source>
        <translation>Fehlt in der Gruppe</translation>
    </message>
    <message>
        <source>Forecast with</source>
        <translation>Prognose mit</translation>
    </message>
    <message>
        <source>Plain tactics make one attack a turn, from the first round on. Canny ones close the distance, and use what a good player would.</source>
        <translation>Einfache Taktik heißt ein Angriff je Zug, von der ersten Runde an. Kluge Taktik überwindet erst den Abstand und nutzt, was gute Spieler nutzen würden.</translation>
    </message>
    <message>
        <source>Distance in inches</source>
        <translation>Abstand in Zoll</translation>
    </message>
    <message>
        <source>Edit the encounter</source>
        <translation>Begegnung bearbeiten</translation>
    </message>
    <message>
        <source>Another fight is under way, and would end.</source>
        <translation>Ein anderer Kampf läuft noch und würde enden.</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>Zugfolge</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>No fight is under way. Start one under Preparation.</source>
        <translation>Es läuft kein Kampf. Beginne einen unter Vorbereitung.</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Kampf beenden</translation>
    </message>
    <message>
        <source>Rolled at the table</source>
        <translation>Am Tisch gewürfelt</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Hinnehmen</translation>
    </message>
    <message>
        <source>The heroes have won.</source>
        <translation>Die Helden haben gesiegt.</translation>
    </message>
    <message>
        <source>The foes have won.</source>
        <translation>Die Gegner haben gesiegt.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 would take %n Wound(s). Bennies left: %2.</source>
        <translation>
            <numerusform>%1 würde %n Wunde erleiden. Bennys übrig: %2.</numerusform>
            <numerusform>%1 würde %n Wunden erleiden. Bennys übrig: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wild Die</source>
        <translation>Wildcard-Würfel</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>critical failure</source>
        <translation>kritischer Fehlschlag</translation>
    </message>
    <message numerus="yes">
        <source>%n raise(s)</source>
        <translation>
            <numerusform>%n Steigerung</numerusform>
            <numerusform>%n Steigerungen</numerusform>
        </translation>
    </message>
    <message>
        <source>success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>A Joker for %1, and a Benny for each Wild Card on that side</source>
        <translation>Ein Joker für %1, und ein Benny für jede Wildcard dieser Seite</translation>
    </message>
    <message>
        <source>%1 attacks %2 (%3): %4</source>
        <translation>%1 greift %2 an (%3): %4</translation>
    </message>
    <message>
        <source>%1 damage to %2, against Toughness %3</source>
        <translation>%1 Schaden an %2, gegen Robustheit %3</translation>
    </message>
    <message>
        <source>%1 spends a Benny and is no longer Shaken</source>
        <translation>%1 gibt einen Benny aus und ist nicht mehr Angeschlagen</translation>
    </message>
    <message>
        <source>%1 is Shaken</source>
        <translation>%1 ist Angeschlagen</translation>
    </message>
    <message numerus="yes">
        <source>%1 is Shaken and takes %n Wound(s)</source>
        <translation>
            <numerusform>%1 ist Angeschlagen und erleidet %n Wunde</numerusform>
            <numerusform>%1 ist Angeschlagen und erleidet %n Wunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of the fight</source>
        <translation>%1 ist ausgeschaltet</translation>
    </message>
    <message>
        <source>%1 is no longer %2</source>
        <translation>%1 ist nicht mehr %2</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>JQKA</source>
        <comment>the letters of jack, queen, king and ace</comment>
        <translation>BDKA</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>one attack in a fight</comment>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Erholen</translation>
    </message>
    <message>
        <source>Out of the fight</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message numerus="yes">
        <source>%n Wound(s)</source>
        <translation>
            <numerusform>%n Wunde</numerusform>
            <numerusform>%n Wunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Tödlich</translation>
    </message>
    <message>
        <source>Hopeless</source>
        <translation>Aussichtslos</translation>
    </message>
    <message>
        <source>Plain tactics</source>
        <translation>Einfache Taktik</translation>
    </message>
    <message>
        <source>Canny tactics</source>
        <translation>Kluge Taktik</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Nobody is on the heroes&apos; side yet.</source>
        <translation>Auf der Seite der Helden steht noch niemand.</translation>
    </message>
    <message>
        <source>There are no foes yet.</source>
        <translation>Es gibt noch keine Gegner.</translation>
    </message>
    <message>
        <source>There must be at least one of each.</source>
        <translation>Von jeder Art muss es mindestens einen geben.</translation>
    </message>
    <message>
        <source>A fight can have up to %1 combatants.</source>
        <translation>An einem Kampf können bis zu %1 teilnehmen.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>A stalemate: neither side gets anywhere.</source>
        <translation>Ein Patt: Keine Seite kommt voran.</translation>
    </message>
    <message>
        <source>Easy: the heroes are hardly in danger of losing.</source>
        <translation>Leicht: Die Helden können kaum verlieren.</translation>
    </message>
    <message>
        <source>Fair: the heroes should win, and will have to work for it.</source>
        <translation>Fair: Die Helden sollten siegen, müssen aber etwas dafür tun.</translation>
    </message>
    <message>
        <source>Hopeless: the heroes need a plan, or a way out.</source>
        <translation>Aussichtslos: Die Helden brauchen einen Plan oder einen Fluchtweg.</translation>
    </message>
    <message>
        <source>The heroes win %1 (± %2) of the fights, which last %3 rounds on average. In %4, at least one of them goes down.</source>
        <translation>Die Helden gewinnen %1 (± %2) der Kämpfe, die im Mittel %3 Runden dauern. In %4 geht mindestens einer von ihnen zu Boden.</translation>
    </message>
    <message>
        <source>This is an estimate from %1 simulated fights. It leaves out:</source>
        <translation>Das ist eine Schätzung aus %1 simulierten Kämpfen. Sie lässt aus:</translation>
    </message>
    <message>
        <source>%1 of the fights are undecided after %2 rounds.</source>
        <translation>%1 der Kämpfe sind nach %2 Runden nicht entschieden.</translation>
    </message>
    <message>
        <source>Without luck or a trick, nobody can hurt %1.</source>
        <translation>Ohne Glück oder List kann niemand %1 verletzen.</translation>
    </message>
    <message>
        <source>Only %1 can really hurt %2.</source>
        <translation>Nur %1 kann %2 ernsthaft verletzen.</translation>
    </message>
    <message>
        <source>%1 goes down far more often than the others.</source>
        <translation>%1 geht weit öfter zu Boden als die anderen.</translation>
    </message>
    <message>
        <source>That is not possible in this fight now.</source>
        <translation>Das ist in diesem Kampf gerade nicht möglich.</translation>
    </message>
    <message>
        <source>Decide on the Soak first.</source>
        <translation>Entscheide zuerst über das Wegstecken.</translation>
    </message>
    <message>
        <source>There is no Benny left.</source>
        <translation>Es ist kein Benny mehr übrig.</translation>
    </message>
    <message>
        <source>There are not enough power points left.</source>
        <translation>Es sind nicht genug Machtpunkte übrig.</translation>
    </message>
    <message>
        <source>There are not enough shots left. Reload first.</source>
        <translation>Es sind nicht genug Schüsse übrig. Lade zuerst nach.</translation>
    </message>
    <message>
        <source>Update the linked character</source>
        <translation>Verknüpften Charakter aktualisieren</translation>
    </message>
    <message>
        <source>Hire as a house&apos;s guard…</source>
        <translation>Als Wache eines Hauses anheuern…</translation>
    </message>
    <message>
        <source>Hire as a hero&apos;s companion…</source>
        <translation>Als Begleitung eines Helden anheuern…</translation>
    </message>
    <message>
        <source>Hire as a guard</source>
        <translation>Als Wache anheuern</translation>
    </message>
    <message>
        <source>Open the hero&apos;s character first.</source>
        <translation>Öffne zuerst den Charakter des Helden oder der Heldin.</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>The adventurer stays on the roster, until you dismiss them there.</source>
        <translation>Der Eintrag bleibt in der Abenteurerliste, bis du ihn dort entlässt.</translation>
    </message>
    <message>
        <source>Open as an encounter</source>
        <translation>Als Begegnung öffnen</translation>
    </message>
    <message>
        <source>Solved by the heroes</source>
        <translation>Von den Helden gelöst</translation>
    </message>
    <message>
        <source>Given to the players</source>
        <translation>An die Spielrunde vergeben</translation>
    </message>
    <message>
        <source>Put it back on the board</source>
        <translation>Wieder aushängen</translation>
    </message>
    <message>
        <source>Give it to the players</source>
        <translation>An die Spielrunde vergeben</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis zum %1</translation>
    </message>
    <message>
        <source>In the team</source>
        <translation>Im Trupp</translation>
    </message>
    <message>
        <source>From a character</source>
        <translation>Aus einem Charakter</translation>
    </message>
    <message>
        <source>The town pays %1 for each.</source>
        <translation>Die Stadt zahlt je %1.</translation>
    </message>
    <message>
        <source>Notice</source>
        <comment>on a board</comment>
        <translation>Aushang</translation>
    </message>
    <message>
        <source>From the bestiary</source>
        <translation>Aus dem Bestiarium</translation>
    </message>
    <message>
        <source>Days until it lapses (0 for never)</source>
        <translation>Tage bis zum Verfall (0 für nie)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>At the market</source>
        <translation>Auf dem Markt</translation>
    </message>
    <message>
        <source>On the road</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Family members die of old age</source>
        <translation>Familienmitglieder sterben an Altersschwäche</translation>
    </message>
    <message>
        <source>Economy: the town pays, earns and posts bounties</source>
        <translation>Wirtschaft: Die Stadt zahlt, verdient und hängt Aufgaben aus</translation>
    </message>
    <message>
        <source>Town treasury</source>
        <translation>Stadtkasse</translation>
    </message>
    <message>
        <source>Town treasury: %1</source>
        <translation>Stadtkasse: %1</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Every entry</source>
        <translation>Jeder Eintrag</translation>
    </message>
    <message>
        <source>Since last time</source>
        <translation>Seit dem letzten Mal</translation>
    </message>
    <message>
        <source>End the session</source>
        <translation>Spielabend beenden</translation>
    </message>
    <message>
        <source>“Since last time” now begins on %1.</source>
        <translation>„Seit dem letzten Mal“ beginnt jetzt am %1.</translation>
    </message>
    <message>
        <source>Write…</source>
        <translation>Schreiben…</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>The total with all modifiers. Leave it empty to roll here.</source>
        <translation>Das Ergebnis mit allen Modifikatoren. Lass es leer, um hier zu würfeln.</translation>
    </message>
    <message>
        <source>Hold a feast…</source>
        <translation>Ein Fest geben…</translation>
    </message>
    <message>
        <source>Bring an event about…</source>
        <translation>Ereignis herbeiführen…</translation>
    </message>
    <message>
        <source>If nobody decides, the last choice is taken on %1.</source>
        <translation>Entscheidet niemand, gilt am %1 die letzte Wahl.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Bring an event about</source>
        <translation>Ereignis herbeiführen</translation>
    </message>
    <message>
        <source>Make owner</source>
        <translation>Zur Herrschaft machen</translation>
    </message>
    <message>
        <source>Make heir</source>
        <translation>Als Erbe oder Erbin einsetzen</translation>
    </message>
    <message>
        <source>Find suitors</source>
        <translation>Partien suchen</translation>
    </message>
    <message>
        <source>Heir</source>
        <translation>Erbt</translation>
    </message>
    <message>
        <source>It has a coat of arms</source>
        <translation>Es führt ein Wappen</translation>
    </message>
    <message>
        <source>Shield</source>
        <comment>of a coat of arms</comment>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Zweite Farbe</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>Ihre Farbe</translation>
    </message>
    <message>
        <source>A stranger</source>
        <translation>Jemand Fremdes</translation>
    </message>
    <message>
        <source>By asking around</source>
        <translation>Durch Herumfragen</translation>
    </message>
    <message>
        <source>By bribing %1</source>
        <translation>Durch Bestechung von %1</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>The roll is at %1. With a success they know the secret, and with a raise it comes out.</source>
        <translation>Gewürfelt wird mit %1. Bei einem Erfolg kennt die Person das Geheimnis, bei einer Steigerung kommt es heraus.</translation>
    </message>
    <message>
        <source>Their die</source>
        <translation>Ihr Würfel</translation>
    </message>
    <message>
        <source>Or the total from the table</source>
        <translation>Ergebnis, falls am Tisch gewürfelt</translation>
    </message>
    <message>
        <source>Inquiry</source>
        <translation>Nachforschung</translation>
    </message>
    <message>
        <source>Save the campaign first.</source>
        <translation>Speichere zuerst die Kampagne.</translation>
    </message>
    <message>
        <source>Enter an amount.</source>
        <translation>Gib einen Betrag ein.</translation>
    </message>
    <message>
        <source>The purse holds only %1.</source>
        <translation>In der Börse sind nur %1.</translation>
    </message>
    <message>
        <source>From the purse into the treasury</source>
        <translation>Aus der Börse in die Kasse</translation>
    </message>
    <message>
        <source>From the treasury into the purse</source>
        <translation>Aus der Kasse in die Börse</translation>
    </message>
    <message>
        <source>The purse holds %1. Both files are saved at once, and their undo starts anew; to take it back, move the money back.</source>
        <translation>In der Börse sind %1. Beide Dateien werden sofort gespeichert, und ihr Rückgängig beginnt von vorn; um es zurückzunehmen, buche das Geld zurück.</translation>
    </message>
    <message>
        <source>Purse and treasury</source>
        <translation>Börse und Kasse</translation>
    </message>
    <message>
        <source>Borrow</source>
        <translation>Leihen</translation>
    </message>
    <message>
        <source>Repay</source>
        <translation>Zurückzahlen</translation>
    </message>
    <message>
        <source>The house owes %1, and can owe up to %2. The interest is %3 % a month.</source>
        <translation>Das Haus schuldet %1 und kann bis zu %2 schulden. Der Zins beträgt %3 % im Monat.</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>Darlehen</translation>
    </message>
    <message>
        <source>The owner&apos;s age</source>
        <translation>Alter der Herrschaft</translation>
    </message>
    <message>
        <source>Dowry</source>
        <translation>Mitgift</translation>
    </message>
    <message>
        <source>Wherever needed</source>
        <translation>Wo es nötig ist</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>%1 against inquiries</source>
        <translation>%1 gegen Nachforschungen</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>It is an affair of the owner</source>
        <translation>Es ist eine Affäre der Herrschaft</translation>
    </message>
    <message>
        <source>Known to</source>
        <translation>Bekannt bei</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Notes and coat of arms…</source>
        <translation>Notizen und Wappen…</translation>
    </message>
    <message>
        <source>to decide</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Unwahrscheinlich</translation>
    </message>
    <message>
        <source>Purse…</source>
        <translation>Börse…</translation>
    </message>
    <message>
        <source>Loan…</source>
        <translation>Darlehen…</translation>
    </message>
    <message>
        <source>The house owes %1.</source>
        <translation>Das Haus schuldet %1.</translation>
    </message>
    <message>
        <source>Events are not counted.</source>
        <translation>Ereignisse sind nicht eingerechnet.</translation>
    </message>
    <message>
        <source>Inquiry or bribe…</source>
        <translation>Nachforschung oder Bestechung…</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Send the guards into an encounter…</source>
        <translation>Wachen in eine Begegnung schicken…</translation>
    </message>
    <message>
        <source>Roles: %1 of %2 servants have one</source>
        <translation>Rollen: %1 von %2 im Gesinde haben eine</translation>
    </message>
    <message>
        <source>Guard of %1</source>
        <translation>Wache von %1</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Begegnung</translation>
    </message>
    <message>
        <source>Rooms and land</source>
        <translation>Räume und Land</translation>
    </message>
    <message>
        <source>This campaign&apos;s rules have no rooms. Adopt the current rules to get them.</source>
        <translation>Die Regeln dieser Kampagne kennen keine Räume. Übernimm die aktuellen Regeln, um sie zu bekommen.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Add for free</source>
        <translation>Kostenlos hinzufügen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Repair for %1</source>
        <translation>Für %1 reparieren</translation>
    </message>
    <message>
        <source>It came with the house, and costs and gives nothing more.</source>
        <translation>Gehört von Anfang an zum Haus, kostet und bringt also nichts weiter.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Hidden: handouts leave it out</source>
        <translation>Verborgen: fehlt auf Handouts</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Floor plans, with what is hidden</source>
        <translation>Grundrisse, mit Verborgenem</translation>
    </message>
    <message>
        <source>Since %1, %2 have passed.</source>
        <translation>Vergangen seit dem %1: %2.</translation>
    </message>
    <message>
        <source>Debt</source>
        <translation>Schulden</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>A new secret</source>
        <translation>Ein neues Geheimnis</translation>
    </message>
    <message>
        <source>Followed by</source>
        <translation>Danach folgt</translation>
    </message>
    <message>
        <source>Reward, which makes it a bounty</source>
        <translation>Belohnung, die es zur Aufgabe macht</translation>
    </message>
    <message>
        <source>Goes by</source>
        <translation>Richtet sich nach</translation>
    </message>
    <message>
        <source>Helped by</source>
        <translation>Es hilft</translation>
    </message>
    <message>
        <source>On a failure</source>
        <translation>Bei einem Fehlschlag</translation>
    </message>
    <message>
        <source>Texts can hold {house}, {owner}, {servant}, {secret} and {room}. The last choice is taken if nobody decides. With weight 0, the event only follows another.</source>
        <translation>Texte können {house}, {owner}, {servant}, {secret} und {room} enthalten. Entscheidet niemand, gilt die letzte Wahl. Mit Gewicht 0 folgt das Ereignis nur auf ein anderes.</translation>
    </message>
    <message>
        <source>Weight</source>
        <comment>of a chance</comment>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Likelier with little</source>
        <translation>Häufiger bei wenig</translation>
    </message>
    <message>
        <source>Likelier with much</source>
        <translation>Häufiger bei viel</translation>
    </message>
    <message>
        <source>Rarer with</source>
        <translation>Seltener mit</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Town and houses</source>
        <translation>Stadt und Häuser</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 ab</translation>
    </message>
    <message>
        <source>%1 up to</source>
        <translation>%1 bis</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>As a character</source>
        <translation>Als Charakter</translation>
    </message>
    <message>
        <source>%1: width</source>
        <translation>%1: Breite</translation>
    </message>
    <message>
        <source>%1: depth</source>
        <translation>%1: Tiefe</translation>
    </message>
    <message>
        <source>After the year&apos;s number</source>
        <translation>Nach der Jahreszahl</translation>
    </message>
    <message>
        <source>Takes bounties</source>
        <translation>Nimmt Aufgaben an</translation>
    </message>
    <message>
        <source>Stands guard</source>
        <translation>Hält Wache</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Grows fastest</source>
        <translation>Wächst am schnellsten</translation>
    </message>
    <message>
        <source>Grows too</source>
        <translation>Wächst auch</translation>
    </message>
    <message>
        <source>Attacks with</source>
        <translation>Greift an mit</translation>
    </message>
    <message>
        <source>It has beds for every class</source>
        <translation>Hat Betten für jede Klasse</translation>
    </message>
    <message>
        <source>As the object of a sentence</source>
        <translation>Als Satzobjekt</translation>
    </message>
    <message>
        <source>Damage in a raid</source>
        <translation>Schaden bei einem Überfall</translation>
    </message>
    <message>
        <source>Servants it needs</source>
        <translation>Nötiges Gesinde</translation>
    </message>
    <message>
        <source>Servants it holds</source>
        <translation>Platz für Gesinde</translation>
    </message>
    <message>
        <source>Sums in events</source>
        <translation>Beträge in Ereignissen</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Kreditrahmen</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>Grundstück</translation>
    </message>
    <message>
        <source>Comes with</source>
        <translation>Von Anfang an dabei</translation>
    </message>
    <message>
        <source>Too grand for</source>
        <translation>Zu vornehm für</translation>
    </message>
    <message>
        <source>It lies on the grounds</source>
        <translation>Liegt auf dem Grundstück</translation>
    </message>
    <message>
        <source>Beds for guests</source>
        <translation>Gästebetten</translation>
    </message>
    <message>
        <source>Reputation in ten months</source>
        <translation>Ruf in zehn Monaten</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Kinds of house</source>
        <translation>Hausarten</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stände</translation>
    </message>
    <message>
        <source>Events to decide</source>
        <translation>Ereignisse zum Entscheiden</translation>
    </message>
    <message>
        <source>New, like this one…</source>
        <translation>Neu nach diesem Muster…</translation>
    </message>
    <message>
        <source>Calendar…</source>
        <translation>Kalender…</translation>
    </message>
    <message>
        <source>A campaign is offered these changes once the setting is saved, and keeps whatever it still uses.</source>
        <translation>Einer Kampagne werden diese Änderungen angeboten, sobald das Setting gespeichert ist. Was sie noch verwendet, behält sie.</translation>
    </message>
    <message>
        <source>own</source>
        <translation>eigen</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>A calendar needs at least one month.</source>
        <translation>Ein Kalender braucht mindestens einen Monat.</translation>
    </message>
    <message>
        <source>%1: an affair needs an owner who is a member of the family and at least %2.</source>
        <translation>%1: Für eine Affäre muss die Herrschaft zur Familie gehören und mindestens %2 sein.</translation>
    </message>
    <message>
        <source>The rules have no kind of room “%1”.</source>
        <translation>Die Regeln kennen keine Raumart „%1“.</translation>
    </message>
    <message>
        <source>The rules have no event “%1”.</source>
        <translation>Die Regeln kennen kein Ereignis „%1“.</translation>
    </message>
    <message>
        <source>There are only %1 servants to give roles to. Hire more first.</source>
        <translation>Das Gesinde zählt nur %1 Köpfe, die Rollen bekommen können. Stell zuerst mehr ein.</translation>
    </message>
    <message>
        <source>A chain of events leads back to itself, among: %1.</source>
        <translation>Eine Ereigniskette führt zu sich selbst zurück, unter: %1.</translation>
    </message>
    <message>
        <source>The last choice is taken if nobody decides, so it must cost nothing.</source>
        <translation>Die letzte Wahl gilt, wenn niemand entscheidet, und darf daher nichts kosten.</translation>
    </message>
    <message>
        <source>Build a room</source>
        <translation>Raum bauen</translation>
    </message>
    <message>
        <source>Change a room</source>
        <translation>Raum ändern</translation>
    </message>
    <message>
        <source>Repair a room</source>
        <translation>Raum reparieren</translation>
    </message>
    <message>
        <source>Tear a room down</source>
        <translation>Raum abreißen</translation>
    </message>
    <message>
        <source>Roll up a servant</source>
        <translation>Gesinde auswürfeln</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Owner and heir</source>
        <translation>Herrschaft und Erbe</translation>
    </message>
    <message>
        <source>Set the date</source>
        <translation>Datum setzen</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>Verwaltung</translation>
    </message>
    <message>
        <source>Personal servants</source>
        <translation>Leibdienst</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Küche</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stall</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Kinderstube</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Wachen</translation>
    </message>
    <message>
        <source>No special post</source>
        <translation>Kein besonderer Posten</translation>
    </message>
    <message>
        <source>Wet nurse</source>
        <translation>Amme</translation>
    </message>
    <message>
        <source>Valet</source>
        <translation>Kammerdiener oder Zofe</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Spitzel</translation>
    </message>
    <message>
        <source>The servant&apos;s loyalty</source>
        <translation>Treue der Person aus dem Gesinde</translation>
    </message>
    <message>
        <source>A servant</source>
        <translation>Jemand vom Gesinde</translation>
    </message>
    <message>
        <source>A hidden secret</source>
        <translation>Ein gehütetes Geheimnis</translation>
    </message>
    <message>
        <source>A room</source>
        <translation>Ein Raum</translation>
    </message>
    <message>
        <source>A married owner</source>
        <translation>Eine verheiratete Herrschaft</translation>
    </message>
    <message>
        <source>A young child</source>
        <translation>Ein kleines Kind</translation>
    </message>
    <message>
        <source>An adult owner</source>
        <translation>Eine erwachsene Herrschaft</translation>
    </message>
    <message>
        <source>The servant leaves</source>
        <translation>Die Person aus dem Gesinde geht</translation>
    </message>
    <message>
        <source>The room is damaged</source>
        <translation>Der Raum wird beschädigt</translation>
    </message>
    <message>
        <source>The secret comes out</source>
        <translation>Das Geheimnis kommt heraus</translation>
    </message>
    <message>
        <source>The secret is buried</source>
        <translation>Das Geheimnis wird begraben</translation>
    </message>
    <message>
        <source>The servant learns the secret</source>
        <translation>Die Person aus dem Gesinde erfährt das Geheimnis</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>Gold</source>
        <comment>a colour</comment>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Purpur</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Undivided</source>
        <translation>Ungeteilt</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Gespalten</translation>
    </message>
    <message>
        <source>Upper and lower</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Schräg geteilt</translation>
    </message>
    <message>
        <source>Quartered</source>
        <translation>Geviert</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>Sparren</translation>
    </message>
    <message>
        <source>No charge</source>
        <translation>Keine Figur</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Mondsichel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Erdgeschoss</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>%1. Stock</translation>
    </message>
    <message numerus="yes">
        <source>%n bed(s)</source>
        <translation>
            <numerusform>%n Bett</numerusform>
            <numerusform>%n Betten</numerusform>
        </translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>Lacks staff</source>
        <translation>Es fehlt Gesinde</translation>
    </message>
    <message>
        <source>Each, up to %1: %2</source>
        <translation>Je Person, bis zu %1: %2</translation>
    </message>
    <message>
        <source>Rooms and children ask for %1</source>
        <translation>Räume und Kinder verlangen %1</translation>
    </message>
    <message>
        <source>a new secret</source>
        <translation>ein neues Geheimnis</translation>
    </message>
    <message>
        <source>children: %1</source>
        <translation>Kinder: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n adventurer(s) signed on.</source>
        <translation>
            <numerusform>%n Person heuerte an.</numerusform>
            <numerusform>%n Abenteurer heuerten an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The adventurers saw to %n task(s), and earned %1.</source>
        <translation>
            <numerusform>Die Abenteurer erledigten %n Aufgabe und verdienten %1.</numerusform>
            <numerusform>Die Abenteurer erledigten %n Aufgaben und verdienten %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The town saw %n raid(s).</source>
        <translation>
            <numerusform>Die Stadt erlebte %n Überfall.</numerusform>
            <numerusform>Die Stadt erlebte %n Überfälle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s) found no taker.</source>
        <translation>
            <numerusform>%n Aushang blieb liegen.</numerusform>
            <numerusform>%n Aushänge blieben liegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The houses gave people %n thing(s) to talk about.</source>
        <translation>
            <numerusform>Die Häuser gaben %n Mal Anlass zu Gerede.</numerusform>
            <numerusform>Die Häuser gaben %n Mal Anlass zu Gerede.</numerusform>
        </translation>
    </message>
    <message>
        <source>Damaged rooms</source>
        <translation>Beschädigte Räume</translation>
    </message>
    <message>
        <source>Living above one&apos;s standing</source>
        <translation>Leben über dem Stand</translation>
    </message>
    <message>
        <source>Marriage</source>
        <translation>Ehe</translation>
    </message>
    <message>
        <source>Envy</source>
        <translation>Neid</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>Unterhalt</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Zinsen</translation>
    </message>
    <message>
        <source>Building work</source>
        <translation>Bauarbeiten</translation>
    </message>
    <message>
        <source>People find this house too grand for its owner.</source>
        <translation>Die Leute finden dieses Haus zu vornehm für seine Herrschaft.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Zu Hause</translation>
    </message>
    <message>
        <source>Event to decide</source>
        <translation>Ereignis zum Entscheiden</translation>
    </message>
    <message>
        <source>year %1</source>
        <translation>Jahr %1</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>Monat %1</translation>
    </message>
    <message>
        <source>%1 %2, %3</source>
        <comment>day, month and year</comment>
        <translation>%1. %2, %3</translation>
    </message>
    <message>
        <source>That costs %1, and the treasury holds %2.</source>
        <translation>Das kostet %1, und in der Kasse sind %2.</translation>
    </message>
    <message>
        <source>That costs %1, and the town has %2. You can change its treasury under “Name and options”.</source>
        <translation>Das kostet %1, und die Stadt hat %2. Ihre Kasse änderst du unter „Name und Optionen“.</translation>
    </message>
    <message>
        <source>Another room is in the way.</source>
        <translation>Ein anderer Raum ist im Weg.</translation>
    </message>
    <message>
        <source>The house lacks what that needs.</source>
        <translation>Dem Haus fehlt, was es dafür braucht.</translation>
    </message>
    <message>
        <source>The last feast is still talked about. The next can be held from %1.</source>
        <translation>Über das letzte Fest wird noch geredet. Das nächste kann ab dem %1 stattfinden.</translation>
    </message>
    <message>
        <source>“%1” names no foe from the bestiary.</source>
        <translation>„%1“ nennt keinen Gegner aus dem Bestiarium.</translation>
    </message>
    <message numerus="yes">
        <source>The chronicle has %n more line(s).</source>
        <translation>
            <numerusform>Die Chronik hat %n weitere Zeile.</numerusform>
            <numerusform>Die Chronik hat %n weitere Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>Nicht importiert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>This is part of a Foundry pack in LevelDB. In Foundry, import its actors into a world and choose “Export Data” on each, or unpack it with “fvtt package unpack”. Then import the JSON files.</source>
        <translation>Das ist Teil eines Foundry-Pakets in LevelDB. Importiere seine Akteure in Foundry in eine Welt und wähle bei jedem „Daten exportieren“, oder entpacke es mit „fvtt package unpack“. Importiere dann die JSON-Dateien.</translation>
    </message>
    <message>
        <source>The source does not list “%1”, but our folk brings it.</source>
        <translation>Die Quelle nennt „%1“ nicht, aber unser Volk bringt es mit.</translation>
    </message>
    <message>
        <source>The journal does not cover “%1”, so it was priced by our rules.</source>
        <translation>Das Journal deckt „%1“ nicht ab, daher wurde es nach unseren Regeln bezahlt.</translation>
    </message>
    <message>
        <source>Kept as text, and changes no number: %1</source>
        <translation>Als Text behalten, ändert keine Zahl: %1</translation>
    </message>
    <message>
        <source>The town lacks the building where this class is recruited: %1. Without beds, the wounded do not heal.</source>
        <translation>Der Stadt fehlt das Gebäude, in dem diese Klasse angeworben wird: %1. Ohne Betten heilen Verwundete nicht.</translation>
    </message>
    <message numerus="yes">
        <source>The adventurers won %1 of %n fight(s).</source>
        <translation>
            <numerusform>Die Abenteurer kämpften %n-mal; Siege: %1.</numerusform>
            <numerusform>Die Abenteurer gewannen %1 von %n Kämpfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Someone rose in level %n time(s).</source>
        <translation>
            <numerusform>%n-mal stieg jemand eine Stufe auf.</numerusform>
            <numerusform>%n-mal stieg jemand eine Stufe auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing it through…</source>
        <translation>Wird durchgespielt…</translation>
    </message>
    <message>
        <source>Servants needed: %1, of them in the kitchen: %2. Beds for guests: %3.</source>
        <translation>Nötiges Gesinde: %1, davon in der Küche: %2. Betten für Gäste: %3.</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>Alles finden</translation>
    </message>
    <message>
        <source>An action, an edge, a monster, a character…</source>
        <translation>Eine Aktion, ein Talent, ein Ungeheuer, ein Charakter…</translation>
    </message>
    <message>
        <source>Generate a party…</source>
        <translation>Gruppe erzeugen…</translation>
    </message>
    <message>
        <source>Find &amp;anything…</source>
        <translation>&amp;Alles finden…</translation>
    </message>
    <message>
        <source>Savage Worlds is a trademark of Pinnacle Entertainment Group. Heldenhaus is an unofficial fan tool, and claims no permission or endorsement. You need the rulebook to play.</source>
        <translation>Savage Worlds ist eine Marke der Pinnacle Entertainment Group. Heldenhaus ist ein inoffizielles Fan-Werkzeug und beansprucht keine Erlaubnis oder Billigung. Zum Spielen brauchst du das Regelwerk.</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>Auf dieser Seite</translation>
    </message>
    <message>
        <source>Build heroes and monsters for Savage Worlds, see how a fight will go, and print it all.</source>
        <translation>Baue Helden und Ungeheuer für Savage Worlds, sieh, wie ein Kampf ausgeht, und drucke alles.</translation>
    </message>
    <message>
        <source>Ctrl+K finds any action, entry or character.</source>
        <translation>Strg+K findet jede Aktion, jeden Eintrag und jeden Charakter.</translation>
    </message>
    <message>
        <source>Recent events</source>
        <translation>Jüngste Ereignisse</translation>
    </message>
    <message>
        <source>%2: the source has other values for %1. Ours stay.</source>
        <translation>%2: Die Quelle hat andere Werte für %1. Unsere bleiben.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Exact, for one attack on an unhurt target before any Soak. Each chance includes what is worse.</source>
        <translation>Exakt, für einen Angriff auf ein unverletztes Ziel vor dem Wegstecken. Jede Chance schließt Schlimmeres ein.</translation>
    </message>
    <message>
        <source>Expected: %1 to %2.</source>
        <translation>Erwartet: %1 bis %2.</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>Gewürfelt: %1</translation>
    </message>
    <message>
        <source>Critical failure</source>
        <translation>Kritischer Fehlschlag</translation>
    </message>
    <message>
        <source>a new bounty</source>
        <translation>eine neue Aufgabe</translation>
    </message>
    <message>
        <source>a fight to run</source>
        <translation>ein Kampf steht an</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 geht</translation>
    </message>
    <message>
        <source>Damaged: %1</source>
        <translation>Beschädigt: %1</translation>
    </message>
    <message>
        <source>%1 learns the secret</source>
        <translation>%1 erfährt das Geheimnis</translation>
    </message>
    <message>
        <source>Loyalty of %1</source>
        <translation>Treue von %1</translation>
    </message>
    <message>
        <source>a later event follows</source>
        <translation>ein späteres Ereignis folgt</translation>
    </message>
    <message>
        <source>Too few cooks</source>
        <translation>Zu wenige Köche</translation>
    </message>
    <message>
        <source>Too few beds</source>
        <translation>Zu wenige Betten</translation>
    </message>
    <message>
        <source>A cook to spare</source>
        <translation>Ein Koch mehr als nötig</translation>
    </message>
    <message>
        <source>This file holds a character, a campaign, a setting or a layout, and would be lost. Choose another name.</source>
        <translation>Diese Datei enthält einen Charakter, eine Kampagne, ein Setting oder ein Layout und ginge verloren. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Zeichenkodierung</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, nor in UTF-16 with a byte order mark.</source>
        <translation>Das ist weder Text in UTF-8 noch in UTF-16 mit Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>Choose the encoding in which all letters look right.</source>
        <translation>Wähle die Kodierung, in der alle Buchstaben richtig aussehen.</translation>
    </message>
    <message numerus="yes">
        <source>Also for the %n other file(s) that need(s) one</source>
        <translation>
            <numerusform>Auch für %n weitere Datei, die eine braucht</numerusform>
            <numerusform>Auch für die %n weiteren Dateien, die eine brauchen</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not text in %1.</source>
        <translation>Das ist kein Text in %1.</translation>
    </message>
    <message>
        <source>If it has another encoding, open it in the editor and choose that, or name it on the command line, as in --encoding windows-1252.</source>
        <translation>Hat die Datei eine andere Kodierung, öffne sie im Editor und wähle diese aus, oder nenne sie auf der Kommandozeile, etwa mit --encoding windows-1252.</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Usual ones are windows-1252, windows-1250 and UTF-16LE.</source>
        <translation>Es gibt keine Kodierung „%1“. Üblich sind windows-1252, windows-1250 und UTF-16LE.</translation>
    </message>
    <message>
        <source>SCRIPT [--on FILE] [-o FILE] [--force]</source>
        <translation>SKRIPT [--on DATEI] [-o DATEI] [--force]</translation>
    </message>
    <message>
        <source>--role ROLE -o OUT [--rank RANK] [--seed N] [--folk FOLK] [--setting SETTING] [--count N] [--force]</source>
        <translation>--role ROLLE -o ZIEL [--rank RANG] [--seed N] [--folk VOLK] [--setting SETTING] [--count N] [--force]</translation>
    </message>
    <message>
        <source>ID -o FILE [--force] | --list</source>
        <translation>ID -o DATEI [--force] | --list</translation>
    </message>
    <message>
        <source>TARGET -o FILE [--force]</source>
        <translation>VORGABE -o DATEI [--force]</translation>
    </message>
    <message>
        <source>FILE_OR_FOLDER... -o OUT [--force]</source>
        <translation>DATEI_ODER_ORDNER... -o ZIEL [--force]</translation>
    </message>
    <message>
        <source>Those that read files take --encoding NAME, for text that is not Unicode.</source>
        <translation>Befehle, die Dateien lesen, nehmen --encoding NAME für Text, der nicht Unicode ist.</translation>
    </message>
    <message>
        <source>--force replaces a character, campaign or setting that the command has not read.</source>
        <translation>--force ersetzt einen Charakter, eine Kampagne oder ein Setting, auch wenn der Befehl die Datei nicht gelesen hat.</translation>
    </message>
    <message>
        <source>This file holds work that the command has not read. Choose another name, or give --force to replace it.</source>
        <translation>Diese Datei enthält Arbeit, die der Befehl nicht gelesen hat. Wähle einen anderen Namen, oder gib --force an, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>What comes with Heldenhaus cannot be changed. The campaign can use your own copy of:</source>
        <translation>Was Heldenhaus mitbringt, lässt sich nicht ändern. Die Kampagne kann deine eigene Kopie verwenden von:</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Gib eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2, with “%3” before at most %4 decimals.</source>
        <translation>Gib eine Zahl von %1 bis %2 ein, mit „%3“ vor höchstens %4 Nachkommastellen.</translation>
    </message>
    <message>
        <source>A creature has neither a folk nor money. The folk with its choices, the starting money and all cash entries would be lost.</source>
        <translation>Eine Kreatur hat weder Volk noch Geld. Das Volk samt seiner Auswahl, das Startgeld und alle Buchungen gingen verloren.</translation>
    </message>
    <message>
        <source>The players may hear this</source>
        <translation>Die Spieler dürfen das erfahren</translation>
    </message>
    <message>
        <source>Private: %1</source>
        <translation>Vertraulich: %1</translation>
    </message>
    <message>
        <source>Trait for recovering from Shaken</source>
        <translation>Eigenschaft zum Erholen von Angeschlagen</translation>
    </message>
    <message>
        <source>Trait for Soak</source>
        <translation>Eigenschaft zum Wegstecken</translation>
    </message>
    <message>
        <source>Trait for evading</source>
        <translation>Eigenschaft zum Ausweichen</translation>
    </message>
    <message>
        <source>The setting has no “%1”.</source>
        <translation>Das Setting hat kein „%1“.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>On no plan</source>
        <translation>Auf keinem Plan</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Battle map</source>
        <translation>Kampfkarte</translation>
    </message>
    <message>
        <source>Battle map…</source>
        <translation>Kampfkarte…</translation>
    </message>
    <message>
        <source>Name, notes, place…</source>
        <translation>Name, Notizen, Ort…</translation>
    </message>
    <message>
        <source>%1 × %2 squares, or %3 × %4 m</source>
        <translation>%1 × %2 Felder, also %3 × %4 m</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Zum Vorlesen</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Deine Notizen</translation>
    </message>
    <message>
        <source>Flooring</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>Runde Ecken</translation>
    </message>
    <message>
        <source>Pinned: another plan leaves it where it is</source>
        <translation>Angeheftet: bleibt auch in einem anderen Plan an seinem Platz</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verschlossen</translation>
    </message>
    <message>
        <source>Use the selected space, and add none</source>
        <translation>Den gewählten Raum nutzen und keinen anbauen</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>An empty sheet</source>
        <translation>Ein leeres Blatt</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Drag a thing to move it, or a wall to resize. Double-click a room for its texts. The wheel zooms, and the right button pans.</source>
        <translation>Ziehe Dinge oder Wände. Ein Doppelklick öffnet die Texte eines Raums. Das Mausrad zoomt, die rechte Taste verschiebt den Plan.</translation>
    </message>
    <message>
        <source>Choose a type and drag a rectangle. With the keys: the arrows, and Enter at each corner.</source>
        <translation>Wähle eine Art und ziehe ein Rechteck auf. Mit Tasten: die Pfeile, und an beiden Ecken die Eingabetaste.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Drag out of a space to give it more squares, or over free ground for a new one. Shift takes squares away.</source>
        <translation>Ziehe aus einem Raum heraus, um ihn zu erweitern, oder über freien Grund für einen neuen. Umschalt nimmt Felder weg.</translation>
    </message>
    <message>
        <source>Click a wall, on the side to which the door opens.</source>
        <translation>Klicke auf eine Wand, und zwar auf der Seite, zu der die Tür aufgeht.</translation>
    </message>
    <message>
        <source>Click an outer wall.</source>
        <translation>Klicke auf eine Außenwand.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Click a square. The stairs arrive on the same square of the next floor. R turns them.</source>
        <translation>Klicke auf ein Feld. Die Treppe endet auf demselben Feld des nächsten Geschosses. R dreht sie.</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Möbel</translation>
    </message>
    <message>
        <source>Choose a piece and click. It turns its back to the nearest wall, and R turns it by hand.</source>
        <translation>Wähle ein Stück und klicke. Es stellt sich mit dem Rücken zur nächsten Wand; R dreht es von Hand.</translation>
    </message>
    <message>
        <source>These rooms have no corridors or stairs yet. “Draw a proper house” lays them out anew.</source>
        <translation>Diesen Räumen fehlen Flure und Treppen. „Richtiges Haus zeichnen“ ordnet sie neu an.</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Bauen…</translation>
    </message>
    <message>
        <source>Lays the same rooms out anew, and keeps those that are pinned. Undo brings this plan back.</source>
        <translation>Ordnet dieselben Räume neu an; angeheftete bleiben. „Rückgängig“ holt diesen Plan zurück.</translation>
    </message>
    <message>
        <source>Furnish</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Gives the selected spaces the usual furniture of their types. Without a selection, all empty ones of this floor.</source>
        <translation>Gibt den gewählten Räumen die üblichen Möbel ihrer Art, ohne Auswahl allen leeren dieses Geschosses.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Draw a proper house</source>
        <translation>Richtiges Haus zeichnen</translation>
    </message>
    <message>
        <source>Another plan</source>
        <translation>Anderer Plan</translation>
    </message>
    <message>
        <source>+ Cellar</source>
        <translation>+ Keller</translation>
    </message>
    <message>
        <source>+ Floor</source>
        <translation>+ Stock</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>One floor up</source>
        <translation>Ein Geschoss höher</translation>
    </message>
    <message>
        <source>One floor down</source>
        <translation>Ein Geschoss tiefer</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s) saved in %1.</source>
        <translation>
            <numerusform>%n Karte in %1 gespeichert.</numerusform>
            <numerusform>%n Karten in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game master&apos;s plan</source>
        <translation>Plan der Spielleitung</translation>
    </message>
    <message>
        <source>Your plan, with the key and what is hidden (PDF)…</source>
        <translation>Dein Plan, mit Legende und allem Verborgenen (PDF)…</translation>
    </message>
    <message>
        <source>Handout for players (PDF)…</source>
        <translation>Handout für die Gruppe (PDF)…</translation>
    </message>
    <message>
        <source>Battle map for players, an inch a square (PDF)…</source>
        <translation>Kampfkarte für die Gruppe, ein Zoll je Feld (PDF)…</translation>
    </message>
    <message>
        <source>Pictures for players (PNG)…</source>
        <translation>Bilder für die Gruppe (PNG)…</translation>
    </message>
    <message>
        <source>Virtual tabletop for players (Universal VTT)…</source>
        <translation>Virtueller Spieltisch für die Gruppe (Universal VTT)…</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Tinte sparen</translation>
    </message>
    <message>
        <source>Plan</source>
        <comment>a floor plan</comment>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Remove the plan</source>
        <translation>Plan entfernen</translation>
    </message>
    <message>
        <source>New plan…</source>
        <translation>Neuer Plan…</translation>
    </message>
    <message>
        <source>No floor plans yet</source>
        <translation>Noch keine Grundrisse</translation>
    </message>
    <message>
        <source>Get an inn, a crypt or a castle with one click, or draw your own. Then print it as a handout or a battle map, or take it to a virtual tabletop.</source>
        <translation>Hol dir mit einem Klick ein Gasthaus, eine Gruft oder eine Burg, oder zeichne selbst. Drucke den Plan dann als Handout oder Kampfkarte, oder nimm ihn an den virtuellen Spieltisch mit.</translation>
    </message>
    <message>
        <source>Rename the plan</source>
        <translation>Plan umbenennen</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>of a map</comment>
        <translation>Legende</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Was gezeichnet wird</translation>
    </message>
    <message>
        <source>Nothing is on this floor yet. Take “Space” and drag a rectangle.</source>
        <translation>Dieses Geschoss ist noch leer. Nimm „Raum“ und ziehe ein Rechteck auf.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>Note:</source>
        <translation>Notiz:</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Verschlossene Tür</translation>
    </message>
    <message>
        <source>Add squares</source>
        <translation>Felder hinzufügen</translation>
    </message>
    <message>
        <source>Take squares away</source>
        <translation>Felder wegnehmen</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Treppe hinauf</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Treppe hinab</translation>
    </message>
    <message>
        <source>Maps as pictures</source>
        <translation>Karten als Bilder</translation>
    </message>
    <message>
        <source>Maps for virtual tabletops</source>
        <translation>Karten für virtuelle Spieltische</translation>
    </message>
    <message>
        <source>Print at actual size, and cut at the corner marks</source>
        <translation>In Originalgröße drucken, an den Eckmarken schneiden</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>A square is 2 m, or 1″ on the table</source>
        <translation>Ein Feld misst 2 m, am Tisch 1″</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>New floor plan or map…</source>
        <translation>Neuer Grundriss oder Karte…</translation>
    </message>
    <message>
        <source>Floor plans</source>
        <translation>Grundrisse</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>The space “%1” overlaps another, is not in one part, or lies beyond the grid.</source>
        <translation>Der Raum „%1“ überschneidet einen anderen, hängt nicht zusammen oder liegt außerhalb des Rasters.</translation>
    </message>
    <message>
        <source>The plan has no space for the room “%1”.</source>
        <translation>Der Raum „%1“ fehlt im Plan.</translation>
    </message>
    <message>
        <source>The opening %1 lies in no wall that can have it, or shares its place.</source>
        <translation>Die Öffnung %1 liegt in keiner passenden Wand oder teilt ihren Platz mit einer anderen.</translation>
    </message>
    <message>
        <source>The spaces of a plan have up to %1 squares in all.</source>
        <translation>Die Räume eines Plans haben zusammen höchstens %1 Felder.</translation>
    </message>
    <message>
        <source>This list needs %1 values.</source>
        <translation>Diese Liste braucht %1 Werte.</translation>
    </message>
    <message>
        <source>The two squares must lie side by side.</source>
        <translation>Die beiden Felder müssen nebeneinander liegen.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Double door</source>
        <translation>Flügeltür</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Dielen</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>Steinplatten</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fliesen</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parkett</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Bare earth</source>
        <translation>Blanke Erde</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Furrows</source>
        <translation>Furchen</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Walls and a roof</source>
        <translation>Wände und ein Dach</translation>
    </message>
    <message>
        <source>Walls, but no roof</source>
        <translation>Mauern, aber kein Dach</translation>
    </message>
    <message>
        <source>Open land</source>
        <translation>Offenes Land</translation>
    </message>
    <message>
        <source>Solid masonry</source>
        <translation>Massives Mauerwerk</translation>
    </message>
    <message>
        <source>Living</source>
        <translation>Wohnen</translation>
    </message>
    <message>
        <source>Kitchen and workshop</source>
        <translation>Küche und Werkstatt</translation>
    </message>
    <message>
        <source>Hall and chapel</source>
        <translation>Saal und Kapelle</translation>
    </message>
    <message>
        <source>Crypt and dungeon</source>
        <translation>Gruft und Verlies</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>Draußen</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Keller</translation>
    </message>
    <message>
        <source>Cellar %1</source>
        <translation>%1. Keller</translation>
    </message>
    <message>
        <source>There is no way in yet. Put a door in an outer wall of the ground floor.</source>
        <translation>Noch führt kein Weg hinein. Setze eine Tür in eine Außenwand des Erdgeschosses.</translation>
    </message>
    <message>
        <source>No door or stairs lead to “%1”.</source>
        <translation>Zu „%1“ führt weder Tür noch Treppe.</translation>
    </message>
    <message>
        <source>Stairs lead to where there is no floor.</source>
        <translation>Eine Treppe führt ins Leere.</translation>
    </message>
    <message>
        <source>A door leads to where there is no floor.</source>
        <translation>Eine Tür führt ins Leere.</translation>
    </message>
    <message>
        <source>“%1” is in the way.</source>
        <translation>„%1“ ist im Weg.</translation>
    </message>
    <message>
        <source>A house of this kind has no room for that.</source>
        <translation>Ein Haus dieser Art hat dafür keinen Platz.</translation>
    </message>
    <message>
        <source>A space cannot be in two parts.</source>
        <translation>Ein Raum kann nicht aus zwei Teilen bestehen.</translation>
    </message>
    <message>
        <source>A space needs at least one square.</source>
        <translation>Ein Raum braucht mindestens ein Feld.</translation>
    </message>
    <message>
        <source>There is no wall there.</source>
        <translation>Dort ist keine Wand.</translation>
    </message>
    <message>
        <source>A window needs an outer wall, or one to a yard.</source>
        <translation>Ein Fenster braucht eine Außenwand oder eine Wand zum Hof.</translation>
    </message>
    <message>
        <source>There is no floor there. Draw a space first.</source>
        <translation>Dort ist kein Boden. Zeichne zuerst einen Raum.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Eine Wand ist im Weg.</translation>
    </message>
    <message>
        <source>There are stairs there already.</source>
        <translation>Dort ist schon eine Treppe.</translation>
    </message>
    <message>
        <source>Only furniture moves by half a square.</source>
        <translation>Nur Möbel lassen sich um ein halbes Feld verschieben.</translation>
    </message>
    <message>
        <source>The plan has no such thing on that floor.</source>
        <translation>So etwas gibt es in diesem Geschoss des Plans nicht.</translation>
    </message>
    <message>
        <source>A plan ends after %1 × %1 squares, %2 upper floors and %3 cellars.</source>
        <translation>Ein Plan endet nach %1 × %1 Feldern, %2 Obergeschossen und %3 Kellern.</translation>
    </message>
    <message>
        <source>A plan holds up to %1 spaces with %2 squares in all, and %3 each of openings, stairs and furniture.</source>
        <translation>Ein Plan fasst bis zu %1 Räume mit zusammen %2 Feldern und je %3 Öffnungen, Treppen und Möbel.</translation>
    </message>
    <message>
        <source>A room of the household keeps its type. Tear it down, and build another.</source>
        <translation>Ein Raum des Haushalts behält seine Art. Reiße ihn ab und baue einen anderen.</translation>
    </message>
    <message>
        <source>Draw a space</source>
        <translation>Raum zeichnen</translation>
    </message>
    <message>
        <source>Paint squares</source>
        <translation>Felder malen</translation>
    </message>
    <message>
        <source>Move a wall</source>
        <translation>Wand verschieben</translation>
    </message>
    <message>
        <source>--plan goes only with a format that shows floor plans.</source>
        <translation>--plan geht nur mit einem Format, das Grundrisse zeigt.</translation>
    </message>
    <message>
        <source>FILE... --format %1 -o OUT [--paper a4|letter] [--layout LAYOUT] [--advance N] [--count N]... [--setting SETTING] [--campaign FILE] [--plan NAME] [--map-style colour|ink]</source>
        <translation>DATEI... --format %1 -o ZIEL [--paper a4|letter] [--layout LAYOUT] [--advance N] [--count N]... [--setting SETTING] [--campaign DATEI] [--plan NAME] [--map-style colour|ink]</translation>
    </message>
    <message>
        <source>hidden</source>
        <comment>a room</comment>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>on a plan</comment>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Click to put it down, on any floor. R turns it, and Esc cancels.</source>
        <translation>Ein Klick legt es ab, auch in einem anderen Geschoss. R dreht es, Esc bricht ab.</translation>
    </message>
    <message>
        <source>It only takes up room. “Build” can make it a room of the household.</source>
        <translation>Er nimmt nur Platz ein. „Bauen“ kann daraus einen Raum des Haushalts machen.</translation>
    </message>
    <message>
        <source>This replaces what you have drawn by another layout of the same rooms. Their texts stay, and so do pinned rooms. Undo brings your drawing back.</source>
        <translation>Das ersetzt deine Zeichnung durch eine andere Anordnung derselben Räume. Ihre Texte bleiben, ebenso angeheftete Räume. „Rückgängig“ holt deine Zeichnung zurück.</translation>
    </message>
    <message>
        <source>Lay out anew</source>
        <translation>Neu anordnen</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>secret</source>
        <comment>a room</comment>
        <translation>geheim</translation>
    </message>
    <message>
        <source>Kind of damage</source>
        <translation>Schadensart</translation>
    </message>
    <message>
        <source>Heavy Weapon</source>
        <translation>Schwere Waffe</translation>
    </message>
    <message>
        <source>Kinds of damage</source>
        <translation>Schadensarten</translation>
    </message>
    <message>
        <source>Bonus to hit</source>
        <translation>Angriffsbonus</translation>
    </message>
    <message>
        <source>Actions to reload</source>
        <translation>Aktionen zum Nachladen</translation>
    </message>
    <message>
        <source>Has no Recoil</source>
        <translation>Hat keinen Rückstoß</translation>
    </message>
    <message>
        <source>In melee, only a one-handed weapon or a power can be fired.</source>
        <translation>Im Nahkampf lässt sich nur eine einhändige Waffe oder eine Macht abfeuern.</translation>
    </message>
    <message>
        <source>medium/long %1/%2</source>
        <translation>mittel/weit %1/%2</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>no Recoil</source>
        <translation>kein Rückstoß</translation>
    </message>
    <message>
        <source>That cannot harm %1</source>
        <translation>Das kann %1 nichts anhaben</translation>
    </message>
    <message>
        <source>In melee</source>
        <translation>Im Nahkampf</translation>
    </message>
    <message>
        <source>Short range</source>
        <translation>Kurze Reichweite</translation>
    </message>
    <message>
        <source>Medium range</source>
        <translation>Mittlere Reichweite</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Weite Reichweite</translation>
    </message>
    <message>
        <source>The heroes have nothing that can wound %1.</source>
        <translation>Die Helden haben nichts, was %1 verwunden kann.</translation>
    </message>
    <message>
        <source>The foes have nothing that can wound the heroes.</source>
        <translation>Die Gegner haben nichts, was die Helden verwunden kann.</translation>
    </message>
    <message>
        <source>Hard: the heroes can lose.</source>
        <translation>Schwer: Die Helden können verlieren.</translation>
    </message>
    <message>
        <source>Deadly: the heroes may well all go down.</source>
        <translation>Tödlich: Gut möglich, dass alle Helden zu Boden gehen.</translation>
    </message>
    <message>
        <source>Average cost for them all: %1</source>
        <translation>Das kostet alle zusammen im Schnitt: %1</translation>
    </message>
    <message>
        <source>The verdict is unsure, as it leaves out: %1</source>
        <translation>Das Urteil ist unsicher, denn es fehlt: %1</translation>
    </message>
    <message>
        <source>It takes three damages: for short, medium and long range.</source>
        <translation>Es braucht drei Schadenswerte: für kurze, mittlere und weite Reichweite.</translation>
    </message>
    <message>
        <source>Defence or weakness</source>
        <translation>Schutz oder Schwäche</translation>
    </message>
    <message>
        <source>Its attacks are Heavy Weapons</source>
        <translation>Eigene Angriffe gelten als schwere Waffen</translation>
    </message>
    <message>
        <source>blunt</source>
        <translation>Wucht</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>Stich</translation>
    </message>
    <message>
        <source>slashing</source>
        <translation>Hieb</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>Kälte</translation>
    </message>
    <message>
        <source>electricity</source>
        <translation>Elektrizität</translation>
    </message>
    <message>
        <source>acid</source>
        <translation>Säure</translation>
    </message>
    <message>
        <source>radiation</source>
        <translation>Strahlung</translation>
    </message>
    <message>
        <source>magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>cold iron</source>
        <translation>Kaltes Eisen</translation>
    </message>
    <message>
        <source>holy</source>
        <translation>Heiliges</translation>
    </message>
    <message>
        <source>the target’s weakness</source>
        <translation>Schwäche des Ziels</translation>
    </message>
    <message>
        <source>Harmed only by</source>
        <translation>Nimmt Schaden nur durch</translation>
    </message>
    <message>
        <source>Wounded only by</source>
        <translation>Verwundbar nur durch</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Immun gegen</translation>
    </message>
    <message>
        <source>Has no defence against</source>
        <translation>Schutzlos gegen</translation>
    </message>
    <message>
        <source>More or less damage from</source>
        <translation>Mehr oder weniger Schaden durch</translation>
    </message>
    <message>
        <source>Heavy Armor</source>
        <translation>Schwere Panzerung</translation>
    </message>
    <message>
        <source>Other damage from afar</source>
        <translation>Anderer Schaden aus der Ferne</translation>
    </message>
    <message>
        <source>Wild Die of %1 %2</source>
        <translation>Wildcard-Würfel für %1 %2</translation>
    </message>
    <message>
        <source>cannot move; Vulnerable</source>
        <translation>keine Bewegung; Verwundbar</translation>
    </message>
    <message>
        <source>Steps of the Wild Die</source>
        <translation>Stufen des Wildcard-Würfels</translation>
    </message>
    <message>
        <source>Allied Extras recover better</source>
        <translation>Verbündete Statisten erholen sich besser</translation>
    </message>
    <message>
        <source>Allied Extras do more damage in melee</source>
        <translation>Verbündete Statisten machen im Nahkampf mehr Schaden</translation>
    </message>
    <message>
        <source>Allied Extras have more Toughness</source>
        <translation>Verbündete Statisten haben mehr Robustheit</translation>
    </message>
    <message>
        <source>Leads Wild Cards too</source>
        <translation>Führt auch Wildcards an</translation>
    </message>
    <message>
        <source>A raise saves power points</source>
        <translation>Eine Steigerung spart Machtpunkte</translation>
    </message>
    <message>
        <source>A Joker brings back power points</source>
        <translation>Ein Joker bringt Machtpunkte zurück</translation>
    </message>
    <message>
        <source>ordinary</source>
        <comment>kind of damage</comment>
        <translation>gewöhnlich</translation>
    </message>
    <message>
        <source>roll includes %1</source>
        <translation>%1 schon im Wurf</translation>
    </message>
    <message>
        <source>its weakness</source>
        <translation>die eigene Schwäche</translation>
    </message>
    <message>
        <source>%1 damage of that kind cannot harm %2</source>
        <translation>%1 Schaden dieser Art kann %2 nichts anhaben</translation>
    </message>
    <message>
        <source>The heroes’ state</source>
        <translation>Zustand der Helden</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>Neue Sitzung</translation>
    </message>
    <message>
        <source>Deals all Bennies afresh.</source>
        <translation>Teilt alle Bennys neu aus.</translation>
    </message>
    <message>
        <source>Rest…</source>
        <translation>Rasten…</translation>
    </message>
    <message>
        <source>Dice, cards and rules…</source>
        <translation>Würfel, Karten und Regeln…</translation>
    </message>
    <message>
        <source>Your Bennies</source>
        <translation>Deine Bennys</translation>
    </message>
    <message>
        <source>Restock</source>
        <translation>Auffüllen</translation>
    </message>
    <message>
        <source>A click takes it away.</source>
        <translation>Ein Klick nimmt es weg.</translation>
    </message>
    <message>
        <source>Heal…</source>
        <translation>Heilen…</translation>
    </message>
    <message>
        <source>Nobody is on their feet to help. Let the party rest.</source>
        <translation>Niemand ist auf den Beinen, um zu helfen. Lass die Gruppe rasten.</translation>
    </message>
    <message>
        <source>A success heals one Wound, and a raise two. It is for you to say whether the Wounds are still fresh enough.</source>
        <translation>Ein Erfolg heilt eine Wunde, eine Steigerung zwei. Ob die Wunden noch frisch genug sind, entscheidest du.</translation>
    </message>
    <message>
        <source>Heal %1</source>
        <translation>%1 heilen</translation>
    </message>
    <message>
        <source>Hours of rest</source>
        <translation>Stunden Rast</translation>
    </message>
    <message>
        <source>Each hour brings back %1 PP and ends a level of Fatigue. Every %2 days, Vigor is rolled to heal Wounds. Days that pass in the campaign count as rest too.</source>
        <translation>Jede Stunde bringt %1 MP zurück und beendet eine Stufe Erschöpfung. Alle %2 Tage wird auf Konstitution gewürfelt, um Wunden zu heilen. Auch Tage, die in der Kampagne vergehen, zählen als Rast.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Rast</translation>
    </message>
    <message>
        <source>Has the means against the foes</source>
        <translation>Hat das Mittel gegen die Gegner</translation>
    </message>
    <message>
        <source>Forecast with the party as it is now</source>
        <translation>Mit der Gruppe in ihrem jetzigen Zustand rechnen</translation>
    </message>
    <message>
        <source>Soak again</source>
        <translation>Erneut wegstecken</translation>
    </message>
    <message>
        <source>%1 steps in</source>
        <translation>%1 wirft sich dazwischen</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Break free</source>
        <translation>Befreien</translation>
    </message>
    <message>
        <source>%1 on %2 ends with this turn.</source>
        <translation>%1 auf %2 endet mit diesem Zug.</translation>
    </message>
    <message>
        <source>Maintain</source>
        <translation>Aufrechterhalten</translation>
    </message>
    <message>
        <source>%1 is on Hold.</source>
        <translation>%1 wartet ab.</translation>
    </message>
    <message>
        <source>Act now</source>
        <translation>Jetzt handeln</translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation>Unterbrechen</translation>
    </message>
    <message>
        <source>%1 has gone down.</source>
        <translation>%1 ist zu Boden gegangen.</translation>
    </message>
    <message>
        <source>%1 is bleeding out.</source>
        <translation>%1 verblutet.</translation>
    </message>
    <message>
        <source>Roll Vigor</source>
        <translation>Konstitution würfeln</translation>
    </message>
    <message>
        <source>End the fight…</source>
        <translation>Kampf beenden…</translation>
    </message>
    <message>
        <source>A Benny rerolls:</source>
        <translation>Ein Benny wiederholt:</translation>
    </message>
    <message>
        <source>Manoeuvres</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Rounds (0 for no limit)</source>
        <translation>Runden (0 für unbegrenzt)</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Add a marker…</source>
        <translation>Marker setzen…</translation>
    </message>
    <message>
        <source>Enter the card…</source>
        <translation>Karte eingeben…</translation>
    </message>
    <message>
        <source>A Benny for another card</source>
        <translation>Ein Benny für eine neue Karte</translation>
    </message>
    <message>
        <source>A Benny against Shaken</source>
        <translation>Ein Benny gegen Angeschlagen</translation>
    </message>
    <message>
        <source>A Benny for %1 PP</source>
        <translation>Ein Benny für %1 MP</translation>
    </message>
    <message>
        <source>Flees</source>
        <translation>Flieht</translation>
    </message>
    <message>
        <source>Dies</source>
        <translation>Stirbt</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Kommt zurück</translation>
    </message>
    <message>
        <source>Lives after all</source>
        <translation>Überlebt doch</translation>
    </message>
    <message>
        <source>Remove from the fight</source>
        <translation>Aus dem Kampf nehmen</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>%1 is still in danger, and pulls through if the fight ends now.</source>
        <translation>%1 schwebt noch in Gefahr und kommt durch, wenn der Kampf jetzt endet.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Liegen lassen</translation>
    </message>
    <message>
        <source>Share it out</source>
        <translation>Unter allen aufteilen</translation>
    </message>
    <message>
        <source>Write “%1” into the file of %2</source>
        <translation>„%1“ in die Datei von %2 schreiben</translation>
    </message>
    <message>
        <source>The fight is in the chronicle, with its log.</source>
        <translation>Der Kampf steht samt Protokoll in der Chronik.</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Wirken</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Window for the players</source>
        <translation>Fenster für die Spielenden</translation>
    </message>
    <message>
        <source>No fight is under way.</source>
        <translation>Es läuft kein Kampf.</translation>
    </message>
    <message>
        <source>That is the die alone; add %1</source>
        <translation>Das ist nur der Würfel; %1 dazurechnen</translation>
    </message>
    <message>
        <source>Roll it for me</source>
        <translation>Für mich würfeln</translation>
    </message>
    <message>
        <source>Action Cards</source>
        <translation>Aktionskarten</translation>
    </message>
    <message>
        <source>Deal the rest</source>
        <translation>Den Rest austeilen</translation>
    </message>
    <message>
        <source>Click the card that was dealt to the one who is marked.</source>
        <translation>Klicke auf die Karte, die der markierte Charakter bekommen hat.</translation>
    </message>
    <message>
        <source>Allow it anyway</source>
        <translation>Trotzdem erlauben</translation>
    </message>
    <message>
        <source>The players roll real dice, and I enter their totals</source>
        <translation>Die Spielenden würfeln selbst, und ich gebe ihre Ergebnisse ein</translation>
    </message>
    <message>
        <source>I roll real dice for the foes</source>
        <translation>Ich würfle selbst für die Gegner</translation>
    </message>
    <message>
        <source>I deal real Action Cards</source>
        <translation>Ich teile echte Aktionskarten aus</translation>
    </message>
    <message>
        <source>Setting rules for everyone</source>
        <translation>Settingregeln für alle</translation>
    </message>
    <message>
        <source>They hold from the next fight on, beside those that a character has by itself.</source>
        <translation>Sie gelten ab dem nächsten Kampf, zusätzlich zu denen, die ein Charakter selbst hat.</translation>
    </message>
    <message>
        <source>Dice, cards and rules</source>
        <translation>Würfel, Karten und Regeln</translation>
    </message>
    <message>
        <source>Reveal spaces</source>
        <translation>Räume aufdecken</translation>
    </message>
    <message>
        <source>Each tick shows at once in the window for the players.</source>
        <translation>Jeder Haken erscheint sofort im Fenster für die Spielenden.</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>Zu entscheiden</translation>
    </message>
    <message>
        <source>Acts</source>
        <translation>Handelt</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Umstände</translation>
    </message>
    <message>
        <source>Other actions</source>
        <translation>Weitere Aktionen</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Abwarten</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Reveal spaces…</source>
        <translation>Räume aufdecken…</translation>
    </message>
    <message>
        <source>Save as the party…</source>
        <translation>Als Gruppe speichern…</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Verursacht</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Its Fatigue puts nobody out</source>
        <translation>Die Erschöpfung schaltet niemanden aus</translation>
    </message>
    <message>
        <source>Panic, or the Fear table</source>
        <translation>Panik oder die Furchttabelle</translation>
    </message>
    <message>
        <source>Ends powers</source>
        <translation>Beendet Mächte</translation>
    </message>
    <message>
        <source>Stops a bleeding</source>
        <translation>Stillt eine Blutung</translation>
    </message>
    <message>
        <source>A free melee attack</source>
        <translation>Ein freier Nahkampfangriff</translation>
    </message>
    <message>
        <source>While it lasts</source>
        <translation>Solange es anhält</translation>
    </message>
    <message>
        <source>More damage dice</source>
        <translation>Weitere Schadenswürfel</translation>
    </message>
    <message>
        <source>The damage comes again</source>
        <translation>Der Schaden wiederholt sich</translation>
    </message>
    <message>
        <source>Range times</source>
        <translation>Reichweite mal</translation>
    </message>
    <message>
        <source>Harder or easier to resist</source>
        <translation>Modifikator beim Widerstehen</translation>
    </message>
    <message>
        <source>Stronger by</source>
        <translation>Stärker um</translation>
    </message>
    <message>
        <source>Paid for each further target</source>
        <translation>Wird je weiteres Ziel bezahlt</translation>
    </message>
    <message>
        <source>Besides</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Keine Probe</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Range in inches</source>
        <translation>Reichweite in Zoll</translation>
    </message>
    <message>
        <source>Its user rolls</source>
        <translation>Der Charakter würfelt</translation>
    </message>
    <message>
        <source>The target rolls</source>
        <translation>Das Ziel würfelt</translation>
    </message>
    <message>
        <source>An opposed roll</source>
        <translation>Eine vergleichende Probe</translation>
    </message>
    <message>
        <source>With a raise, instead</source>
        <translation>Bei Steigerung stattdessen</translation>
    </message>
    <message>
        <source>A roll each turn ends it</source>
        <translation>Eine Probe je Zug beendet es</translation>
    </message>
    <message>
        <source>From round</source>
        <translation>Ab Runde</translation>
    </message>
    <message>
        <source>Once a fight</source>
        <translation>Einmal pro Kampf</translation>
    </message>
    <message>
        <source>In a fight, for each cost</source>
        <translation>Im Kampf, je Kostenstufe</translation>
    </message>
    <message>
        <source>A fight is under way. Do it there, or end the fight first.</source>
        <translation>Es läuft ein Kampf. Tu es dort, oder beende ihn zuerst.</translation>
    </message>
    <message>
        <source>As an action</source>
        <translation>Als Aktion</translation>
    </message>
    <message>
        <source>As the fight begins</source>
        <translation>Zu Beginn des Kampfes</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>In jedem Zug</translation>
    </message>
    <message>
        <source>On closing in</source>
        <translation>Beim Herankommen</translation>
    </message>
    <message>
        <source>With a hit</source>
        <translation>Mit einem Treffer</translation>
    </message>
    <message>
        <source>With a raise on an attack</source>
        <translation>Mit einer Steigerung beim Angriff</translation>
    </message>
    <message>
        <source>With a hit that Shakes or wounds</source>
        <translation>Mit einem Treffer, der anschlägt oder verwundet</translation>
    </message>
    <message>
        <source>With a hit that wounds</source>
        <translation>Mit einem Treffer, der verwundet</translation>
    </message>
    <message>
        <source>When hit in melee without a Wound</source>
        <translation>Wenn im Nahkampf ohne Wunde getroffen</translation>
    </message>
    <message>
        <source>When Shaken or wounded</source>
        <translation>Wenn angeschlagen oder verwundet</translation>
    </message>
    <message>
        <source>When going down</source>
        <translation>Wenn ausgeschaltet</translation>
    </message>
    <message>
        <source>a foe</source>
        <translation>ein Gegner</translation>
    </message>
    <message>
        <source>all foes</source>
        <translation>alle Gegner</translation>
    </message>
    <message>
        <source>an ally</source>
        <translation>ein Verbündeter</translation>
    </message>
    <message>
        <source>all allied Extras</source>
        <translation>alle verbündeten Statisten</translation>
    </message>
    <message>
        <source>oneself</source>
        <translation>der Charakter selbst</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>only the Entangled or Bound</source>
        <translation>nur Festgehaltene oder Gebundene</translation>
    </message>
    <message>
        <source>only the Bound</source>
        <translation>nur Gebundene</translation>
    </message>
    <message>
        <source>only who holds a Club</source>
        <translation>nur wer eine Kreuzkarte hat</translation>
    </message>
    <message>
        <source>until its time is up</source>
        <translation>bis die Zeit um ist</translation>
    </message>
    <message>
        <source>until the target is hurt</source>
        <translation>bis das Ziel verletzt wird</translation>
    </message>
    <message>
        <source>until the target’s next turn</source>
        <translation>bis zum nächsten Zug des Ziels</translation>
    </message>
    <message>
        <source>kills when its time is up</source>
        <translation>tötet, wenn die Zeit um ist</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Footing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>how well one sees</comment>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Gang Up</source>
        <translation>Überzahl</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Called Shot</source>
        <translation>Angesagt</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>No cover</source>
        <translation>Keine Deckung</translation>
    </message>
    <message>
        <source>Light cover</source>
        <translation>Leichte Deckung</translation>
    </message>
    <message>
        <source>Medium cover</source>
        <translation>Mittlere Deckung</translation>
    </message>
    <message>
        <source>Heavy cover</source>
        <translation>Schwere Deckung</translation>
    </message>
    <message>
        <source>Near total cover</source>
        <translation>Fast volle Deckung</translation>
    </message>
    <message>
        <source>Good light</source>
        <translation>Gutes Licht</translation>
    </message>
    <message>
        <source>Dim light</source>
        <translation>Düster</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Pitch darkness</source>
        <translation>Stockfinster</translation>
    </message>
    <message>
        <source>Limb</source>
        <translation>Arm/Bein</translation>
    </message>
    <message>
        <source>The Drop</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Aimed</source>
        <translation>Gezielt</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Rundumschlag</translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation>Falsche Hand</translation>
    </message>
    <message>
        <source>Has moved</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Unsteady</source>
        <translation>Unsicherer Grund</translation>
    </message>
    <message>
        <source>Improvised</source>
        <translation>Improvisiert</translation>
    </message>
    <message>
        <source>ends %1</source>
        <translation>beendet %1</translation>
    </message>
    <message>
        <source>the linked attribute</source>
        <translation>das verknüpfte Attribut</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>%1 ends it</source>
        <translation>%1 beendet es</translation>
    </message>
    <message>
        <source>Must roll Vigor</source>
        <translation>Muss auf Konstitution würfeln</translation>
    </message>
    <message>
        <source>Bleeding Out</source>
        <translation>Verblutend</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>Geflohen</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>for a day</source>
        <translation>für einen Tag</translation>
    </message>
    <message>
        <source>until healed</source>
        <translation>bis zur Heilung</translation>
    </message>
    <message>
        <source>for good</source>
        <translation>für immer</translation>
    </message>
    <message>
        <source>The heroes got away.</source>
        <translation>Die Helden sind entkommen.</translation>
    </message>
    <message>
        <source>Power or manoeuvre</source>
        <translation>Macht oder Manöver</translation>
    </message>
    <message>
        <source>Step in</source>
        <translation>Dazwischenwerfen</translation>
    </message>
    <message>
        <source>That needs someone else as its target.</source>
        <translation>Dafür braucht es jemand anderen als Ziel.</translation>
    </message>
    <message>
        <source>No hit is waiting for a Soak.</source>
        <translation>Kein Treffer wartet aufs Wegstecken.</translation>
    </message>
    <message>
        <source>Only someone on Hold, or with a Joker, can act out of turn.</source>
        <translation>Nur wer abwartet oder einen Joker hat, kann außer der Reihe handeln.</translation>
    </message>
    <message>
        <source>That is only for someone who has just gone down, or is bleeding out.</source>
        <translation>Das gilt nur für jemanden, der gerade zu Boden gegangen ist oder verblutet.</translation>
    </message>
    <message>
        <source>There is nothing to recover from.</source>
        <translation>Es gibt nichts, wovon man sich erholen müsste.</translation>
    </message>
    <message>
        <source>Only a roll of the last action can be rerolled, and no critical failure.</source>
        <translation>Nur ein Wurf der letzten Aktion lässt sich wiederholen, und kein kritischer Fehlschlag.</translation>
    </message>
    <message>
        <source>That is used up.</source>
        <translation>Das ist aufgebraucht.</translation>
    </message>
    <message>
        <source>Someone who is Shaken, Stunned, Bound, helpless or out cannot act.</source>
        <translation>Wer angeschlagen, betäubt, gebunden, hilflos oder ausgeschaltet ist, kann nicht handeln.</translation>
    </message>
    <message>
        <source>That reaches only one target.</source>
        <translation>Das erreicht nur ein Ziel.</translation>
    </message>
    <message>
        <source>That needs an edge, an ability or a setting rule.</source>
        <translation>Dafür braucht es ein Talent, eine Fähigkeit oder eine Settingregel.</translation>
    </message>
    <message>
        <source>That turn is over already.</source>
        <translation>Dieser Zug ist schon vorbei.</translation>
    </message>
    <message>
        <source>On Hold</source>
        <translation>Abwartend</translation>
    </message>
    <message>
        <source>%1 of %2 PP</source>
        <translation>%1 von %2 MP</translation>
    </message>
    <message>
        <source>Found to help, and used: %1</source>
        <translation>Als hilfreich erprobt und eingesetzt: %1</translation>
    </message>
    <message>
        <source>Terrain, light, mounts, surprise, Tests, Support, Called Shots, tricks and running away</source>
        <translation>Gelände, Licht, Reiten, Überraschung, Herausfordern, Unterstützen, angesagte Ziele, Listen und Flucht</translation>
    </message>
    <message>
        <source>Penalty to melee attacks on it</source>
        <translation>Abzug auf Nahkampfangriffe gegen den Charakter</translation>
    </message>
    <message>
        <source>Penalty to shots at it, beside cover</source>
        <translation>Abzug auf Schüsse gegen den Charakter, zusätzlich zur Deckung</translation>
    </message>
    <message>
        <source>Bonus to evade areas</source>
        <translation>Bonus beim Ausweichen vor Flächen</translation>
    </message>
    <message>
        <source>Less penalty with a low card</source>
        <translation>Weniger Abzug mit niedriger Karte</translation>
    </message>
    <message>
        <source>Bonus for a second bullet</source>
        <translation>Bonus für eine zweite Kugel</translation>
    </message>
    <message>
        <source>Bonus to the first shot, standing still</source>
        <translation>Bonus auf den ersten Schuss im Stehen</translation>
    </message>
    <message>
        <source>Further attacks with that Rate of Fire</source>
        <translation>Weitere Angriffe mit dieser Feuerrate</translation>
    </message>
    <message>
        <source>Free attacks on foes who close in</source>
        <translation>Freie Angriffe auf herankommende Gegner</translation>
    </message>
    <message>
        <source>Can attack all in reach</source>
        <translation>Kann alle in Reichweite angreifen</translation>
    </message>
    <message>
        <source>Less penalty for a sweep</source>
        <translation>Weniger Abzug beim Rundumschlag</translation>
    </message>
    <message>
        <source>No penalty for a sweep with both hands</source>
        <translation>Kein Abzug beim beidhändigen Rundumschlag</translation>
    </message>
    <message>
        <source>A melee attack with the other hand</source>
        <translation>Ein Nahkampfangriff mit der anderen Hand</translation>
    </message>
    <message>
        <source>A shot with the other hand</source>
        <translation>Ein Schuss mit der anderen Hand</translation>
    </message>
    <message>
        <source>No penalty for the off hand</source>
        <translation>Kein Abzug für die falsche Hand</translation>
    </message>
    <message>
        <source>Bonus to a trait rerolled with a Benny</source>
        <translation>Bonus auf eine mit Benny wiederholte Probe</translation>
    </message>
    <message>
        <source>Bonus to damage rerolled with a Benny</source>
        <translation>Bonus auf mit Benny wiederholten Schaden</translation>
    </message>
    <message>
        <source>More damage on the Vulnerable</source>
        <translation>Mehr Schaden gegen Verwundbare</translation>
    </message>
    <message>
        <source>Bonus in melee against the wounded</source>
        <translation>Nahkampfbonus gegen Verwundete</translation>
    </message>
    <message>
        <source>Bonus in melee without Gang Up</source>
        <translation>Nahkampfbonus ohne Überzahl</translation>
    </message>
    <message>
        <source>More damage with a Wild Attack after moving</source>
        <translation>Mehr Schaden bei Rücksichtslosem Angriff nach Bewegung</translation>
    </message>
    <message>
        <source>Each melee attack is a Wild Attack</source>
        <translation>Jeder Nahkampfangriff ist rücksichtslos</translation>
    </message>
    <message>
        <source>Spare Action Cards for allied Extras</source>
        <translation>Zusätzliche Aktionskarten für verbündete Statisten</translation>
    </message>
    <message>
        <source>No Wound penalty on rolls to stay alive</source>
        <translation>Kein Wundabzug auf Proben ums Überleben</translation>
    </message>
    <message>
        <source>Survives death half the time</source>
        <translation>Überlebt den Tod in der Hälfte der Fälle</translation>
    </message>
    <message>
        <source>A free reroll of a Test</source>
        <translation>Freie Wiederholung beim Herausfordern</translation>
    </message>
    <message>
        <source>A Test with Fighting can go against Smarts</source>
        <translation>Herausfordern mit Kämpfen kann gegen Verstand gehen</translation>
    </message>
    <message>
        <source>Bonus against Fear</source>
        <translation>Bonus gegen Furcht</translation>
    </message>
    <message>
        <source>More power points for each hour of rest</source>
        <translation>Mehr Machtpunkte je Stunde Rast</translation>
    </message>
    <message>
        <source>Halves penalties for range</source>
        <translation>Halbiert Abzüge für Entfernung</translation>
    </message>
    <message>
        <source>No penalty short of pitch darkness</source>
        <translation>Kein Abzug außer in völliger Finsternis</translation>
    </message>
    <message>
        <source>Less penalty for darkness</source>
        <translation>Weniger Abzug für Dunkelheit</translation>
    </message>
    <message>
        <source>Halves penalties for darkness</source>
        <translation>Halbiert Abzüge für Dunkelheit</translation>
    </message>
    <message>
        <source>No extra damage from Called Shots</source>
        <translation>Kein Zusatzschaden durch angesagte Ziele</translation>
    </message>
    <message>
        <source>Less penalty for running or unsteady ground</source>
        <translation>Weniger Abzug beim Sprinten oder auf unsicherem Grund</translation>
    </message>
    <message>
        <source>No penalty for improvised weapons</source>
        <translation>Kein Abzug für improvisierte Waffen</translation>
    </message>
    <message>
        <source>Helpless: cannot act, and foes have the Drop</source>
        <translation>Hilflos: kann nicht handeln, Gegner haben den Überraschungsangriff</translation>
    </message>
    <message>
        <source>Does harm only with powers</source>
        <translation>Richtet nur mit Mächten Schaden an</translation>
    </message>
    <message>
        <source>A further die on all traits and damage</source>
        <translation>Ein weiterer Würfel auf alle Proben und allen Schaden</translation>
    </message>
    <message>
        <source>Wounding hits that do nothing</source>
        <translation>Verwundende Treffer, die folgenlos bleiben</translation>
    </message>
    <message>
        <source>Takes hits for allied Wild Cards</source>
        <translation>Fängt Treffer für verbündete Wildcards ab</translation>
    </message>
    <message>
        <source>Turns between its natural area attacks</source>
        <translation>Züge zwischen den natürlichen Flächenangriffen</translation>
    </message>
    <message>
        <source>Its attacks find any weakness</source>
        <translation>Die Angriffe treffen jede Schwäche</translation>
    </message>
    <message>
        <source>against being %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regeneration</translation>
    </message>
    <message>
        <source>%1 to keep the powers up</source>
        <translation>%1, um die Mächte zu halten</translation>
    </message>
    <message>
        <source>Vigor to stay alive</source>
        <translation>Konstitution, um zu überleben</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 ist wieder da</translation>
    </message>
    <message>
        <source>%1 is out of danger</source>
        <translation>%1 ist außer Gefahr</translation>
    </message>
    <message>
        <source>%1 spends a Benny, and has %2 PP</source>
        <translation>%1 gibt einen Benny aus und hat %2 MP</translation>
    </message>
    <message>
        <source>%1 has no effect on %2</source>
        <translation>%1 wirkt nicht auf %2</translation>
    </message>
    <message>
        <source>%1 maintains %2</source>
        <translation>%1 hält %2 aufrecht</translation>
    </message>
    <message numerus="yes">
        <source>%1 heals %n Wound(s)</source>
        <translation>
            <numerusform>%1 heilt %n Wunde</numerusform>
            <numerusform>%1 heilt %n Wunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 now at %3</source>
        <translation>%1: %2 jetzt bei %3</translation>
    </message>
    <message>
        <source>%1 suffers a Backlash</source>
        <translation>%1 erleidet einen Rückschlag</translation>
    </message>
    <message>
        <source>%1 rolls %2 on the table: %3</source>
        <translation>%1 würfelt %2 auf der Tabelle: %3</translation>
    </message>
    <message>
        <source>A charm spares %1 the Wounds</source>
        <translation>Ein Zauber erspart %1 die Wunden</translation>
    </message>
    <message>
        <source>%1 goes on Hold</source>
        <translation>%1 wartet ab</translation>
    </message>
    <message>
        <source>%1 acts now</source>
        <translation>%1 handelt jetzt</translation>
    </message>
    <message>
        <source>%1 acts right after %2</source>
        <translation>%1 handelt gleich nach %2</translation>
    </message>
    <message>
        <source>%1 now has %2</source>
        <translation>%1 hat jetzt %2</translation>
    </message>
    <message>
        <source>%1 spends a Benny to reroll</source>
        <translation>%1 würfelt für einen Benny neu</translation>
    </message>
    <message>
        <source>%1 reloads</source>
        <translation>%1 lädt nach</translation>
    </message>
    <message>
        <source>The game master overrules a rule</source>
        <translation>Die Spielleitung setzt sich über eine Regel hinweg</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>von Hand</translation>
    </message>
    <message>
        <source>from the table</source>
        <translation>vom Tisch</translation>
    </message>
    <message>
        <source>It takes %1 to Shake.</source>
        <translation>Ab %1 ist das Ziel angeschlagen.</translation>
    </message>
    <message>
        <source>It takes %1 to succeed.</source>
        <translation>Ab %1 gelingt es.</translation>
    </message>
    <message>
        <source>%1 loaded</source>
        <translation>%1 geladen</translation>
    </message>
    <message>
        <source>%1 against Toughness %2</source>
        <translation>%1 gegen Robustheit %2</translation>
    </message>
    <message numerus="yes">
        <source>A fight of %n round(s): %1.</source>
        <translation>
            <numerusform>Ein Kampf über %n Runde: %1.</numerusform>
            <numerusform>Ein Kampf über %n Runden: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Down at the end: %1.</source>
        <translation>Am Ende ausgeschaltet: %1.</translation>
    </message>
    <message>
        <source>All attacks</source>
        <translation>Alle Angriffe</translation>
    </message>
    <message>
        <source>Damage, but not of powers</source>
        <translation>Schaden, außer durch Mächte</translation>
    </message>
    <message>
        <source>Pace in percent</source>
        <translation>Bewegungsweite in Prozent</translation>
    </message>
    <message>
        <source>Does something in a fight</source>
        <translation>Bewirkt etwas im Kampf</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>fear</source>
        <translation>Furcht</translation>
    </message>
    <message>
        <source>FILE [--encounter NAME] [--fresh] [--tactics plain|canny] [--fights N] [--seed N] [--threads N] [--json]</source>
        <translation>DATEI [--encounter NAME] [--fresh] [--tactics plain|canny] [--fights N] [--seed N] [--threads N] [--json]</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Heilt</translation>
    </message>
    <message>
        <source>In the order of play, a click picks the target, Ctrl+click more, and a double click who acts.</source>
        <translation>In der Zugfolge wählt ein Klick das Ziel, Strg+Klick weitere und ein Doppelklick, wer handelt.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Some characters have unsaved changes.</source>
        <translation>Einige Charaktere haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>The last fight’s log…</source>
        <translation>Protokoll des letzten Kampfes…</translation>
    </message>
    <message>
        <source>Base</source>
        <comment>of a roll</comment>
        <translation>Grundwert</translation>
    </message>
    <message>
        <source>Unarmed defender</source>
        <translation>Unbewaffneter Verteidiger</translation>
    </message>
    <message>
        <source>Hard to hit</source>
        <translation>Schwer zu treffen</translation>
    </message>
    <message>
        <source>Shield or Dodge</source>
        <translation>Schild oder Ausweichen</translation>
    </message>
    <message>
        <source>%1 against “%2”</source>
        <translation>%1 gegen „%2“</translation>
    </message>
    <message>
        <source>%1 to act first</source>
        <translation>%1, um zuerst zu handeln</translation>
    </message>
    <message>
        <source>%1 now has “%2”</source>
        <translation>%1 hat jetzt „%2“</translation>
    </message>
    <message>
        <source>“%1” has ended for %2</source>
        <translation>„%1“ ist für %2 vorbei</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Ungeübt</translation>
    </message>
    <message numerus="yes">
        <source>Ready in %n day(s)</source>
        <translation>
            <numerusform>Fertig in %n Tag</numerusform>
            <numerusform>Fertig in %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Ruhiger Stand</translation>
    </message>
    <message>
        <source>Low card</source>
        <translation>Niedrige Karte</translation>
    </message>
    <message>
        <source>Second bullet</source>
        <translation>Zweite Kugel</translation>
    </message>
    <message>
        <source>Wounded target</source>
        <translation>Verwundetes Ziel</translation>
    </message>
    <message>
        <source>One against one</source>
        <translation>Zweikampf</translation>
    </message>
    <message>
        <source>Combat profile…</source>
        <translation>Kampfprofil…</translation>
    </message>
    <message>
        <source>Notice board</source>
        <translation>Anschlagtafel</translation>
    </message>
    <message>
        <source>A bounty goes to the idle adventurer whom it attracts most.</source>
        <translation>Eine Aufgabe bekommt, wer frei ist und sich am meisten von ihr verspricht.</translation>
    </message>
    <message>
        <source>Those earlier in the roster choose first.</source>
        <translation>Wer in der Liste weiter oben steht, wählt zuerst.</translation>
    </message>
    <message>
        <source>Guards and builders take none. Point at a name for the numbers.</source>
        <translation>Wachen und Bauleute nehmen keine an. Zeige auf einen Namen, um die Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Bedrohung</translation>
    </message>
    <message>
        <source>Patron</source>
        <translation>Ausgelobt hat</translation>
    </message>
    <message>
        <source>Complication</source>
        <translation>Komplikation</translation>
    </message>
    <message>
        <source>The class takes its feminine form</source>
        <translation>Die Klasse steht in der weiblichen Form</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>Nur für deine Augen</translation>
    </message>
    <message>
        <source>Foes from the library…</source>
        <translation>Gegner aus der Bibliothek…</translation>
    </message>
    <message>
        <source>The foes are those of its encounter.</source>
        <translation>Die Gegner stehen in der zugehörigen Begegnung.</translation>
    </message>
    <message>
        <source>What happened</source>
        <comment>as a heading</comment>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Log…</source>
        <translation>Protokoll…</translation>
    </message>
    <message>
        <source>Gazette for the players…</source>
        <translation>Stadtblatt…</translation>
    </message>
    <message>
        <source>Gazette</source>
        <translation>Stadtblatt</translation>
    </message>
    <message>
        <source>Hooks for you…</source>
        <translation>Aufhänger…</translation>
    </message>
    <message>
        <source>Hooks for the game master</source>
        <translation>Aufhänger für die Spielleitung</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>Vergangen: %1.</translation>
    </message>
    <message>
        <source>It is now on the sheet of %1.</source>
        <translation>Es steht jetzt auf dem Bogen von %1.</translation>
    </message>
    <message>
        <source>For whom</source>
        <translation>Für wen</translation>
    </message>
    <message>
        <source>Write it on the sheet</source>
        <translation>Auf den Bogen</translation>
    </message>
    <message>
        <source>Now %1 years old</source>
        <translation>Jetzt %1 Jahre alt</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Settle without the tracker</source>
        <translation>Ohne Kampfrunden entscheiden</translation>
    </message>
    <message>
        <source>To the fight</source>
        <translation>Zum Kampf</translation>
    </message>
    <message>
        <source>Who rolls</source>
        <translation>Es würfelt</translation>
    </message>
    <message>
        <source>A threat to the town</source>
        <translation>Eine Bedrohung für die Stadt</translation>
    </message>
    <message>
        <source>A bounty for the heroes</source>
        <translation>Eine Aufgabe für die Helden</translation>
    </message>
    <message>
        <source>What waits</source>
        <translation>Was ansteht</translation>
    </message>
    <message>
        <source>Nothing waits. Let time pass.</source>
        <translation>Nichts steht an. Lass Zeit vergehen.</translation>
    </message>
    <message>
        <source>The rest follows as you settle these.</source>
        <translation>Der Rest rückt nach, sobald du diese erledigst.</translation>
    </message>
    <message>
        <source>Chance happenings and what comes of them: events, births, raids, ruin</source>
        <translation>Zufälle und ihre Folgen: Ereignisse, Geburten, Überfälle, Ruin</translation>
    </message>
    <message>
        <source>Time stops for decisions, births, exposed secrets and threats</source>
        <translation>Die Zeit hält an bei Entscheidungen, Geburten, Enthüllungen und Bedrohungen</translation>
    </message>
    <message>
        <source>%1 passed. Waiting for you: %2.</source>
        <translation>Vergangen: %1. Zu erledigen: %2.</translation>
    </message>
    <message>
        <source>Read what happened</source>
        <translation>Nachlesen</translation>
    </message>
    <message>
        <source>Time stops when something waits for you, and the rest is then offered here. The campaign&apos;s options can switch that off.</source>
        <translation>Die Zeit hält an, wenn etwas auf dich wartet; der Rest wird dann hier angeboten. In den Optionen der Kampagne lässt sich das abschalten.</translation>
    </message>
    <message>
        <source>As in the setting</source>
        <translation>Wie im Setting</translation>
    </message>
    <message>
        <source>Calendar and currency</source>
        <translation>Kalender und Währung</translation>
    </message>
    <message>
        <source>Your own events</source>
        <translation>Eigene Ereignisse</translation>
    </message>
    <message>
        <source>%1 %2, succeeds in %3</source>
        <translation>%1 %2, gelingt zu %3</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Optional, such as “Head cook”</source>
        <translation>Optional, etwa „Erste Köchin“</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Leute</translation>
    </message>
    <message>
        <source>Its chronicle</source>
        <translation>Chronik des Hauses</translation>
    </message>
    <message>
        <source>By your decree</source>
        <translation>Per Machtwort</translation>
    </message>
    <message>
        <source>%1. Reputation: %2 on a success, %3 with a raise, %4 on a failure.</source>
        <translation>%1. Ruf: %2 bei Erfolg, %3 mit Steigerung, %4 bei Fehlschlag.</translation>
    </message>
    <message>
        <source>Guests: %1.</source>
        <translation>Gäste: %1.</translation>
    </message>
    <message>
        <source>A larger and better feast makes for a happier start.</source>
        <translation>Je größer und gelungener das Fest, desto glücklicher beginnt die Ehe.</translation>
    </message>
    <message>
        <source>Wedding of %1 and %2</source>
        <translation>Hochzeit von %1 und %2</translation>
    </message>
    <message numerus="yes">
        <source>A success is one step toward the engagement, and a raise two. A critical failure ends it. The next visit can follow in %n day(s).</source>
        <translation>
            <numerusform>Ein Erfolg ist ein Schritt zur Verlobung, eine Steigerung zwei. Ein kritischer Fehlschlag beendet das Werben. Der nächste Besuch kann in %n Tag folgen.</numerusform>
            <numerusform>Ein Erfolg ist ein Schritt zur Verlobung, eine Steigerung zwei. Ein kritischer Fehlschlag beendet das Werben. Der nächste Besuch kann in %n Tagen folgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 courts %2</source>
        <translation>%1 wirbt um %2</translation>
    </message>
    <message>
        <source>To decide: %1</source>
        <translation>Zu entscheiden: %1</translation>
    </message>
    <message>
        <source>Renovate</source>
        <translation>Renovieren</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Jemanden hinzufügen</translation>
    </message>
    <message>
        <source>A hero moves in</source>
        <translation>Aus der Gruppe zieht ein</translation>
    </message>
    <message>
        <source>Nobody has a name here yet. Add family, a hero or a servant.</source>
        <translation>Hier hat noch niemand einen Namen. Füge Familie, Helden oder Gesinde hinzu.</translation>
    </message>
    <message>
        <source>hopes for %1</source>
        <translation>hofft auf %1</translation>
    </message>
    <message>
        <source>Suitors</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Abweisen</translation>
    </message>
    <message>
        <source>Heroes wanted</source>
        <translation>Helden gesucht</translation>
    </message>
    <message>
        <source>comes on %1</source>
        <translation>kommt am %1</translation>
    </message>
    <message>
        <source>Nothing is posted.</source>
        <translation>Nichts ist angeschlagen.</translation>
    </message>
    <message>
        <source>Feast days, such as: 3 Lantern Night, 20 Founding Day</source>
        <translation>Feiertage, etwa: 3 Laternennacht, 20 Gründungstag</translation>
    </message>
    <message>
        <source>Weekdays, with commas</source>
        <translation>Wochentage, mit Kommas</translation>
    </message>
    <message>
        <source>Add a month</source>
        <translation>Monat hinzufügen</translation>
    </message>
    <message>
        <source>Remove the month</source>
        <translation>Monat entfernen</translation>
    </message>
    <message>
        <source>Month %1 needs a name, and 1 to %2 days.</source>
        <translation>Monat %1 braucht einen Namen und 1 bis %2 Tage.</translation>
    </message>
    <message>
        <source>“%1” must begin with a day of %2, followed by the feast&apos;s name.</source>
        <translation>„%1“ muss mit einem Tag im Monat %2 beginnen; danach folgt der Name des Feiertags.</translation>
    </message>
    <message>
        <source>A hero gets</source>
        <translation>Art der Gabe</translation>
    </message>
    <message>
        <source>On the sheet</source>
        <translation>Auf dem Bogen</translation>
    </message>
    <message>
        <source>Something for a hero&apos;s sheet</source>
        <translation>Etwas für einen Heldenbogen</translation>
    </message>
    <message>
        <source>Add an effect…</source>
        <translation>Wirkung hinzufügen…</translation>
    </message>
    <message>
        <source>An outcome of its own: %1</source>
        <translation>Eigener Ausgang: %1</translation>
    </message>
    <message>
        <source>It takes a roll</source>
        <translation>Es braucht einen Wurf</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Wahl %1</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>Diese Wahl entfernen</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Wahl hinzufügen</translation>
    </message>
    <message>
        <source>When it comes</source>
        <translation>Wann es eintritt</translation>
    </message>
    <message>
        <source>Rookery Hall</source>
        <translation>Haus Rabenstein</translation>
    </message>
    <message>
        <source>The cellar is deeper than it should be.</source>
        <translation>Der Keller ist tiefer, als er sein dürfte.</translation>
    </message>
    <message>
        <source>Feminine form</source>
        <translation>Weibliche Form</translation>
    </message>
    <message>
        <source>Calendar and currency…</source>
        <translation>Kalender und Währung…</translation>
    </message>
    <message>
        <source>Your own events…</source>
        <translation>Eigene Ereignisse…</translation>
    </message>
    <message>
        <source>Chronicle: what waits, and since last time</source>
        <translation>Chronik: was ansteht, und seit dem letzten Mal</translation>
    </message>
    <message>
        <source>The next visit can be from %1.</source>
        <translation>Der nächste Besuch ist ab dem %1 möglich.</translation>
    </message>
    <message>
        <source>There is no feast while the servants are on strike.</source>
        <translation>Solange das Gesinde streikt, gibt es kein Fest.</translation>
    </message>
    <message>
        <source>Nobody lends to a house that has creditors in it.</source>
        <translation>Einem Haus voller Gläubiger leiht niemand etwas.</translation>
    </message>
    <message>
        <source>Wedding</source>
        <translation>Hochzeit</translation>
    </message>
    <message>
        <source>a foe called %1</source>
        <comment>as a subject</comment>
        <translation>ein Gegner namens %1</translation>
    </message>
    <message>
        <source>a foe called %1</source>
        <comment>as an object</comment>
        <translation>einen Gegner namens %1</translation>
    </message>
    <message>
        <source>A named servant with a secret</source>
        <translation>Jemand vom Gesinde mit Namen und Geheimnis</translation>
    </message>
    <message>
        <source>The pay goes up</source>
        <translation>Der Lohn steigt</translation>
    </message>
    <message>
        <source>The debt is halved</source>
        <translation>Die Schulden werden halbiert</translation>
    </message>
    <message>
        <source>%1 to court</source>
        <translation>%1 beim Werben</translation>
    </message>
    <message>
        <source>Patching up</source>
        <translation>Flickwerk</translation>
    </message>
    <message>
        <source>Keeping up appearances</source>
        <translation>Standesgemäßer Aufwand</translation>
    </message>
    <message>
        <source>Creditors</source>
        <translation>Gläubiger</translation>
    </message>
    <message>
        <source>Renovation</source>
        <translation>Renovierung</translation>
    </message>
    <message>
        <source>Condition, reputation and troubles</source>
        <translation>Zustand, Ruf und Nöte</translation>
    </message>
    <message>
        <source>The income follows it, and below %1 the house needs patching up.</source>
        <translation>Die Einnahmen richten sich danach, und unter %1 muss ständig geflickt werden.</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>of servants</comment>
        <translation>Streik</translation>
    </message>
    <message>
        <source>Disgrace</source>
        <translation>Ungnade</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ausgesessen</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Verletzung</translation>
    </message>
    <message>
        <source>ends with this month</source>
        <translation>endet mit diesem Monat</translation>
    </message>
    <message>
        <source>%1 % of the income</source>
        <translation>%1 % der Einnahmen</translation>
    </message>
    <message>
        <source>Creditors are in the house (%1). They leave once the debt of %2 is down to %3.</source>
        <translation>Die Gläubiger sind im Haus (%1). Sie gehen, wenn die Schulden von %2 auf %3 gesunken sind.</translation>
    </message>
    <message>
        <source>The servants are on strike (%1). They go back to work at loyalty %2; better pay helps.</source>
        <translation>Das Gesinde streikt (%1). Ab Treue %2 arbeitet es wieder; besserer Lohn hilft.</translation>
    </message>
    <message>
        <source>The house has lost its standing (%1). It comes back at reputation %2; order and feasts help.</source>
        <translation>Das Haus hat seinen Stand verloren (%1). Ab Ruf %2 bekommt es ihn zurück; Ordnung und Feste helfen.</translation>
    </message>
    <message>
        <source>One more Benny each session, for the comfort</source>
        <translation>Ein Benny mehr je Sitzung, dank des Komforts</translation>
    </message>
    <message>
        <source>Not fought by %1</source>
        <translation>Ohne Kampf bis zum %1</translation>
    </message>
    <message>
        <source>If it is lost, or left until %1, it strikes the town.</source>
        <translation>Geht sie verloren oder bleibt sie bis zum %1 liegen, trifft es die Stadt.</translation>
    </message>
    <message>
        <source>If it is lost, or left until %1, it grows into a threat.</source>
        <translation>Geht sie verloren oder bleibt sie bis zum %1 liegen, wird sie zur Bedrohung.</translation>
    </message>
    <message>
        <source>Does a lot for money.</source>
        <translation>Tut für Geld so einiges.</translation>
    </message>
    <message>
        <source>Keeps out of danger.</source>
        <translation>Geht Gefahren aus dem Weg.</translation>
    </message>
    <message>
        <source>Wants to be sung of.</source>
        <translation>Will besungen werden.</translation>
    </message>
    <message>
        <source>Has to look behind every door.</source>
        <translation>Muss hinter jede Tür schauen.</translation>
    </message>
    <message>
        <source>Cares little for money.</source>
        <translation>Macht sich wenig aus Geld.</translation>
    </message>
    <message>
        <source>Fears next to nothing.</source>
        <translation>Fürchtet so gut wie nichts.</translation>
    </message>
    <message>
        <source>Has no use for fame.</source>
        <translation>Kann mit Ruhm nichts anfangen.</translation>
    </message>
    <message>
        <source>Asks no questions.</source>
        <translation>Stellt keine Fragen.</translation>
    </message>
    <message>
        <source>Moderate in all things.</source>
        <translation>Hält in allem Maß.</translation>
    </message>
    <message>
        <source>Tempted by the reward.</source>
        <translation>Die Belohnung lockt.</translation>
    </message>
    <message>
        <source>Tempted by the fame.</source>
        <translation>Der Ruhm lockt.</translation>
    </message>
    <message>
        <source>Minds the danger.</source>
        <translation>Die Gefahr schreckt ab.</translation>
    </message>
    <message>
        <source>Curious about it.</source>
        <translation>Die Neugier treibt.</translation>
    </message>
    <message>
        <source>Minds the long way.</source>
        <translation>Der Weg ist lästig.</translation>
    </message>
    <message>
        <source>Still feels the last wounds.</source>
        <translation>Die letzten Wunden schmerzen noch.</translation>
    </message>
    <message>
        <source>Otherwise: %1</source>
        <translation>Sonst: %1</translation>
    </message>
    <message>
        <source>A hero who lived here would get:</source>
        <translation>Wer von den Helden hier wohnte, bekäme:</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>Für %1:</translation>
    </message>
    <message>
        <source>Total with modifiers</source>
        <translation>Ergebnis samt Boni</translation>
    </message>
    <message>
        <source>An adventurer may take it first.</source>
        <translation>Womöglich kommt euch jemand aus der Stadt zuvor.</translation>
    </message>
    <message>
        <source>The rest: %1</source>
        <translation>Rest: %1</translation>
    </message>
    <message>
        <source>It falls every month; point at the number to see why.</source>
        <translation>Er sinkt jeden Monat; zeig auf die Zahl, um zu sehen, warum.</translation>
    </message>
    <message>
        <source>Nobody is left.</source>
        <translation>Es ist niemand mehr da.</translation>
    </message>
    <message>
        <source>Favourites…</source>
        <translation>Favoriten…</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Build for me</source>
        <translation>Bauen lassen</translation>
    </message>
    <message>
        <source>By role</source>
        <translation>Nach Rolle</translation>
    </message>
    <message>
        <source>A party</source>
        <translation>Eine Gruppe</translation>
    </message>
    <message>
        <source>By dice and edges</source>
        <translation>Nach Würfeln und Talenten</translation>
    </message>
    <message>
        <source>The open character</source>
        <translation>Der offene Charakter</translation>
    </message>
    <message>
        <source>Sheet to fill in on screen</source>
        <translation>Bogen zum Ausfüllen am Bildschirm</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>As the setting</source>
        <translation>Wie das Setting</translation>
    </message>
    <message>
        <source>Ticked are those who changed since they were last printed.</source>
        <translation>Angehakt ist, wer sich seit dem letzten Druck geändert hat.</translation>
    </message>
    <message>
        <source>Also in the party</source>
        <translation>Außerdem in der Gruppe</translation>
    </message>
    <message>
        <source>Build for me…</source>
        <translation>Bauen lassen…</translation>
    </message>
    <message>
        <source>&amp;Generate or plan characters…</source>
        <translation>Charaktere &amp;generieren oder planen…</translation>
    </message>
    <message>
        <source>Complete, draw again or rebuild…</source>
        <translation>Ergänzen, neu ziehen oder umbauen…</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>Eine andere Fassung</translation>
    </message>
    <message>
        <source>Only look at it</source>
        <translation>Nur ansehen</translation>
    </message>
    <message>
        <source>%1 is in the party already, and this file differs. “!” marks what only you could have granted.</source>
        <translation>%1 ist schon in der Gruppe, und diese Datei weicht ab. Mit „!“ ist markiert, was nur du gewährt haben kannst.</translation>
    </message>
    <message>
        <source>Take this version</source>
        <translation>Diese Fassung übernehmen</translation>
    </message>
    <message>
        <source>This file is the same as the party&apos;s %1.</source>
        <translation>Diese Datei gleicht der Fassung von %1 in der Gruppe.</translation>
    </message>
    <message>
        <source>The party&apos;s %1 is now this version. Undo brings the old one back.</source>
        <translation>Für %1 gilt in der Gruppe jetzt diese Fassung. „Rückgängig“ holt die alte zurück.</translation>
    </message>
    <message>
        <source>Uses its powers with %1.</source>
        <translation>Wirkt Mächte mit %1.</translation>
    </message>
    <message>
        <source>Roll 4 or more, and pay the cost with its modifiers. A failure costs 1 PP; a critical one brings Backlash.</source>
        <translation>Würfle mindestens 4 und zahle die Kosten samt Modifikatoren. Ein Fehlschlag kostet 1 MP, ein kritischer bringt einen Rückschlag.</translation>
    </message>
    <message>
        <source>Roll 4 or more, at −1 for every two points of cost or part of them. A failure leaves you Shaken, and ends your powers.</source>
        <translation>Würfle mindestens 4, mit −1 je angefangene zwei Punkte Kosten. Bei einem Fehlschlag bist du Angeschlagen, und deine Mächte enden.</translation>
    </message>
    <message>
        <source>Fantasy</source>
        <translation>Fantasy</translation>
    </message>
    <message>
        <source>Wild West</source>
        <translation>Wilder Westen</translation>
    </message>
    <message>
        <source>Present day</source>
        <translation>Gegenwart</translation>
    </message>
    <message>
        <source>Far future</source>
        <translation>Ferne Zukunft</translation>
    </message>
    <message>
        <source>%1, new: %2</source>
        <translation>%1, neu: %2</translation>
    </message>
    <message>
        <source>%1, gone: %2</source>
        <translation>%1, entfallen: %2</translation>
    </message>
    <message>
        <source>Not paid for: %1</source>
        <translation>Nicht bezahlt: %1</translation>
    </message>
    <message>
        <source>The item itself was changed: %1</source>
        <translation>Der Gegenstand selbst wurde geändert: %1</translation>
    </message>
    <message>
        <source>A special ability is new or changed: %1</source>
        <translation>Eine Spezialfähigkeit ist neu oder geändert: %1</translation>
    </message>
    <message>
        <source>Cash from no sale: %1</source>
        <translation>Geld, das aus keinem Verkauf stammt: %1</translation>
    </message>
    <message>
        <source>Further advances were granted: %1</source>
        <translation>Weitere Aufstiege wurden gewährt: %1</translation>
    </message>
    <message>
        <source>It has become a free build, which nothing limits.</source>
        <translation>Er ist jetzt frei gebaut, also ohne jede Grenze.</translation>
    </message>
    <message>
        <source>A free build was changed.</source>
        <translation>Ein frei gebauter Charakter wurde geändert.</translation>
    </message>
    <message>
        <source>Its templates differ.</source>
        <translation>Die Vorlagen weichen ab.</translation>
    </message>
    <message>
        <source>The rules in its file differ.</source>
        <translation>Die Regeln in der Datei weichen ab.</translation>
    </message>
    <message>
        <source>%1: other words</source>
        <translation>%1: anderer Wortlaut</translation>
    </message>
    <message>
        <source>A companion is new or changed: %1</source>
        <translation>Ein Begleiter ist neu oder geändert: %1</translation>
    </message>
    <message>
        <source>They differ only in details, such as the portrait or what is carried.</source>
        <translation>Sie unterscheiden sich nur in Einzelheiten wie dem Porträt oder dem, was getragen wird.</translation>
    </message>
    <message>
        <source>They are the same.</source>
        <translation>Sie sind gleich.</translation>
    </message>
    <message>
        <source>OLD NEW</source>
        <translation>ALT NEU</translation>
    </message>
    <message>
        <source>Says what differs between two versions of a character, and marks what was not paid for.</source>
        <translation>Nennt die Unterschiede zwischen zwei Fassungen eines Charakters und markiert, was nicht bezahlt wurde.</translation>
    </message>
    <message>
        <source>Favourite, %1 in all: %2</source>
        <translation>Favorit, zusammen %1: %2</translation>
    </message>
    <message>
        <source>Roll20 character</source>
        <translation>Roll20-Charakter</translation>
    </message>
    <message>
        <source>Round token</source>
        <translation>Rundes Token</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>in a stat block</comment>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>%1 running die.</source>
        <translation>Sprintwürfel %1.</translation>
    </message>
    <message>
        <source>Saving writes a file for each companion too; copying takes the one shown.</source>
        <translation>Speichern schreibt auch für jeden Begleiter eine Datei; Kopieren nimmt, was angezeigt wird.</translation>
    </message>
    <message>
        <source>Export as &amp;text, HTML or for Foundry and Roll20…</source>
        <translation>Als &amp;Text, HTML oder für Foundry und Roll20 exportieren…</translation>
    </message>
    <message>
        <source>Very Resilient</source>
        <translation>Sehr unverwüstlich</translation>
    </message>
    <message>
        <source>Resilient</source>
        <translation>Unverwüstlich</translation>
    </message>
    <message>
        <source>A companion, in a file of its own.</source>
        <translation>Ein Begleiter, in einer eigenen Datei.</translation>
    </message>
    <message>
        <source>Writes sheets, cards, stat blocks, tokens, or files for Foundry and Roll20; of a campaign a PDF, maps, or its roster as CSV.</source>
        <translation>Schreibt Bögen, Karten, Werteblöcke, Token oder Dateien für Foundry und Roll20; von einer Kampagne ein PDF, Pläne oder ihre Abenteurer als CSV.</translation>
    </message>
    <message>
        <source>Install a font that has them, and start Heldenhaus again.</source>
        <translation>Installiere eine Schrift, die sie hat, und starte Heldenhaus neu.</translation>
    </message>
    <message>
        <source>%1: taken from the text of “%2”.</source>
        <translation>%1: aus dem Text von „%2“ übernommen.</translation>
    </message>
    <message>
        <source>Duration</source>
        <comment>in a narrow column</comment>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>The players do not hear of it</source>
        <translation>Die Gruppe erfährt nichts davon</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz (englisch)</translation>
    </message>
    <message>
        <source>There are more effects than can be counted, so the numbers lack some. Remove abilities or edges.</source>
        <translation>Es gibt mehr Effekte, als sich zählen lassen, darum fehlen einige in den Werten. Entferne Fähigkeiten oder Talente.</translation>
    </message>
    <message>
        <source>Notice board as PDF…</source>
        <translation>Anschlagtafel als PDF…</translation>
    </message>
    <message>
        <source>The party is now: %1.</source>
        <translation>Zur Gruppe gehören nun: %1.</translation>
    </message>
    <message>
        <source>For the players</source>
        <translation>Für die Spielrunde</translation>
    </message>
    <message>
        <source>Entries: %1</source>
        <translation>Einträge: %1</translation>
    </message>
    <message>
        <source>Free build: nothing costs points</source>
        <translation>Freier Bau: Nichts kostet Punkte</translation>
    </message>
    <message>
        <source>Only for the game master</source>
        <translation>Nur für die Spielleitung</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>d6 for a critical failure</source>
        <translation>W6 auf Kritischen Fehlschlag</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>No printer is installed.</source>
        <translation>Es ist kein Drucker eingerichtet.</translation>
    </message>
    <message>
        <source>The owner of %1 is not linked to a character&apos;s file.</source>
        <translation>Die Herrschaft von %1 ist mit keiner Charakterdatei verknüpft.</translation>
    </message>
    <message>
        <source>The purse now holds %1.</source>
        <translation>In der Börse sind nun %1.</translation>
    </message>
    <message>
        <source>CAMPAIGN --house NAME --to-treasury N|--to-purse N</source>
        <translation>KAMPAGNE --house NAME --to-treasury N|--to-purse N</translation>
    </message>
    <message>
        <source>Moves money between a house&apos;s treasury and its owner&apos;s purse, and saves both files.</source>
        <translation>Bewegt Geld zwischen der Kasse eines Hauses und der Börse seiner Herrschaft und speichert beide Dateien.</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>Diebstahl</translation>
    </message>
    <message>
        <source>Mishap</source>
        <translation>Missgeschick</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>%1 verbraucht</translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation>%1 würfelte %2</translation>
    </message>
    <message>
        <source>A Benny for an edge</source>
        <translation>Ein Benny für ein Talent</translation>
    </message>
    <message>
        <source>A Benny lends a combat edge until the next turn.</source>
        <translation>Ein Benny leiht ein Kampftalent bis zum nächsten Zug.</translation>
    </message>
    <message>
        <source>%1 spends a Benny on %2</source>
        <translation>%1 gibt einen Benny für „%2“ aus</translation>
    </message>
</context>
</TS>
