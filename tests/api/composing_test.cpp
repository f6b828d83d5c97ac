// tw_draw_composed, into a picture and a depth buffer that a game has drawn.
#include "editor/io/render/offscreen.h"
#include "tests/api/host.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int side = 96;
using Matrix = std::array<float, 16>;

// From 3 m over the middle of the basin, looking down.
constexpr Matrix fromAbove{1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, -0.5f, 0.5f, -3, 1};

// Each takes in 2 m at the water's surface.
const QMap<QString, Matrix> projections{
    {"perspective", {2.5f, 0, 0, 0, 0, 2.5f, 0, 0, 0, 0, -101 / 99.0f, -1, 0, 0, -20 / 99.0f, 0}},
    {"off centre", {2.5f, 0, 0, 0, 0, 2.5f, 0, 0, 0.25f, 0, -1, -1, 0, 0, -0.2f, 0}},
    {"orthographic", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.2f, 0, 0, 0, -1, 1}},
    {"reversed", {2.5f, 0, 0, 0, 0, 2.5f, 0, 0, 0, 0, 0, -1, 0, 0, 0.1f, 0}}};

GLuint bindFramebuffer(GLenum depthLayout, int samples)
{
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (const GLenum place : {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT}) {
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                         place == GL_DEPTH_ATTACHMENT ? depthLayout : GL_RGBA8,
                                         side, side);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
    }
    return framebuffer;
}

} // namespace

class ComposingTest : public QObject {
    Q_OBJECT

private slots:
    void theWaterLiesBetweenTheHostsThings_data()
    {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("layout");
        QTest::addColumn<int>("samples");
        for (const char* solver : {"flip", "pond"}) {
            QTest::addRow("%s, perspective", solver)
                << solver << "perspective" << GL_DEPTH24_STENCIL8 << 4;
            QTest::addRow("%s, off centre", solver)
                << solver << "off centre" << GL_DEPTH_COMPONENT24 << 0;
            QTest::addRow("%s, orthographic", solver)
                << solver << "orthographic" << GL_DEPTH_COMPONENT16 << 0;
            QTest::addRow("%s, reversed", solver)
                << solver << "reversed" << GL_DEPTH_COMPONENT32F << 0;
        }
    }

    // The host has a red bar over the water, a green one just under it, and a far blue backdrop.
    void theWaterLiesBetweenTheHostsThings()
    {
        QFETCH(QString, solver);
        QFETCH(QString, kind);
        QFETCH(int, layout);
        QFETCH(int, samples);
        const Offscreen context;
        const Instance water(basin(solver.toStdString()));
        VERIFY_OK(tw_set(water, "scene", "style", "\"clear\""));
        VERIFY_OK(tw_set(water, "scene", "tank_glass", "false"));
        const Matrix projection = projections[kind];
        const bool isReversed = kind == "reversed";
        const auto depthOf = [&](float ahead) {
            const float clip = (projection[14] - projection[10] * ahead)
                               / (projection[15] - projection[11] * ahead);
            return isReversed ? clip : 0.5f + 0.5f * clip;
        };
        const auto fill = [](int row, int rows, Vec3 color, float depth) {
            glScissor(0, row, side, rows);
            glClearColor(color.x, color.y, color.z, 1);
            glClearDepth(depth);
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        };
        const GLuint resolved = bindFramebuffer(GLenum(layout), 0);
        bindFramebuffer(GLenum(layout), samples);
        if (isReversed)
            glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        glDepthMask(GL_TRUE);
        glEnable(GL_SCISSOR_TEST);
        fill(0, side, {0, 0, 1}, isReversed ? 0 : 1);
        fill(32, 8, {1, 0, 0}, depthOf(2.3f));
        fill(54, 12, {0, 0.7f, 0}, depthOf(2.55f));
        VERIFY_OK(tw_draw_composed(water, side, side, fromAbove.data(), projection.data()));
        QCOMPARE(glGetError(), GLenum(GL_NO_ERROR));

        glDisable(GL_SCISSOR_TEST);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved);
        glBlitFramebuffer(0, 0, side, side, 0, 0, side, side,
                          GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, resolved);
        QImage picture(side, side, QImage::Format_RGBA8888);
        std::array<std::array<float, side>, side> depths{};
        glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, picture.bits());
        glReadPixels(0, 0, side, side, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
        const int middle = kind == "off centre" ? 36 : 48;
        const float slack = std::abs(depthOf(2.5f) - depthOf(2.52f));
        QCOMPARE(picture.pixel(middle, 36), qRgb(255, 0, 0));
        VERIFY_NEAR(depths[36][size_t(middle)], depthOf(2.3f), slack / 10);
        for (const int row : {46, 60})
            for (const int across : {-21, 0, 21})
                VERIFY_NEAR(depths[size_t(row)][size_t(middle) + across], depthOf(2.5f), slack);
        const QRgb sunken = picture.pixel(middle, 60);
        QVERIFY(sunken != picture.pixel(middle + 36, 60));
        VERIFY_ABOVE(qGreen(sunken), qBlue(sunken) + 30);
        VERIFY_ABOVE(qGreen(sunken), qRed(sunken) + 30);
        QCOMPARE(picture.pixel(middle + 30, 46), qRgb(0, 0, 255));
        QCOMPARE(depths[46][size_t(middle) + 30], isReversed ? 0.0f : 1.0f);

        Matrix byRows = fromAbove;
        std::swap(byRows[3], byRows[12]);
        QCOMPARE(tw_draw_composed(water, side, side, byRows.data(), projection.data()),
                 TW_BAD_INPUT);
        VERIFY_CONTAINS(tw_last_error(water), "by columns");
    }
};

QTEST_GUILESS_MAIN(ComposingTest)
#include "composing_test.moc"
