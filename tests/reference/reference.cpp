// Prints what the property tables say: `reference markdown` as docs/scene-reference.md,
// `reference schema` as the JSON Schema, and `reference phrases` as source for Qt's lupdate, which
// cannot see into the core.
#include "core/runtime/catalogue.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "editor/io/export/formats.h"
#include "editor/io/files.h"
#include "tests/reference/schema.h"

#include <QDir>

#include <iomanip>
#include <iostream>
#include <set>

using namespace tw;

namespace {

std::string defaultOf(const Property& property)
{
    if (property.fallback == Value(never))
        return "never";
    return std::holds_alternative<std::vector<Section>>(property.fallback)
               ? "a fishing boat"
               : '`' + valueText(property.fallback) + '`';
}

std::string limitsOf(const Property& property)
{
    std::string limits;
    for (const std::string& choice : property.choices)
        limits += (limits.empty() ? "`" : ", `") + choice + '`';
    if (std::holds_alternative<double>(property.fallback)
        || std::holds_alternative<Triple>(property.fallback))
        limits = valueText(property.low) + " to " + valueText(property.high)
                 + (*property.unit != 0 ? " " : "") + property.unit;
    return limits;
}

void printTable(const std::string& heading, const std::string& description,
                const std::vector<Property>& rows)
{
    std::cout << '\n' << heading << "\n\n" << description << '\n';
    if (!rows.empty())
        std::cout << "\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
    for (const Property& row : rows) {
        std::cout << "| `" << row.key << '`' << (row.animates ? " ◆" : "")
                  << (row.effect == Effect::Look ? " ○" : "") << " | " << defaultOf(row) << " | "
                  << limitsOf(row) << " | " << row.tooltip;
        for (const Condition& condition : row.conditions)
            std::cout << " *" << condition.reason << '*';
        std::cout << " |\n";
    }
}

void printMarkdown()
{
    std::cout
        << "# Scene reference\n\nEvery key of a [scene file](scenes.md). ◆ can be animated, and ○ "
           "changes only the look. Text in italics says where a key does nothing. The inspector "
           "hides it there, and the commands warn if it is set.\n"
           "`build/release/bin/reference markdown` writes this page from the property tables.\n";
    for (const Kind* kind : {&sceneKind(), &tankKind()})
        printTable("## `" + kind->name + '`', kind->description, kind->properties);
    for (const Kind* kind : catalogue().solvers)
        printTable("## Domain: `" + kind->name + '`', kind->description, kind->properties);

    // The opening has nothing but what all shapes have.
    const Kind& plain = *catalogue().objectType("opening");
    printTable("## Objects",
               "Every object has these. Only regions and walls have `shape` and `strokes`.",
               plain.properties);
    for (const Kind* kind : catalogue().objects) {
        std::vector<Property> own = kind->properties;
        std::erase_if(own, [&](const Property& row) {
            const Property* common = plain.find(row.key);
            return common && common->fallback == row.fallback && common->animates == row.animates
                   && common->conditions.size() == row.conditions.size();
        });
        printTable("### `" + kind->name + '`', kind->description, own);
    }

    std::cout << "\n## Export options\n\nFor `--option KEY=JSON`, and the Export dialog. See "
                 "[Exports](exports.md).\n";
    for (const Kind* kind : formats())
        if (!kind->properties.empty())
            printTable("### Format: `" + kind->name + '`', kind->description, kind->properties);
}

void printPhrases()
{
    std::set<std::string> phrases(easeNames().begin(), easeNames().end());
    phrases.insert({ofAnotherSolver, "Look"});
    std::vector<const Kind*> kinds{&sceneKind(), &tankKind()};
    kinds.insert(kinds.end(), catalogue().solvers.begin(), catalogue().solvers.end());
    kinds.insert(kinds.end(), catalogue().objects.begin(), catalogue().objects.end());
    kinds.insert(kinds.end(), formats().begin(), formats().end());
    for (const Kind* kind : kinds) {
        phrases.insert({kind->label, kind->description});
        for (const Property& property : kind->properties) {
            phrases.insert({property.label, property.tooltip,
                            property.section ? property.section : kind->label});
            for (const Condition& condition : property.conditions)
                phrases.insert(condition.reason);
            phrases.insert(property.choices.begin(), property.choices.end());
        }
    }

    for (int cause = 0; cause <= int(Problem::Cause::TooHeavy); ++cause)
        phrases.insert(problemTemplate(Problem::Cause(cause)));
    for (const QFileInfo& sample : QDir("resources/samples").entryInfoList(QDir::Files))
        phrases.insert(
            readScene(readFile(sample.filePath()).toStdString(), catalogue()).timing().name);
    for (const std::string& phrase : phrases)
        std::cout << "QT_TRANSLATE_NOOP(\"Core\", " << std::quoted(phrase) << ");\n";
}

} // namespace

int main(int argc, char** argv)
{
    const std::string wanted = argc == 2 ? argv[1] : "";
    if (wanted == "markdown")
        printMarkdown();
    else if (wanted == "schema")
        printSchema();
    else if (wanted == "phrases")
        printPhrases();
    else
        return 2;
    return 0;
}
