#pragma once

#include "core/geometry/mesh.h"
#include "core/render/gl/functions.h"

#include <cstring>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

// Owners of OpenGL objects. Only calls that both OpenGL ES 3.0 and OpenGL 3.3 have are used.

namespace tw::render {

struct Vec4 {
    Vec3 xyz{};
    float w = 0;

    bool operator==(const Vec4&) const = default;
    /// Taking this as a row of a matrix.
    float at(Vec3 point) const { return dot(xyz, point) + w; }
    Vec4 operator*(float s) const { return {xyz * s, w * s}; }
    Vec4 operator+(const Vec4& other) const { return {xyz + other.xyz, w + other.w}; }
};

/// By rows, so shaders multiply with the point on the left.
using Matrix4 = std::array<Vec4, 4>;

using Rgba = std::array<uint8_t, 4>;

inline uint8_t toByte(float share)
{
    return uint8_t(saturate(share) * 255 + 0.5f);
}
inline Rgba toRgba(Vec3 color, float alpha)
{
    return {toByte(color.x), toByte(color.y), toByte(color.z), toByte(alpha)};
}

/// Whether the context is OpenGL ES or WebGL.
bool isEmbedded();
/// Whether targets may have a high range. A few phones lack that.
bool hasHighRange();
int largestVolumeSide();

class Pinned {
public:
    Pinned() = default;
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;
};

/// Square RGBA texels.
struct Picture {
    int side = 0;
    std::vector<Rgba> texels;
};

class Texture : Pinned {
public:
    /// Empty, clamped at its edges and filtered linearly.
    explicit Texture(GLenum kind = GL_TEXTURE_2D);
    /// Repeating, with mipmaps.
    Texture(const Rgba* texels, int width, int height, GLint minifying);
    Texture(const Picture& picture, GLint minifying)
        : Texture(picture.texels.data(), picture.side, picture.side, minifying)
    {
    }
    ~Texture() { glDeleteTextures(1, &m_id); }

    GLuint id() const { return m_id; }
    void bind() const { glBindTexture(m_kind, m_id); }
    void set(GLenum parameter, GLint value) const;
    /// Four bytes for each texel.
    void upload(const void* texels, int width, int height) const;

private:
    GLenum m_kind;
    GLuint m_id = 0;
};

/// Something to draw into, and then to read as textures.
class Target : Pinned {
public:
    enum class Holds { Color, Depth, Both };

    explicit Target(Holds holds = Holds::Color);
    ~Target() { glDeleteFramebuffers(1, &m_id); }

    /// Directs drawing here. The contents are lost if the size or the range is new.
    void use(int newWidth, int newHeight, bool highRange = false);
    void use() { use(width, height, isHighRange); }
    /// Leaves `other` in use.
    void copyFrom(Target& other);
    GLuint id() const { return m_id; }

    int width = 0, height = 0;
    bool isHighRange = false; ///< Its colours are half floats, and not bytes.
    Texture color, depth;

private:
    Holds m_holds;
    GLuint m_id = 0;
};

/// A file of resources/shaders, which holds both stages, and may `#include "others.glsl"`. It is
/// compiled when it is first used.
class Program : Pinned {
public:
    /// The unit on which every program finds the sampler `panorama`.
    static constexpr GLint panoramaUnit = 15;

    /// `variant` is words to define in it.
    explicit Program(const char* name, const char* variant = "")
        : m_name(name)
        , m_variant(variant)
    {
    }
    ~Program();

    /// With some more words defined. Throws std::runtime_error if it does not compile.
    Program& use(const std::string& more = {});

    // These follow `use`.
    Program& set(const char* name, float value);
    Program& set(const char* name, Vec3 value);
    Program& set(const char* name, const Vec4& value);
    Program& set(const char* name, const Matrix4& value);
    Program& set(const char* name, const Texture& texture);
    /// In place of the texture that was set last.
    void replaceLast(const Texture& texture) const;

private:
    const char *m_name, *m_variant;
    std::map<std::string, GLuint> m_linked;
    GLuint m_id = 0; ///< The one in use.
    GLint m_nextUnit = 0;
};

/// Triangles. Attributes are packed in the order of their locations.
class Geometry : Pinned {
public:
    struct Attribute {
        GLint count;
        GLenum type = GL_FLOAT; ///< Unsigned bytes arrive as 0 to 1.
    };

    explicit Geometry(std::initializer_list<Attribute> attributes);
    ~Geometry();

    template <class AnyVertex>
    void set(const std::vector<AnyVertex>& vertices, const std::vector<Triangle>& triangles)
    {
        upload(vertices.data(), vertices.size() * sizeof(AnyVertex), triangles);
    }

    /// Four copies of each, which a shader tells apart with `quadCorner`. Software OpenGL draws
    /// this several times faster than instances.
    template <class Item>
    void setQuads(const std::vector<Item>& items)
    {
        m_corners.resize(std::max(m_corners.size(), 4 * items.size() * sizeof(Item)));
        char* next = m_corners.data();
        for (const Item& item : items)
            for (int corner = 0; corner < 4; ++corner, next += sizeof item)
                std::memcpy(next, &item, sizeof item);
        uploadQuads(items.size(), sizeof(Item));
    }

    void draw() const { draw(0, m_triangles); }
    void draw(size_t firstTriangle, size_t count) const;
    /// Its first vertices, whatever its triangles.
    void drawPoints(size_t count) const;

    static std::vector<Triangle> quadTriangles(size_t quads);

private:
    void upload(const void* vertices, size_t bytes, const std::vector<Triangle>& triangles);

    void uploadQuads(size_t count, size_t bytesEach);

    GLuint m_array = 0;
    std::array<GLuint, 2> m_buffers{};
    size_t m_triangles = 0;
    size_t m_quadsIndexed = 0;
    std::vector<char> m_corners;
};

/// One quad, from -1 to 1.
class Quad : public Geometry {
public:
    Quad();
};

enum class Depth { Ignore, Test, Write };
enum class Blend { Replace, Over, Screen, Darkest, Lightest, Add, Multiply, Under };
enum class Faces { Both, Front, Back };

/// Colours are premultiplied.
void setState(Depth depth, Blend blend, Faces faces = Faces::Both);
void clear(const Vec4& color);

} // namespace tw::render
