#pragma once

#include "app/cli/command_line.h"
#include "app/cli/invocation.h"
#include "app/cli/options.h"
#include "core/campaign/apply.h"
#include "core/character/character.h"
#include "core/fight/forecast/forecast.h"
#include "core/generator/generator.h"
#include "ui/output/export_formats.h"

namespace heldenhaus {

/// How many arguments a command takes besides its options.
enum class Files : std::uint8_t { None, One, Many, OneOrNone, Any };

struct Command {
    QString name;
    QString usage;
    QString purpose;
    Files files = Files::One;
    QList<QCommandLineOption> options;
    /// The names of those that must be given.
    QStringList required;
    ExitStatus (*run)(const Invocation&, Options&) = nullptr;

    [[nodiscard]] QString usageText() const;
};

std::vector<Command> commands();
QString helpText();

Command runCommand();
Command showCommand();
Command checkCommand();
Command compareCommand();
Command exportCommand();
Command generateCommand();
Command creatureCommand();
Command planCommand();
Command forecastCommand();
Command importCommand();
Command profileCommand();
Command tickCommand();
Command packCommand();
Command transferCommand();

// What the commands do for a campaign.
ExitStatus runCampaignScript(const Invocation& call, const std::string& text, RealDay today);
ExitStatus showCampaign(const Invocation& call, bool asJson);

std::string summaryJson(const Character& character, const Setting& setting);

} // namespace heldenhaus
