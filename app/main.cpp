#include "app/arguments.h"
#include "core/base/input_error.h"
#include "core/base/platform.h"

#include <QCoreApplication>

#include <iomanip>
#include <iostream>

namespace {

void printHelp()
{
    const auto line = [](const std::string& usage, const char* summary) {
        std::cout << "  tidewright " << std::left << std::setw(33) << usage << summary << '\n';
    };
    std::cout << "Tidewright, an editor for real-time water scenes.\n\n";
    line("[FILE]", "Opens the editor; without FILE, on the Wreck");
    for (const tw::Command& command : tw::commands())
        line(std::string(command.name) + ' ' + command.usage, command.summary);
    line("COMMAND --help", "Lists a command's options");
    line("--version", "Prints the version");
}

void dispatch(tw::Launch launch)
{
    const std::string first = launch.argc > 1 ? launch.argv[1] : "";
    for (const tw::Command& command : tw::commands())
        if (first == command.name)
            return command.run(command, launch);
    if (first == "--version" || first == "-v")
        std::cout << "tidewright " TW_VERSION "\n";
    else if (first == "--help" || first == "-h" || first == "help")
        printHelp();
    else
        tw::runEditor(launch);
}

int report(const char* message, int status)
{
    std::cerr << "tidewright: " << message << '\n';
    return status;
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("Tidewright");
    QCoreApplication::setApplicationName("tidewright");
    QCoreApplication::setApplicationVersion(TW_VERSION);
    tw::surviveFileSizeLimit();
    try {
        dispatch({argc, argv});
    } catch (const tw::HelpRequest& request) {
        std::cout << request.text;
    } catch (const tw::InputError& error) {
        return report(error.what(), 2);
    } catch (const std::exception& error) {
        return report(tw::causeOf(error), 1);
    }
    return std::cout.flush() ? 0 : report("standard output could not be written", 1);
}
