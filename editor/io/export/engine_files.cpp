#include "editor/io/export/engine_files.h"

#include <nlohmann/json.hpp>

namespace tw {

namespace {

// Lossless, linear and without mipmaps; and a mesh's texture coordinates are kept whole.
std::string importSettings(const QString& asset)
{
    if (asset.endsWith(".glb"))
        return "[remap]\n\nimporter=\"scene\"\nimporter_version=1\ntype=\"PackedScene\"\n\n[params]"
               "\n\n"
               "meshes/ensure_tangents=false\nmeshes/generate_lods=false\n"
               "meshes/create_shadow_meshes=false\nmeshes/light_baking=0\nmeshes/"
               "force_disable_compression=true\n";
    std::string settings
        = "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n[params]\n\n"
          "compress/normal_map=2\nmipmaps/generate=false\nprocess/fix_alpha_border=false\n"
          "process/premult_alpha=false\nprocess/hdr_as_srgb=false\ndetect_3d/compress_to=0\n";
    settings += asset.endsWith(".exr") ? "compress/mode=3\n" : "compress/mode=0\n";
    return settings;
}

std::string materialOf(const std::string& shader, const Json& parameters)
{
    const auto resource = [](const char* type, const std::string& path, const std::string& id) {
        return std::string("[ext_resource type=\"") + type + "\" path=\"" + path + "\" id=\"" + id
               + "\"]\n";
    };
    const auto number = [](const Json& value) { return Json(value.get<double>()).dump(); };
    std::string resources = resource("Shader", shader, "shader"), values;
    for (const auto& entry : parameters.items()) {
        const Json& value = entry.value();
        values += "shader_parameter/" + entry.key() + " = ";
        if (value.is_string()) {
            resources += resource("Texture2D", value, entry.key());
            values += "ExtResource(\"" + entry.key() + "\")";
        } else if (value.is_array()) {
            for (size_t i = 0; i < value.size(); ++i)
                values += (i == 0 ? "Vector" + std::to_string(value.size()) + '(' : ", ")
                          + number(value[i]);
            values += ')';
        } else {
            values += value.is_boolean() ? value.dump() : number(value);
        }
        values += '\n';
    }
    return "[gd_resource type=\"ShaderMaterial\" format=3]\n\n" + resources
           + "\n[resource]\nshader = ExtResource(\"shader\")\n" + values;
}

} // namespace

void writeEngineFiles(const std::string& format, const QStringList& assets, const Json& parameters,
                      FunctionRef<void(const QString&, std::string_view)> write)
{
    for (const std::string& name : {format + ".js", format + ".gdshader"})
        write(QString::fromStdString(name), engineText(name));
    write("material.tres", materialOf(format + ".gdshader", parameters));
    for (const QString& asset : assets)
        write(asset + ".import", importSettings(asset));
}

QStringList withEngineFiles(const std::string& format, const QStringList& assets)
{
    QStringList names = assets;
    writeEngineFiles(format, assets, Json::object(),
                     [&](const QString& name, std::string_view) { names << name; });
    return names;
}

} // namespace tw
