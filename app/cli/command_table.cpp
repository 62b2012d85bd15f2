#include "app/cli/command_table.h"

namespace heldenhaus {

std::vector<Command> commands() {
    return {
        {"run",
         Tr::tr("SCRIPT [--on FILE] [-o FILE] [--force]"),
         Tr::tr("Applies a script's steps to a new character or campaign, or to FILE."),
         Files::One,
         {"on", "output", "today", "force", "encoding"},
         runScript},
        {"show",
         Tr::tr("FILE [--json]"),
         Tr::tr("Prints the summary of a character or campaign."),
         Files::One,
         {"json", "encoding"},
         showFile},
        {"check",
         Tr::tr("FILE_OR_FOLDER..."),
         Tr::tr("Lists the findings of archetypes, campaigns and settings, in subfolders too."),
         Files::Many,
         {"encoding"},
         checkFiles},
        {"export",
         Tr::tr("FILE... --format %1 -o OUT [--paper a4|letter] [--layout LAYOUT] [--advance N] [--count N]... "
                "[--setting SETTING] [--campaign FILE]")
             .arg(joinedWords(exportFormats(), &ExportFormat::key, "|")),
         Tr::tr("Writes sheets, cards, stat blocks or Foundry actors; of a campaign a PDF, or its roster as CSV."),
         Files::Any,
         {"format", "paper", "output!", "advance", "count", "layout", "setting", "campaign", "encoding"},
         exportFiles},
        {"generate",
         Tr::tr("--role ROLE -o OUT [--rank RANK] [--seed N] [--folk FOLK] [--setting SETTING] [--count N] [--force]"),
         Tr::tr("Makes a legal, equipped character. With --count, OUT is a folder."),
         Files::None,
         {"role!", "output!", "rank", "seed", "folk", "setting", "count", "force"},
         generateCharacters},
        {"creature",
         Tr::tr("ID -o FILE [--force] | --list"),
         Tr::tr("Saves a creature of the bestiary, or lists their ids."),
         Files::OneOrNone,
         {"list", "output", "force"},
         saveCreature},
        {"plan",
         Tr::tr("TARGET -o FILE [--force]"),
         Tr::tr("Finds the build with the fewest advances for the given dice and edges."),
         Files::One,
         {"output!", "force", "encoding"},
         planCharacter},
        {"forecast",
         Tr::tr("FILE [--encounter NAME] [--tactics plain|canny] [--fights N] [--seed N] [--threads N] [--json]"),
         Tr::tr("Simulates a fight, from a list of both sides or from a campaign's encounter."),
         Files::One,
         {"encounter", "tactics", "fights", "seed", "threads", "json", "encoding"},
         forecastEncounter},
        {"import",
         Tr::tr("FILE_OR_FOLDER... -o OUT [--force]"),
         Tr::tr("Reads other programs' characters and settings, and stat blocks. For several, OUT is a folder."),
         Files::Many,
         {"output!", "force", "encoding"},
         importFiles},
        {"profile",
         Tr::tr("REQUEST"),
         Tr::tr("Prints the combat profile of a unit with its items and party traits."),
         Files::One,
         {"encoding"},
         showProfile},
        {"tick",
         Tr::tr("FILE [--today YYYY-MM-DD]"),
         Tr::tr("Catches a campaign's live clock up, and saves it."),
         Files::One,
         {"today", "encoding"},
         tickClock},
        {"pack",
         Tr::tr("CAMPAIGN -o FOLDER"),
         Tr::tr("Copies a campaign with its characters and settings into a new folder, for another game master."),
         Files::One,
         {"output!", "encoding"},
         packFolder},
    };
}

QString helpText() {
    QString text = Tr::tr("Usage: heldenhaus-cli COMMAND [OPTIONS]") + "\n\n";
    for (const Command& command : commands()) {
        text += "  " + command.name + u' ' + command.usage + "\n      " + command.purpose + u'\n';
    }
    return text + u'\n' +
           Tr::tr("Every command takes --lang en|de and --weight kg|lb. --help and --version stand alone.") + u'\n' +
           Tr::tr("Those that read files take --encoding NAME, for text that is not Unicode.") + u'\n' +
           Tr::tr("--force replaces a character, campaign or setting that the command has not read.") + u'\n' +
           Tr::tr("Exit status: 0 fine, 1 a step was not ok or check found an error, 2 bad input, output or usage.") +
           u'\n';
}

} // namespace heldenhaus
