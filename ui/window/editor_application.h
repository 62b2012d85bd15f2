#pragma once

#include <future>

namespace heldenhaus {

/// What is built in is read once. This does it on another thread, while Qt starts.
[[nodiscard]] std::future<void> readBuiltInRules();

/// Reads the command line, shows the window and runs it. The `QApplication` must exist.
int runEditor();

} // namespace heldenhaus
