#include "editor/io/export/ply_file.h"

#include "core/base/bytes.h"

namespace tw {
namespace {

// Each vertex has a position, three more floats whose names begin with `letter`, and a colour.
std::string headerOf(size_t vertices, const std::string& letter, UpAxis axis)
{
    std::string text = "ply\nformat binary_little_endian 1.0\ncomment Tidewright: metres, +"
                       + std::string(axis.up == UpAxis::Up::Z ? "z" : "y") + " up\nelement vertex "
                       + std::to_string(vertices) + '\n';
    for (const std::string& prefix : {std::string(), letter})
        for (const char name : {'x', 'y', 'z'})
            text.append("property float ").append(prefix).append({name, '\n'});
    return text + "property uchar red\nproperty uchar green\nproperty uchar blue\n";
}

} // namespace

std::string plyOf(const ColoredMesh& mesh, UpAxis axis, double speed)
{
    const Mat3 turn = axis.turn();
    ByteWriter body;
    for (size_t i = 0; i < mesh.vertices.size(); ++i) {
        const ColoredMesh::Vertex& vertex = mesh.vertices[i];
        body.value(std::array{turn * vertex.position, turn * vertex.normal});
        body.value(encodedBytes(vertex.color));
        body.value(turn * mesh.velocities[i] * float(speed));
        body.value(vertex.foam);
    }
    for (const Triangle& triangle : mesh.triangles) {
        body.value(uint8_t(3));
        body.value(triangle);
    }
    return headerOf(mesh.vertices.size(), "n", axis)
           + "property float vx\nproperty float vy\nproperty float vz\nproperty float "
             "foam\nelement face "
           + std::to_string(mesh.triangles.size())
           + "\nproperty list uchar uint vertex_indices\nend_header\n" + body.take();
}

std::string plyOf(const std::vector<Particle>& particles, bool withKinds, UpAxis axis, double speed)
{
    const Mat3 turn = axis.turn();
    ByteWriter body;
    for (const Particle& particle : particles) {
        body.value(std::array{turn * particle.position, turn * particle.velocity * float(speed)});
        body.value(encodedBytes(particle.color));
        body.value(particle.id);
        if (withKinds) {
            body.value(uint8_t(particle.kind));
            body.value(particle.strength);
        }
    }
    return headerOf(particles.size(), "v", axis) + "property uint id\n"
           + (withKinds ? "property uchar kind\nproperty float strength\n" : "") + "end_header\n"
           + body.take();
}

} // namespace tw
