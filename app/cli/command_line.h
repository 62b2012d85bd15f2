#pragma once

#include <QStringList>
#include <QTextStream>

namespace heldenhaus {

enum class ExitStatus : std::uint8_t { Fine, Faults, Failure };

/// Runs `heldenhaus-cli`. The first argument is the program's name.
ExitStatus runCommandLine(const QStringList& arguments, QTextStream& out, QTextStream& err);

} // namespace heldenhaus
