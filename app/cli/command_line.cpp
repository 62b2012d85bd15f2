#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "core/base/algorithms.h"
#include "core/text/words.h"
#include "ui/storage/bundled.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace heldenhaus {
namespace {

bool parseFor(const Command& command, QCommandLineParser& parser, const QStringList& arguments) {
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), flagOption("version"), valueOption("lang"),
                       valueOption("weight")});
    parser.addOptions(command.options);
    return parser.parse(arguments);
}

/// Options may come first, and only a command knows which of its own take a value. So each tries the arguments.
/// If none accepts them, the first that is named gets to say why. Without a name if there is none.
Command commandIn(const QStringList& arguments) {
    const std::vector<Command> known = commands();
    const Command* meant = findIf(known, [&](const Command& command) {
        QCommandLineParser parser;
        return parseFor(command, parser, arguments) && parser.positionalArguments().value(0) == command.name;
    });
    for (qsizetype index = 1; meant == nullptr && index < arguments.size(); ++index) {
        meant = findBy(known, &Command::name, arguments.at(index));
    }
    return meant != nullptr ? *meant : Command();
}

/// Before all else, as even a fault in the other arguments is told in it.
Language languageIn(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption(valueOption("lang"));
    parser.parse(arguments);
    return enumFromKey<Language>(parser.value("lang").toLower().toStdString()).value_or(systemLanguage());
}

bool takesSoMany(Files files, qsizetype count) {
    switch (files) {
    case Files::None: return count == 0;
    case Files::One: return count == 1;
    case Files::Many: return count >= 1;
    case Files::OneOrNone: return count <= 1;
    case Files::Any: break;
    }
    return true;
}

/// Empty if all is well.
QString usageProblem(const Command& command, const QCommandLineParser& parser) {
    const QString name = parser.positionalArguments().value(0);
    if (!command.name.isEmpty() && !parser.unknownOptionNames().isEmpty()) {
        return Tr::tr("The command %1 has no option “%2”.").arg(command.name, parser.unknownOptionNames().front());
    }
    if (!parser.errorText().isEmpty() && (name.isEmpty() || name == command.name)) {
        return parser.errorText();
    }
    if (name.isEmpty() || name != command.name) {
        return joined(
            {name.isEmpty() ? QString() : Tr::tr("There is no command “%1”.").arg(name), helpText().trimmed()}, "\n");
    }
    const bool isComplete =
        takesSoMany(command.files, parser.positionalArguments().size() - 1) &&
        std::ranges::all_of(command.required, [&](const QString& each) { return parser.isSet(each); });
    return isComplete ? QString() : command.usageText();
}

/// Takes the options that say how files are read and written, where the command has them.
FileResult<> readFileOptions(Invocation& call, const Command& command, const QCommandLineParser& parser) {
    const QStringList given = parser.optionNames();
    call.files = parser.positionalArguments().mid(1);
    call.force = given.contains("force");
    if (given.contains("o") || given.contains("output")) {
        call.output = parser.value("output");
        if (call.output.isEmpty()) {
            return std::unexpected(command.usageText());
        }
    }
    if (given.contains("encoding")) {
        call.encoding = {parser.value("encoding").toUtf8()};
        if (!call.encoding.isKnown()) {
            return std::unexpected(
                "--encoding: " +
                Tr::tr("There is no encoding “%1”. Usual ones are windows-1252, windows-1250 and UTF-16LE.")
                    .arg(parser.value("encoding")));
        }
    }
    for (const QString& path : std::as_const(call.files)) {
        if (auto allowed = call.checkSource(path); !allowed) {
            return allowed;
        }
    }
    return {};
}

} // namespace

ExitStatus runCommandLine(const QStringList& arguments, QTextStream& out, QTextStream& err) {
    setLanguage(languageIn(arguments));
    const Command command = commandIn(arguments);
    QCommandLineParser parser;
    parseFor(command, parser, arguments);
    Invocation call{.out = &out, .err = &err};
    Options options(parser);
    options.choice<Language>("lang");
    setWeightUnit(options.choice<WeightUnit>("weight").value_or(WeightUnit::Kilograms));
    if (!options.faults().isEmpty()) {
        return call.fail(options.faults());
    }
    if (parser.errorText().isEmpty() && (options.has("help") || options.has("version"))) {
        out << (options.has("help") ? helpText() : "heldenhaus-cli " HELDENHAUS_VERSION "\n");
        return ExitStatus::Fine;
    }
    if (const QString problem = usageProblem(command, parser); !problem.isEmpty()) {
        return call.fail(problem);
    }
    if (const FileResult<> read = readFileOptions(call, command, parser); !read) {
        return call.fail(read.error());
    }
    const SettingStore settings;
    call.settings = &settings;
    for (const QString& problem : settings.problems()) {
        err << problem << Qt::endl;
    }
    const ExitStatus status = command.run(call, options);
    out.flush();
    return out.status() == QTextStream::Ok ? status
                                           : call.fail(Tr::tr("The result could not be written to standard output."));
}

} // namespace heldenhaus
