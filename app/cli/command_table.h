#pragma once

#include "app/cli/commands.h"

namespace heldenhaus {

enum class Files : std::uint8_t { None, One, Many, OneOrNone, Any };

struct Command {
    QString name;
    QString usage;
    QString purpose;
    Files files = Files::One;
    /// Those that end in an exclamation mark must be given.
    QStringList options;
    ExitStatus (*run)(const Invocation&) = nullptr;
};

std::vector<Command> commands();
QString helpText();

} // namespace heldenhaus
