#include "app/cli/commands.h"

namespace heldenhaus {

std::vector<Command> commands() {
    return {runCommand(),      showCommand(),     checkCommand(), compareCommand(),  exportCommand(),
            generateCommand(), creatureCommand(), planCommand(),  forecastCommand(), importCommand(),
            profileCommand(),  tickCommand(),     packCommand(),  transferCommand()};
}

QString Command::usageText() const { return Tr::tr("Usage: heldenhaus-cli %1 %2").arg(name, usage); }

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
