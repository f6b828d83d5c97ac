// tw_draw, in a context that a game has been using.
#include "core/api/tidewright.h"
#include "core/pack/pack.h"
#include "editor/io/render/offscreen.h"
#include "editor/io/soundtrack.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int width = 120, height = 80;

// One that encodes what is drawn into it, if the host asks for that.
void bindSrgbFramebuffer()
{
    GLuint framebuffer = 0, color = 0;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &color);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_SRGB8_ALPHA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
}

void leaveAGamesState(bool desktop)
{
    GLuint sampler = 0, texture = 0, array = 0;
    std::array<GLuint, 2> buffers{};
    glGenSamplers(1, &sampler);
    glGenTextures(1, &texture);
    glGenVertexArrays(1, &array);
    glGenBuffers(2, buffers.data());
    for (GLuint unit = 0; unit < 8; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glBindSampler(unit, sampler);
    }
    glBindVertexArray(array);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffers[0]);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffers[1]);
    for (const GLenum store : {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                               GL_UNPACK_SKIP_PIXELS, GL_UNPACK_IMAGE_HEIGHT})
        glPixelStorei(store, 8);
    for (const GLenum capability :
         {GL_BLEND, GL_CULL_FACE, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_RASTERIZER_DISCARD,
          GL_POLYGON_OFFSET_FILL, GL_FRAMEBUFFER_SRGB})
        glEnable(capability);
    glPolygonOffset(9, 9000);
    glViewport(1, 2, 3, 4);
    glScissor(0, 0, 1, 1);
    glClearDepthf(0);
    glDepthRangef(1, 0);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    glFrontFace(GL_CW);
    glCullFace(GL_FRONT_AND_BACK);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    glClearColor(1, 0, 1, 1);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    if (desktop) {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
        glEnable(GL_CLIP_DISTANCE0);
    }
}

// Every state that OpenGL 4.6 gives a name in these ranges, so that none depends on our own list.
QMap<GLenum, std::array<float, 64>> wholeState()
{
    QMap<GLenum, std::array<float, 64>> state;
    for (const auto [first, last] :
         {std::array{0x0b00, 0x0de2}, {0x8000, 0x8250}, {0x84e0, 0x8690}, {0x8800, 0x9400}})
        for (auto name = GLenum(first); name < GLenum(last); ++name)
            if (name != GL_TIMESTAMP && name != GL_DEBUG_LOGGED_MESSAGES
                && name != GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH && name != GL_PROGRAM_BINARY_FORMATS)
                glGetFloatv(name, state[name].data());
    while (glGetError() != GL_NO_ERROR) { } // Most of those numbers name nothing.
    return state;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void theHostsStateNeitherShowsNorChanges_data()
    {
        QTest::addColumn<bool>("desktop");
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"fountain", "stream", "pour"}) {
            QTest::addRow("%s, desktop", sample) << true << sample;
            QTest::addRow("%s, ES", sample) << false << sample;
        }
    }

    void theHostsStateNeitherShowsNorChanges()
    {
        QFETCH(bool, desktop);
        QFETCH(QString, sample);
        const Scene scene = sceneFile("resources/samples/" + sample.toStdString() + ".tide");
        SceneRun run(scene);
        run.advance(0.5);
        Offscreen context(desktop ? Offscreen::Api::Desktop : Offscreen::Api::Embedded);
        const QImage wanted
            = context.draw(run.evaluator().scenery(0.5), *run.writeFrame(),
                           {cameraOf(run.evaluator(), 0.5, {}, 1.5f), width, height});

        const std::unique_ptr<tw_instance, decltype(&tw_destroy)> water(tw_create(0), tw_destroy);
        const std::string pack = writePack(scene, sharedBakes());
        QVERIFY(tw_load(water.get(), pack.data(), pack.size()) == TW_OK
                && tw_seek(water.get(), 0.5) == TW_OK);
        bindSrgbFramebuffer();
        leaveAGamesState(desktop);
        QCOMPARE(glGetError(), GLenum(GL_NO_ERROR));
        const auto before = wholeState();
        QCOMPARE(tw_draw(water.get(), width, height, nullptr, 0), TW_OK);
        QCOMPARE(glGetError(), GLenum(GL_NO_ERROR));
        const auto after = wholeState();
        for (auto state = before.begin(); state != before.end(); ++state)
            QVERIFY2(std::memcmp(state->data(), after[state.key()].data(), sizeof *state) == 0,
                     qPrintable(QString::number(state.key(), 16)));

        QImage drawn(width, height, wanted.format());
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, drawn.bits());
        QCOMPARE(drawn.mirrored(), wanted);
    }

    void aWideSliceIsDrawnBesideATank()
    {
        SceneRun run(sceneOf(
            R"("sparkle": 0, "domains": [{"solver": "flip"}, {"solver": "ink", "origin": [1.2, 0, 0], "size": [2.5, 0.1, 0.1], "cell": 0.001}],
            "objects": [{"type": "ink", "position": [2.4, 0.05, 0.05], "size": [3, 1, 1], "strength": 30, "color": "\u0023ff0000"}])"));
        run.step();
        const QImage picture = Offscreen().draw(run.evaluator().scenery(0), *run.writeFrame(),
                                                {cameraOf(run.evaluator(), 0, {}, 1.5f), 300, 200});
        int red = 0;
        forEachIn({}, {300, 200, 1}, [&](Int3 at) {
            red += qRed(picture.pixel(at.x, at.y)) > qGreen(picture.pixel(at.x, at.y)) + 100;
        });
        VERIFY_ABOVE(red, 100);
    }
};

QTEST_GUILESS_MAIN(DrawingTest)
#include "drawing_test.moc"
