#include "core/render/gl/gl.h"

#include <sstream>
#include <stdexcept>
#include <string>

namespace tw {

std::string_view shaderText(std::string_view name);

} // namespace tw

namespace tw::render {
namespace {

std::string preamble()
{
    if (!isEmbedded())
        return "#version 330 core\n";
    return "#version 300 es\nprecision highp float;\nprecision highp int;\n"
           "precision highp sampler2D;\nprecision highp sampler3D;\n"
           "precision highp sampler2DShadow;\n";
}

// NOLINTNEXTLINE(misc-no-recursion): the shaders are the project's own.
std::string withIncludes(const std::string& file)
{
    constexpr std::string_view mark = "#include \"";
    std::string text(shaderText(file));
    for (size_t at = 0; (at = text.find(mark, at)) != text.npos;) {
        const size_t name = at + mark.size(), end = text.find('"', name);
        text.replace(at, end + 1 - at, withIncludes(text.substr(name, end - name)));
    }
    return text;
}

void attachStage(GLuint program, GLenum stage, const std::string& name, const std::string& words)
{
    std::string source = preamble();
    std::istringstream each(words + (stage == GL_VERTEX_SHADER ? " VERTEX" : ""));
    for (std::string word; each >> word;)
        source.append("#define ").append(word) += '\n';
    source.append(shaderText("common.glsl"))
        .append("#line 1\n")
        .append(withIncludes(name + ".glsl"));
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, GLsizei(log.size()), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (!compiled)
        throw std::runtime_error("OpenGL cannot compile the " + name + " shader: " + log.data());
}

void enable(GLenum capability, bool on)
{
    (on ? glEnable : glDisable)(capability);
}

} // namespace

bool isEmbedded()
{
    const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
    return version && std::string_view(version).starts_with("OpenGL ES");
}

bool hasHighRange()
{
    if (!isEmbedded())
        return true;
    const std::string_view extensions = reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS));
    return extensions.find("EXT_color_buffer_float") != extensions.npos
           || extensions.find("EXT_color_buffer_half_float") != extensions.npos;
}

int largestVolumeSide()
{
    GLint side = 0;
    glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &side);
    return side;
}

