/* The Tidewright runtime: plays a .tidepack, with the same water as the editor showed.
 *
 * Units are metres, seconds, kilograms and degrees. Axes are right-handed with +y up. Unless it
 * says otherwise, everything is in the frame of the tank; `tw_info.tank` takes that to the world.
 *
 * Instances share nothing, so each may run on a thread of its own. One instance takes one call at a
 * time, except for tw_pull_audio.
 *
 * What the library points to belongs to the instance. It stays valid until the next call that
 * steps or changes the scene, which is any that is not a tw_get_, tw_sample_ or tw_draw call.
 */
#ifndef TIDEWRIGHT_H
#define TIDEWRIGHT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(_WIN32) && defined(TW_BUILDING_LIBRARY)
#define TW_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TW_API __attribute__((visibility("default")))
#else
#define TW_API
#endif

/* NOLINTBEGIN(readability-identifier-naming): these are names for C. */

typedef struct tw_instance tw_instance;

typedef enum tw_status {
    TW_OK = 0,
    TW_FAILED = 1, /* Such as for want of memory or of OpenGL. */
    TW_BAD_INPUT = 2 /* Nothing has changed. */
} tw_status;

typedef struct tw_vec3 {
    float x, y, z;
} tw_vec3;

/* A point p goes to position + p.x * x + p.y * y + p.z * z. */
typedef struct tw_pose {
    tw_vec3 position, x, y, z;
} tw_pose;

/* ---- Instances ---- */

/* Such as "0.1.0". The same version gives the same water on every machine. */
TW_API const char* tw_version(void);

/* Steps will use at most this many threads, the caller's included; 0 means one for each core.
 * Returns NULL if there is no memory. */
TW_API tw_instance* tw_create(int threads);

/* Calls job(data, 0) to job(data, count - 1) on any threads, and returns on the caller's when all
 * are done. A job never waits for another. */
typedef void (*tw_run_jobs)(void* user, int count, void (*job)(void* data, int index), void* data);

/* The same with your own job system, which is given at most `threads` jobs at a time. The instance
 * then starts no thread. */
TW_API tw_instance* tw_create_with_jobs(int threads, tw_run_jobs run, void* user);

/* If it has drawn, its OpenGL context must be current. NULL is allowed. */
TW_API void tw_destroy(tw_instance* instance);

/* The cause of the last failure, in UTF-8, or "" if there has been none. */
TW_API const char* tw_last_error(const tw_instance* instance);

/* Reads a pack, and goes to its frame 0. The bytes are not needed afterwards. */
TW_API tw_status tw_load(tw_instance* instance, const void* bytes, size_t size);

/* ---- Time ---- */

/* Goes on by one frame. The water does not stop at the scene's duration. */
TW_API tw_status tw_step(tw_instance* instance);

/* The same without sound, for a frame that is simulated again after a rollback. */
TW_API tw_status tw_step_silently(tw_instance* instance);

/* Takes as many steps as have come due in this many more seconds, so the water keeps its speed at
 * any frame rate. Beyond a tenth of a second, or one frame if that is longer, it slows instead. */
TW_API tw_status tw_advance(tw_instance* instance, double seconds);

/* The share of a frame, from 0 to 1, that tw_advance has left over. Draw a body that far from its
 * `previous` pose to its present one. */
TW_API tw_status tw_get_fraction(tw_instance* instance, double* fraction);

/* Goes to the nearest frame as the editor showed it, but for what tw_set has changed. All else
 * that was done to the water is forgotten. Going back simulates again from 0: to rewind at once,
 * restore a state. */
TW_API tw_status tw_seek(tw_instance* instance, double seconds);

/* ---- Acting on the water. The same calls at the same frames give the same water. ---- */

/* Sets a key of a domain, an object, "tank" or "scene" to a value in JSON, in place of any track.
 * The water runs on, unless that changes a grid or the rate: then it goes back to frame 0. */
TW_API tw_status tw_set(tw_instance* instance, const char* name, const char* key, const char* json);

/* Carries "tank" or an object to a position and a rotation during the next step, at whatever speed
 * that takes. Call it every frame to follow something in your game, and tw_set to jump. Either may
 * be NULL. The rotation is about fixed x, then y, then z. The tank's are in the world. */
TW_API tw_status tw_move(tw_instance* instance, const char* name, const tw_vec3* position,
                         const tw_vec3* rotation);

