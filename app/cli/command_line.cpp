#include "app/cli/command_line.h"

#include "app/cli/command_table.h"
#include "core/base/algorithms.h"
#include "core/formats/real_day.h"
#include "core/import/words.h"
#include "ui/storage/bundled.h"

#include <QCommandLineParser>

namespace heldenhaus {
namespace {

/// Leaves `value` as it is if the option is absent. Returns the problem, if any.
template <KeyedEnum E> QString readOption(const QCommandLineParser& parser, const QString& name, E& value) {
    if (!parser.isSet(name)) {
        return {};
    }
    if (const auto given = enumFromKey<E>(parser.value(name).toLower().toStdString())) {
        value = *given;
        return {};
    }
    QStringList allowed;
    for (const std::string_view key : keysOf(E{})) {
        allowed << toQString(key);
    }
    return "--" + name + ": " + Tr::tr("%1 is none of: %2.").arg(parser.value(name), joined(allowed));
}

/// Likewise for an export's format.
QString readFormat(const QCommandLineParser& parser, ExportFormat& format) {
    const std::vector<ExportFormat> formats = exportFormats();
    const QString given = parser.value("format");
    if (const ExportFormat* named = findBy(formats, &ExportFormat::key, given.toLower())) {
        format = *named;
    } else if (parser.isSet("format")) {
        return "--format: " + Tr::tr("%1 is none of: %2.").arg(given, joinedWords(formats, &ExportFormat::key));
    }
    return {};
}

/// Likewise for a rank, which may have its German name.
QString readRank(const QCommandLineParser& parser, Rank& rank) {
    const std::optional<Rank> named = rankNamed(parser.value("rank").toStdString());
    if (!named) {
        return readOption(parser, "rank", rank);
    }
    rank = *named;
    return {};
}

/// Likewise for a whole number.
template <class T>
QString readNumber(const QCommandLineParser& parser, const QString& name, T& value, qulonglong least, qulonglong most) {
    bool isNumber = false;
    const qulonglong given = parser.value(name).toULongLong(&isNumber);
    if (isNumber && given >= least && given <= most) {
        value = static_cast<std::conditional_t<std::is_integral_v<T>, T, int>>(given);
    } else if (parser.isSet(name)) {
        return Tr::tr("“%1” must be from %2 to %3.").arg("--" + name).arg(least).arg(most);
    }
    return {};
}

QString usageProblem(const Command& command, const QCommandLineParser& parser, const Invocation& call) {
    for (const QString& option : parser.optionNames()) {
        const QString name = option == "o" ? "output" : option;
        if (!command.options.contains(name) && !command.options.contains(name + u'!') && option != "lang" &&
            option != "weight") {
            return Tr::tr("The command %1 has no option “%2”.").arg(command.name, option);
        }
    }
    const bool lacksOption = (parser.isSet("output") && call.output.isEmpty()) ||
                             std::ranges::any_of(command.options, [&](const QString& option) {
                                 return option.endsWith(u'!') && !parser.isSet(option.chopped(1));
                             });
    const bool mayLackFiles = command.files == Files::OneOrNone ||
                              (command.files == Files::Any && call.format.contents == Contents::Settings);
    const bool lacksOrHasFiles = !mayLackFiles && call.files.isEmpty() != (command.files == Files::None);
    if (lacksOrHasFiles || (call.files.size() > 1 && command.files != Files::Many && command.files != Files::Any) ||
        lacksOption) {
        return Tr::tr("Usage: heldenhaus-cli %1 %2").arg(command.name, command.usage);
    }
    for (const QString& path : call.files) {
        if (const FileResult<> allowed = call.checkSource(path); !allowed) {
            return allowed.error();
        }
    }
    return {};
}

} // namespace

ExitStatus runCommandLine(const QStringList& arguments, QTextStream& out, QTextStream& err) {
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version"),
                       QCommandLineOption("json"), QCommandLineOption("list"), QCommandLineOption("force"),
                       QCommandLineOption(QStringList{"o", "output"}, {}, "value")});
    for (const char* name : {"on",        "format",  "lang",   "paper",   "weight",   "today",   "role",
                             "rank",      "seed",    "folk",   "setting", "count",    "advance", "layout",
                             "encounter", "tactics", "fights", "threads", "campaign", "encoding"}) {
        parser.addOption(QCommandLineOption(name, {}, "value"));
    }
    Language language = systemLanguage();
    setLanguage(language);
    const QString parseError = parser.parse(arguments) ? QString() : parser.errorText();
    const QString languageError = readOption(parser, "lang", language);
    setLanguage(language);
    const auto today = parser.isSet("today") ? parseRealDay(parser.value("today").toStdString()) : realToday();
    if (!today) {
        err << "--today: " << Tr::tr("%1 is no date of the form YYYY-MM-DD.").arg(parser.value("today")) << Qt::endl;
        return ExitStatus::Failure;
    }
    Invocation call{.files = parser.positionalArguments().mid(1),
                    .output = parser.value("output"),
                    .on = parser.value("on"),
                    .encoding = {parser.value("encoding").toUtf8()},
                    .force = parser.isSet("force"),
                    .json = parser.isSet("json"),
                    .list = parser.isSet("list"),
                    .paper = systemPaper(),
                    .today = *today,
                    .setting = SettingId(parser.value("setting").toStdString()),
                    .order = {.role = RoleId(parser.value("role").toStdString()),
                              .folk = FolkId(parser.value("folk").toStdString()),
                              .language = language},
                    .layout = parser.value("layout"),
                    .encounter = parser.value("encounter"),
                    .campaign = parser.value("campaign"),
                    .out = &out,
                    .err = &err};
    const QString name = parser.positionalArguments().value(0);
    WeightUnit unit = WeightUnit::Kilograms;

    const QString problems = joined(
        {parseError, languageError, readOption(parser, "weight", unit), readOption(parser, "paper", call.paper),
         readFormat(parser, call.format),
         parser.isSet("encoding") && !call.encoding.isKnown()
             ? "--encoding: " +
                   Tr::tr("There is no encoding “%1”. Usual ones are windows-1252, windows-1250 and UTF-16LE.")
                       .arg(parser.value("encoding"))
             : QString(),
         parser.isSet("tactics") ? readOption(parser, "tactics", call.tactics.emplace()) : QString(),
         readNumber(parser, "fights", call.forecast.fights, 1, ForecastOrder::mostFights),
         readNumber(parser, "threads", call.forecast.threads, 1, ForecastOrder::mostThreads),
         readRank(parser, call.order.rank),
         readNumber(parser, "seed", call.order.seed, 0, std::numeric_limits<qulonglong>::max()),
         readNumber(parser, "count", call.count, 1, name == "export" ? PartyMember::mostOfOneKind : mostListEntries),
         readNumber(parser, "advance", call.advance, 0, mostListEntries)},
        "\n");
    if (!problems.isEmpty()) {
        return call.fail(problems);
    }
    setWeightUnit(unit);
    std::ranges::transform(parser.values("count"), std::back_inserter(call.counts),
                           [](const QString& count) { return count.toInt(); });
    if (parser.isSet("help") || parser.isSet("version")) {
        out << (parser.isSet("help") ? helpText() : "heldenhaus-cli " HELDENHAUS_VERSION "\n");
        return ExitStatus::Fine;
    }
    const std::vector<Command> known = commands();

    const Command* command = findBy(known, &Command::name, name);
    if (command == nullptr) {
        return call.fail(joined(
            {name.isEmpty() ? QString() : Tr::tr("There is no command “%1”.").arg(name), helpText().trimmed()}, "\n"));
    }
    if (const QString problem = usageProblem(*command, parser, call); !problem.isEmpty()) {
        return call.fail(problem);
    }
    const SettingStore settings;
    call.settings = &settings;
    for (const QString& problem : settings.problems()) {
        err << problem << Qt::endl;
    }
    const ExitStatus status = command->run(call);
    out.flush();
    return out.status() == QTextStream::Ok ? status
                                           : call.fail(Tr::tr("The result could not be written to standard output."));
}

} // namespace heldenhaus