Texture::Texture(GLenum kind)
    : m_kind(kind)
{
    glGenTextures(1, &m_id);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        set(filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        set(wrap, GL_CLAMP_TO_EDGE);
}

Texture::Texture(const Rgba* texels, int width, int height, GLint minifying)
    : Texture()
{
    set(GL_TEXTURE_MIN_FILTER, minifying);
    set(GL_TEXTURE_WRAP_S, GL_REPEAT);
    set(GL_TEXTURE_WRAP_T, GL_REPEAT);
    upload(texels, width, height);
    glGenerateMipmap(m_kind);
}

void Texture::set(GLenum parameter, GLint value) const
{
    bind();
    glTexParameteri(m_kind, parameter, value);
}

void Texture::upload(const void* texels, int width, int height) const
{
    bind();
    glTexImage2D(m_kind, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

Target::Target(Holds holds)
    : m_holds(holds)
{
    glGenFramebuffers(1, &m_id);
    depth.set(GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    depth.set(GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void Target::use(int newWidth, int newHeight, bool highRange)
{
    glBindFramebuffer(GL_FRAMEBUFFER, m_id);
    glViewport(0, 0, newWidth, newHeight);
    if (newWidth == width && newHeight == height && highRange == isHighRange)
        return;
    width = newWidth;
    height = newHeight;
    isHighRange = highRange;
    const auto attach
        = [&](const Texture& texture, GLenum place, GLint layout, GLenum format, GLenum type) {
              texture.bind();
              glTexImage2D(GL_TEXTURE_2D, 0, layout, width, height, 0, format, type, nullptr);
              glFramebufferTexture2D(GL_FRAMEBUFFER, place, GL_TEXTURE_2D, texture.id(), 0);
          };
    if (m_holds != Holds::Color)
        attach(depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT);
    if (m_holds != Holds::Depth) {
        attach(color, GL_COLOR_ATTACHMENT0, highRange ? GL_RGBA16F : GL_RGBA8, GL_RGBA,
               highRange ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE);
    } else {
        const GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        width = height = 0;
        throw std::runtime_error("OpenGL cannot draw a picture of " + std::to_string(newWidth) + "x"
                                 + std::to_string(newHeight) + " pixels");
    }
}

void Target::copyFrom(Target& other)
{
    use(other.width, other.height, other.isHighRange);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, other.m_id);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height,
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    other.use();
}

Program::~Program()
{
    for (const auto& entry : m_linked)
        glDeleteProgram(entry.second);
}

Program& Program::use(const std::string& more)
{
    if (!m_linked.contains(more)) {
        const GLuint id = glCreateProgram();
        GLint linked = 0;
        try {
            for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER})
                attachStage(id, stage, m_name, more + ' ' + m_variant);
            glLinkProgram(id);
            glGetProgramiv(id, GL_LINK_STATUS, &linked);
            std::array<char, 2048> log{};
            glGetProgramInfoLog(id, GLsizei(log.size()), nullptr, log.data());
            if (!linked)
                throw std::runtime_error(std::string("OpenGL cannot link the ") + m_name
                                         + " shader: " + log.data());
        } catch (...) {
            glDeleteProgram(id);
            throw;
        }
        glUseProgram(m_linked[more] = id);
        glUniform1i(glGetUniformLocation(id, "panorama"), panoramaUnit);
    }
    glUseProgram(m_id = m_linked[more]);
    m_nextUnit = 0;
    return *this;
}

Program& Program::set(const char* name, float value)
{
    glUniform1f(glGetUniformLocation(m_id, name), value);
    return *this;
}

Program& Program::set(const char* name, Vec3 value)
{
    glUniform3f(glGetUniformLocation(m_id, name), value.x, value.y, value.z);
    return *this;
}

Program& Program::set(const char* name, const Vec4& value)
{
    glUniform4f(glGetUniformLocation(m_id, name), value.xyz.x, value.xyz.y, value.xyz.z, value.w);
    return *this;
}

Program& Program::set(const char* name, const Matrix4& value)
{
    glUniformMatrix4fv(glGetUniformLocation(m_id, name), 1, GL_FALSE, &value[0].xyz.x);
    return *this;
}

Program& Program::set(const char* name, const Texture& texture)
{
    glUniform1i(glGetUniformLocation(m_id, name), ++m_nextUnit);
    replaceLast(texture);
    return *this;
}

void Program::replaceLast(const Texture& texture) const
{
    glActiveTexture(GL_TEXTURE0 + m_nextUnit);
    texture.bind();
    glActiveTexture(GL_TEXTURE0); // Kept for uploads, so that they disturb no program.
}

Geometry::Geometry(std::initializer_list<Attribute> attributes)
{
    const auto bytes = [](const Attribute& attribute) {
        return attribute.count * (attribute.type == GL_UNSIGNED_BYTE ? 1 : 4);
    };
    glGenVertexArrays(1, &m_array);
    glGenBuffers(2, m_buffers.data());
    glBindVertexArray(m_array);
    glBindBuffer(GL_ARRAY_BUFFER, m_buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_buffers[1]);
    GLsizei stride = 0;
    for (const Attribute& attribute : attributes)
        stride += bytes(attribute);
    GLuint location = 0;
    intptr_t offset = 0;
    for (const Attribute& attribute : attributes) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
        const auto* start = reinterpret_cast<const void*>(offset);
        glEnableVertexAttribArray(location);
        if (attribute.type == GL_UNSIGNED_INT)
            glVertexAttribIPointer(location, attribute.count, attribute.type, stride, start);
        else
            glVertexAttribPointer(location, attribute.count, attribute.type,
                                  attribute.type == GL_UNSIGNED_BYTE, stride, start);
        ++location;
        offset += bytes(attribute);
    }
}

Geometry::~Geometry()
{
    glDeleteBuffers(2, m_buffers.data());
    glDeleteVertexArrays(1, &m_array);
}

void Geometry::upload(const void* vertices, size_t bytes, const std::vector<Triangle>& triangles)
{
    glBindVertexArray(m_array);
    glBindBuffer(GL_ARRAY_BUFFER, m_buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(bytes), vertices, GL_DYNAMIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(triangles.size() * sizeof(Triangle)),
                 triangles.data(), GL_DYNAMIC_DRAW);
    m_triangles = triangles.size();
    m_quadsIndexed = 0;
}

std::vector<Triangle> Geometry::quadTriangles(size_t quads)
{
    std::vector<Triangle> triangles;
    triangles.reserve(2 * quads);
    for (uint32_t first = 0; first < 4 * quads; first += 4) {
        triangles.push_back({first, first + 1, first + 2});
        triangles.push_back({first + 2, first + 1, first + 3});
    }
    return triangles;
}

void Geometry::uploadQuads(size_t count, size_t bytesEach)
{
    if (count > m_quadsIndexed) {
        const size_t quads = count + count / 2;
        upload(nullptr, 0, quadTriangles(quads));
        m_quadsIndexed = quads;
    }
    glBindBuffer(GL_ARRAY_BUFFER, m_buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(4 * count * bytesEach), m_corners.data(),
                 GL_DYNAMIC_DRAW);
    m_triangles = 2 * count;
}

void Geometry::draw(size_t firstTriangle, size_t count) const
{
    glBindVertexArray(m_array);
    if (count > 0)
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
        glDrawElements(GL_TRIANGLES, GLsizei(3 * count), GL_UNSIGNED_INT,
                       reinterpret_cast<const void*>(firstTriangle * sizeof(Triangle)));
}

void Geometry::drawPoints(size_t count) const
{
    constexpr GLenum programPointSize
        = 0x8642; // Only the desktop has it, and only there is it off.
    if (!isEmbedded())
        glEnable(programPointSize);
    glBindVertexArray(m_array);
    if (count > 0)
        glDrawArrays(GL_POINTS, 0, GLsizei(count));
}

Quad::Quad()
    : Geometry({{1}})
{
    setQuads(std::vector<float>(1));
}

void setState(Depth depth, Blend blend, Faces faces)
{
    enable(GL_DEPTH_TEST, depth != Depth::Ignore);
    glDepthMask(depth == Depth::Write);
    enable(GL_CULL_FACE, faces != Faces::Both);
    glCullFace(faces == Faces::Back ? GL_FRONT : GL_BACK);
    enable(GL_BLEND, blend != Blend::Replace);
    glBlendFunc(blend == Blend::Multiply ? GL_ZERO
                : blend == Blend::Under  ? GL_ONE_MINUS_DST_ALPHA
                                         : GL_ONE,
                blend == Blend::Screen                         ? GL_ONE_MINUS_SRC_COLOR
                : blend == Blend::Add || blend == Blend::Under ? GL_ONE
                : blend == Blend::Multiply                     ? GL_SRC_COLOR
                                                               : GL_ONE_MINUS_SRC_ALPHA);
    glBlendEquation(blend == Blend::Darkest    ? GL_MIN
                    : blend == Blend::Lightest ? GL_MAX
                                               : GL_FUNC_ADD);
}

void clear(const Vec4& color)
{
    glDepthMask(GL_TRUE);
    glClearColor(color.xyz.x, color.xyz.y, color.xyz.z, color.w);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

} // namespace tw::render