/* Slides and turns the tank smoothly over half a second, as the editor's arrow keys do. */
TW_API tw_status tw_nudge_tank(tw_instance* instance, tw_vec3 slide, tw_vec3 turn);

/* During the next step, a hand takes what is within its radius along from one point to the other.
 * In ink it leaves `dye`: red, green and blue, each about 0 to 1. */
TW_API tw_status tw_stir(tw_instance* instance, tw_vec3 from, tw_vec3 to, float radius,
                         tw_vec3 dye);

/* Goes off in the next step. The usual strength is 1. The crater is dug in the ground under it,
 * however far below that is. */
TW_API tw_status tw_blast(tw_instance* instance, tw_vec3 position, float radius, float strength,
                          float crater_depth);

/* A box that floats, drifts or sinks, from the next frame on. At a mass of 0 it floats half under.
 * The name must be new. */
TW_API tw_status tw_spawn_body(tw_instance* instance, const char* name, tw_vec3 position,
                               tw_vec3 size, tw_vec3 velocity, float mass);

/* Any object, written as in a scene file. It appears in the next frame, and its "start" and "stop"
 * count from then. A name that is taken gets a number. `name`, if not NULL, is given the result. */
TW_API tw_status tw_add(tw_instance* instance, const char* json, const char** name);

TW_API tw_status tw_remove(tw_instance* instance, const char* name);

/* ---- Bodies, and your own physics. Angular velocities are in radians a second. ---- */

/* Forces and torques add up, and last for the next tw_step or for the seconds of the next
 * tw_advance. A body that has not appeared yet feels none. With a NULL point they act on the centre
 * of mass. */
TW_API tw_status tw_apply_force(tw_instance* instance, const char* name, tw_vec3 force,
                                const tw_vec3* point);
TW_API tw_status tw_apply_torque(tw_instance* instance, const char* name, tw_vec3 torque);

/* Newton seconds, as the next step begins, or the first in which the body is there. */
TW_API tw_status tw_apply_impulse(tw_instance* instance, const char* name, tw_vec3 impulse,
                                  const tw_vec3* point);

/* The body begins its next step there. The velocity is that of its origin. */
TW_API tw_status tw_place_body(tw_instance* instance, const char* name, const tw_pose* pose,
                               tw_vec3 velocity, tw_vec3 angular_velocity);

typedef enum tw_shape_kind { TW_BOX, TW_SPHERE, TW_CYLINDER, TW_MESH } tw_shape_kind;

typedef struct tw_shape {
    tw_shape_kind kind;
    tw_vec3
        size; /* Of the box about the origin that it fills. A mesh keeps its own size and origin. */
    const tw_vec3* points; /* These four are for a mesh, which is copied. */
    size_t point_count;
    const uint32_t* indices; /* Three for each triangle. */
    size_t triangle_count;
} tw_shape;

/* A solid that you draw yourself. The name must be new. tw_move and tw_remove work on it. */
TW_API tw_status tw_add_collider(tw_instance* instance, const char* name, const tw_shape* shape,
                                 const tw_pose* pose);

/* A stand-in for a body of your own physics engine. Before each step, give it that body's pose and
 * velocity with tw_place_body. After the step, give that body the `water_force` and `water_torque`
 * of tw_get_body. At a mass of 0 it is kinematic: it has no weight, and nothing stops it. */
TW_API tw_status tw_add_proxy(tw_instance* instance, const char* name, const tw_shape* shape,
                              const tw_pose* pose, float mass);

typedef struct tw_body {
    tw_pose pose;
    tw_pose previous; /* A frame earlier, as its velocity tells. */
    tw_vec3 centre_of_mass;
    tw_vec3 velocity, angular_velocity; /* Of its origin. */
    tw_vec3 water_force,
        water_torque; /* Means over the last step, with buoyancy. About its origin. */
    float mass;
    int32_t wet, asleep;
} tw_body;

TW_API tw_status tw_get_body(tw_instance* instance, const char* name, tw_body* body);

/* All that a body and one other thing did to each other in the last step. */
typedef struct tw_contact {
    const char* body;
    const char* other; /* "" for the ground and the sides of a domain. */
    tw_vec3 point, normal; /* The normal is out of the other. */
    tw_vec3 impulse; /* Newton seconds on the body, with friction. */
} tw_contact;

/* Each pair is there once. The list is valid until this is called again. */
TW_API tw_status tw_get_contacts(tw_instance* instance, const tw_contact** contacts, size_t* count);

