#include "editor/io/export/shot.h"
#include "editor/io/export/usd_text.h"

#include <QRegularExpression>
#include <QtMath>

namespace tw {
namespace {

struct UsdOptions : Pace, UpAxis { };

constexpr const char *rootName = "shot.usda", *clipsName = "clips.usda";

// Gives each prim under one parent an identifier of its own.
class PrimNames {
public:
    // Its line, with the name as it was typed among its metadata.
    std::string define(const char* type, const std::string& name, const std::string& metadata = {})
    {
        static const QRegularExpression foreign("[^A-Za-z0-9_]|^(?=[0-9])|^$");
        const std::string stem = QString::fromStdString(name).replace(foreign, "_").toStdString();
        std::string identifier = stem;
        for (int number = 2; !m_taken.insert(identifier).second; ++number)
            identifier = stem + '_' + std::to_string(number);
        return std::string("def ") + type + " \"" + identifier
               + "\" (\ncustomData = {string name = " + inlineJson(name) + "}\n" + metadata
               + ")\n{\n";
    }

private:
    std::set<std::string> m_taken{"Tank", "Live", "Looks"};
};

constexpr const char* bindable = "prepend apiSchemas = [\"MaterialBindingAPI\"]\n";

std::string boundTo(const std::string& material)
{
    return "rel material:binding = </Shot/Looks/" + material + ">\n";
}

std::string previewSurface(const std::string& name, const std::string& inputs)
{
    const std::string path = "</Shot/Looks/" + name;
    return "def Material \"" + name + "\"\n{\ntoken outputs:surface.connect = " + path
           + "/Surface.outputs:surface>\n"
             "def Shader \"Surface\"\n{\nuniform token info:id = \"UsdPreviewSurface\"\n"
             "color3f inputs:diffuseColor.connect = "
           + path + "/Colour.outputs:result>\n" + inputs
           + "token outputs:surface\n}\n"
             "def Shader \"Colour\"\n{\nuniform token info:id = \"UsdPrimvarReader_float3\"\n"
             "string inputs:varname = \"displayColor\"\nfloat3 outputs:result\n}\n}\n";
}

// What value clips animate: the prims in a frame's file, in the clips' manifest or in the stage.
std::string livePrims(const UsdGeometry& how, const ShotFrame& shot, double radius, bool isInStage)
{
    const auto prim = [&](const std::string& type, const std::string& name, const std::string& own,
                          const std::string& values) {
        return (isInStage ? "def " + type + " \"" + name + "\" (\n" + bindable + ")\n{\n" + own
                          : "over \"" + name + "\"\n{\n")
               + values + "}\n";
    };
    const std::string flat = "uniform token subdivisionScheme = \"none\"\n";
    return prim("Mesh", "Water", flat + boundTo("Water"), how.of(shot.water))
           + prim("Mesh", "Figures", flat + boundTo("Solid"), how.of(shot.figures))
           + prim("Points", "Whitewater",
                  "color3f[] primvars:displayColor = [(0.9, 0.9, 0.9)]\n" + boundTo("Solid"),
                  how.of(shot.whitewater, radius));
}

std::string clipOf(const UsdGeometry& how, const ShotFrame& shot, double radius)
{
    return "#usda 1.0\nover \"Live\"\n{\n" + livePrims(how, shot, radius, false) + "}\n";
}

std::string placement(const Staging::Path& path, const std::vector<float>& times)
{
    const auto isShown = [&](size_t i) { return path.scales[3 * i] != 0; };
    const auto vectorOf = [](const std::vector<float>& all, size_t i) {
        return usdTuple({all[3 * i], all[3 * i + 1], all[3 * i + 2]});
    };
    return usdAnimated("float3 xformOp:translate", times,
                       [&](size_t i) { return vectorOf(path.positions, i); })
           + usdAnimated("quatf xformOp:orient", times,
                         [&](size_t i) {
                             const float* turn = &path.turns[4 * i];
                             return usdTuple({turn[3], turn[0], turn[1], turn[2]});
                         })
           + usdAnimated(
               "float3 xformOp:scale", times,
               [&](size_t i) { return isShown(i) ? vectorOf(path.scales, i) : "(1, 1, 1)"; })
           + "uniform token[] xformOpOrder = [\"xformOp:translate\", \"xformOp:orient\", "
             "\"xformOp:scale\"]\n"
           + usdAnimated("token visibility", times, [&](size_t i) {
                 return std::string(isShown(i) ? "\"inherited\"" : "\"invisible\"");
             });
}

// USD has lenses in tenths of the stage's unit. The film is 36 mm wide, at 16:9.
std::string lensOf(const Staging::Lens& lens, const std::vector<float>& times)
{
    constexpr double width = 0.36, height = width * 9 / 16;
    return "float horizontalAperture = " + usdNumber(width)
           + "\nfloat verticalAperture = " + usdNumber(height)
           + "\nfloat2 clippingRange = " + usdTuple({lens.nearest, lens.farthest})
           + "\ndouble shutter:open = 0\ndouble shutter:close = 0.5\n"
           + usdAnimated("float focalLength", times, [&](size_t i) {
                 return usdNumber(height / 2
                                  / std::tan(qDegreesToRadians(lens.fieldsOfView[i]) / 2));
             });
}

QString clipName(int number)
{
    return "frames/" + frameFileName(number, "usda");
}

std::string clipsOf(const Sampling& sampling)
{
    QStringList paths, active;
    for (int number = sampling.first; number <= sampling.last(); ++number) {
        paths << "@./" + clipName(number) + '@';
        active << QString("(%1, %2)").arg(number).arg(number - sampling.first);
    }
    return ("asset[] assetPaths = [" + paths.join(", ") + "]\ndouble2[] active = ["
            + active.join(", ") + "]\n")
        .toStdString();
}

std::string stageOf(const Sampling& sampling, const Staging& staging, UpAxis axis)
{
    const std::string first = std::to_string(sampling.first),
                      last = std::to_string(sampling.last()), rate = usdNumber(sampling.fps);
    std::string text
        = "#usda 1.0\n(\ndefaultPrim = \"Shot\"\nmetersPerUnit = 1\nupAxis = \""
          + std::string(axis.up == UpAxis::Up::Z ? "Z" : "Y") + "\"\nstartTimeCode = " + first
          + "\nendTimeCode = " + last + "\ntimeCodesPerSecond = " + rate + "\nframesPerSecond = "
          + rate + "\n)\ndef Xform \"Shot\" (\nkind = \"component\"\n)\n{\ndef Scope \"Looks\"\n{\n"
          + previewSurface("Water", "float inputs:roughness = 0.05\nfloat inputs:ior = "
                                    "1.333\nfloat inputs:opacity = 0.6\n")
          + previewSurface("Solid", "float inputs:roughness = 0.85\n") + "}\n";
    PrimNames inWorld, inTank;
    for (const Staging::Lens& lens : staging.cameras)
        text.append(inWorld.define("Camera", lens.name))
            .append(placement(lens.path, staging.times))
            .append(lensOf(lens, staging.times))
            .append("}\n");
    text += "def Xform \"Tank\"\n{\n" + placement(staging.tank, staging.times)
            + "def Xform \"Live\" (\nclips = {\ndictionary default = {\nstring primPath = "
              "\"/Live\"\nasset manifestAssetPath = @./"
            + clipsName + "@\n" + clipsOf(sampling) + "}\n}\n)\n{\n"
            + livePrims({.declaresOnly = true}, {}, 1, true) + "}\n";
    for (const Staging::Solid& solid : staging.solids)
        text.append(inTank.define("Mesh", solid.name, bindable))
            .append("uniform token subdivisionScheme = \"none\"\n")
            .append(boundTo("Solid"))
            .append(placement(solid.path, staging.times))
            .append(UsdGeometry{}.of(solid.mesh))
            .append("}\n");
    return text + "}\n}\n";
}

void exportUsd(const ExportJob& job)
{
    const auto options = job.options.read<UsdOptions>();
    const double radius = fleckRadiusOf(job.scene);
    exportShot(job, options,
               {.stageNames = {rootName, clipsName},
                .frameNames = [](int number) { return QStringList{clipName(number)}; },
                .writeFrame =
                    [&](OutputFolder& folder, int number, const ShotFrame& shot) {
                        folder.write(clipName(number),
                                     clipOf({number, options, options.speed}, shot, radius));
                    },
                .writeStage =
                    [&](OutputFolder& folder, const Sampling& sampling, const Staging& staging,
                        Json& manifest) {
                        folder.write(clipsName, clipOf({.declaresOnly = true}, {}, radius));
                        folder.write(rootName, stageOf(sampling, staging, options));
                        manifest["stage"] = rootName;
                    },
                .stageAxis = options});
}

} // namespace

const Format& usdFormat()
{
    static const Format format = [] {
        Table<UsdOptions> table;
        addPace(table);
        addUpAxis(table);
        return Format{{"usd", "USD stage",
                       "The water with its velocities, whitewater, solids, bodies and cameras, as "
                       "one stage that plays.",
                       table.rows()},
                      "",
                      exportUsd,
                      [](const ExportJob& job) {
                          return estimateShot(job, job.options.read<UsdOptions>(), 150);
                      },
                      {Capability::Dye},
                      false,
                      true};
    }();
    return format;
}

} // namespace tw