typedef enum tw_event_kind {
    TW_SPLASH, /* A body has entered the water. */
    TW_TRIGGER /* A probe has fired: one that is waited for, or that has a "threshold". */
} tw_event_kind;

typedef struct tw_event {
    tw_event_kind kind; /* Later versions may add more. */
    int32_t frame;
    const char* name;
    tw_vec3 position;
    float speed; /* Of the body as it came. */
} tw_event;

/* Those of the last call of tw_step, tw_step_silently or tw_advance. */
TW_API tw_status tw_get_events(tw_instance* instance, const tw_event** events, size_t* count);

/* ---- Reading the frame ---- */

typedef struct tw_info {
    double rate; /* Frames in a second. */
    double duration, time;
    int32_t frame;
    int32_t domain_count;
    int32_t prop_count;
    int32_t probe_count; /* A vector counts as three. */
    tw_pose tank;
} tw_info;

TW_API tw_status tw_get_info(tw_instance* instance, tw_info* info);

/* Of the whole state of the water, as `tidewright simulate` prints it. */
TW_API tw_status tw_get_hash(tw_instance* instance, uint64_t* hash);

typedef struct tw_particle {
    uint16_t position[3]; /* 0 is `particle_low`, and 65535 `particle_high`. */
    int16_t velocity[3]; /* 32767 is `top_speed`. */
    uint32_t id; /* Stays with it for life. */
} tw_particle;

typedef struct tw_column {
    float level; /* The y of the surface, or of the bed where it is dry. */
    float wet_at; /* When the ground was last wet, unless it still is. */
    uint8_t foam; /* 255 is white. */
    uint8_t wet; /* 0 or 1. */
    int8_t flow[2]; /* Along x and z, in steps of 0.08 m/s. */
} tw_column;

typedef struct tw_drop {
    tw_vec3 position, velocity;
    float volume, width, age;
    float life; /* The seconds that a puff of whitewater lasts, or 0 for a drop. */
    uint32_t id;
} tw_drop;

/* The frame's own arrays for one domain. Those that its solver lacks are NULL. Grids have x running
 * fastest. */
typedef struct tw_layers {
    const char* name;
    const char* solver;
    tw_vec3 low, high;
    int32_t cells[3];

    const tw_particle* particles; /* flip and mpm, and the sparkles of ink. */
    size_t particle_count;
    tw_vec3 particle_low, particle_high;
    float top_speed;
    float particle_spacing;

    /* ink: RGBA for each cell. Dye is 4 * (byte / 255)^2, and alpha is 255 in a wall. */
    const uint8_t* dye;

    const tw_column* columns; /* pond */
    const tw_drop* spray;
    size_t spray_count;
} tw_layers;

TW_API tw_status tw_get_layers(tw_instance* instance, int domain, tw_layers* layers);

typedef enum tw_scalar { TW_UINT8, TW_INT8, TW_UINT16, TW_INT16, TW_UINT32, TW_FLOAT } tw_scalar;

/* One array of a frame. The manual lists the layers and their attributes, and later versions may
 * add more. */
typedef struct tw_attribute {
    const char* layer; /* Such as "particles". */
    const char* name; /* Such as "velocity". */
    uint64_t revision; /* It stays the same for as long as the layer does. */
    const void* data; /* Of the first item. */
    size_t count, stride; /* Items, and the bytes from one to the next. */
    tw_scalar scalar;
    int32_t components;
    float scale; /* What a stored 1 stands for. */
} tw_attribute;

/* All the arrays of one domain, without a copy. The list is valid until this is called again. */
TW_API tw_status tw_get_attributes(tw_instance* instance, int domain,
                                   const tw_attribute** attributes, size_t* count);

typedef struct tw_tile {
    int32_t x, z, width, depth; /* In columns. */
} tw_tile;

/* A pond as textures, with a texel for each column and x running fastest. */
typedef struct tw_pond {
    int32_t width, depth;
    const float* level; /* The y of the surface, or of the bed where it is dry. */
    const float* water_depth; /* 0 where it is dry. */
    const float* flow; /* Two for each texel: m/s along x and z. */
    const uint8_t* foam;
    const tw_tile* tiles; /* Where any differs from the last call for this domain; at first all. */
    size_t tile_count;
} tw_pond;

TW_API tw_status tw_get_pond(tw_instance* instance, int domain, tw_pond* pond);

typedef struct tw_vertex {
    tw_vec3 position, normal;
    tw_vec3 color; /* Linear, with any foam. */
    float foam; /* From 0 to 1. */
} tw_vertex;

typedef struct tw_mesh {
    const tw_vertex* vertices;
    size_t vertex_count;
    const uint32_t* indices; /* Three for each triangle, anticlockwise from outside. */
    size_t triangle_count;
} tw_mesh;

/* A liquid's closed skin, or a pond's surface. Empty for ink. A mesh is made again only when what
 * it shows has changed. */
TW_API tw_status tw_get_water_mesh(tw_instance* instance, int domain, tw_mesh* mesh);

/* m/s for each vertex of the mesh that tw_get_water_mesh last gave, and valid as long as that. */
TW_API tw_status tw_get_water_velocities(tw_instance* instance, const tw_vec3** velocities,
                                         size_t* count);

/* A pond's ground, with its craters. Empty for any other domain. */
TW_API tw_status tw_get_ground_mesh(tw_instance* instance, int domain, tw_mesh* mesh);

/* Numbers that change when those two meshes do, so that you need upload them only then. It makes
 * neither. Either pointer may be NULL. */
TW_API tw_status tw_get_mesh_revisions(tw_instance* instance, int domain, uint64_t* water,
                                       uint64_t* ground);

/* An object that exists and is not hidden. Bodies are where they have floated to. */
typedef struct tw_prop {
    const char* name;
    tw_pose pose;
    int32_t solid; /* 0 for regions, probes, lights and cameras. */
    int32_t body;
} tw_prop;

/* If `mesh` is not NULL, it is given the prop's, in the prop's own frame. */
TW_API tw_status tw_get_prop(tw_instance* instance, int index, tw_prop* prop, tw_mesh* mesh);

/* Names are those of the columns of `simulate --probes`. The value is NaN while the probe does not
 * exist. Either pointer may be NULL. */
TW_API tw_status tw_get_probe(tw_instance* instance, int index, const char** name, double* value);

typedef struct tw_sample {
    float
        level; /* The y of the surface, of the ground where dry, or -infinity beside all domains. */
    float depth; /* 0 where it is dry. */
    tw_vec3 flow; /* At the point, or at the surface if that is lower. */
    float submerged; /* The share of the ball that is under the surface. */
    tw_vec3 buoyancy; /* Newtons on the ball, in fresh water. */
} tw_sample;

/* Asks about a ball round each point, which leaves the water as it is. In a pond each point costs
 * the same. In a liquid a call costs as much as the area that its points span. */
TW_API tw_status tw_sample_water(tw_instance* instance, const tw_vec3* points, size_t count,
                                 float radius, tw_sample* samples);

/* ---- Sound ---- */

/* Fills `count` pairs of left and right at 48 kHz, with silence if need be. A device's callback may
 * call it at any time: it takes no lock and no memory. Steps make sound only after the first call.
 */
TW_API void tw_pull_audio(tw_instance* instance, int16_t* samples, int count);

/* The direction in the world that is heard to the right. At first it is +x. */
TW_API tw_status tw_set_listener(tw_instance* instance, tw_vec3 right);

/* ---- States ---- */

/* The frame and all that has been done to the scene, as the same bytes on every machine. */
TW_API tw_status tw_save_state(tw_instance* instance, const void** bytes, size_t* size);

/* In any instance that has loaded the same pack. */
TW_API tw_status tw_restore_state(tw_instance* instance, const void* bytes, size_t size);

/* ---- Drawing, for those who want the editor's picture ---- */

typedef struct tw_camera {
    tw_vec3 position, target; /* In the world. */
    float field_of_view; /* Across the shorter side of the picture. */
} tw_camera;

/* Draws into the framebuffer that is bound, in the current OpenGL 3.3 or OpenGL ES 3.0 context,
 * which must be the same every time. A NULL camera is the scene's. If `transparent` is not 0, the
 * table and the sky are left out, and alpha is premultiplied. It sets every state of OpenGL that
 * it needs, and puts each back as it was. The picture is encoded as sRGB, whatever the framebuffer.
 */
TW_API tw_status tw_draw(tw_instance* instance, int width, int height, const tw_camera* camera,
                         int transparent);

/* The same into your own scene, after its opaque parts. The water hides what is behind it, bends
 * what is in it, and writes its depth. The matrices have 16 floats by columns, as OpenGL has them.
 * `view` takes the world to the eye without scaling. `projection` may be off centre, orthographic,
 * infinite or reversed. The picture fills the framebuffer from its corner. */
TW_API tw_status tw_draw_composed(tw_instance* instance, int width, int height, const float* view,
                                  const float* projection);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
