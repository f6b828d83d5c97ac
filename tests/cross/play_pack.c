/* play_pack PACK: prints the hash at three seconds, that after a host has acted on the water and
 * rolled it back, and a sum of the state's bytes then. */
#include <tidewright.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static tw_instance* water;

static void must(tw_status status)
{
    if (status != TW_OK) {
        puts(tw_last_error(water));
        exit(1);
    }
}

static void print_hash(void)
{
    uint64_t hash = 0;
    must(tw_get_hash(water, &hash));
    printf("%016" PRIx64 " ", hash);
}

static void act(void)
{
    tw_layers box;
    must(tw_get_layers(water, 0, &box));
    const float size = (box.high.x - box.low.x) / 8;
    const tw_vec3 middle
        = {box.low.x + 4 * size, (3 * box.low.y + box.high.y) / 4, (box.low.z + box.high.z) / 2};
    const tw_shape crate = {TW_BOX, {size, size, size}, NULL, 0, NULL, 0};
    const tw_pose pose = {middle, {0.8f, 0.6f, 0}, {-0.6f, 0.8f, 0}, {0, 0, 1}};
    must(tw_add_proxy(water, "Host's crate", &crate, &pose, 400 * size * size * size));
    must(tw_apply_impulse(water, "Host's crate", (tw_vec3){100 * size * size * size, 0, 0},
                          &middle));
    must(tw_blast(water, middle, size, 0.3f, size / 10));
}

int main(int argc, char** argv)
{
    static char bytes[1 << 26];
    FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    water = tw_create(0);
    must(tw_load(water, bytes, fread(bytes, 1, sizeof bytes, file)));
    must(tw_seek(water, 3));
    print_hash();

    const void* state = NULL;
    size_t size = 0;
    act();
    must(tw_save_state(water, &state, &size));
    must(tw_step(water));
    must(tw_restore_state(water, state, size));
    for (int frame = 0; frame < 6; ++frame)
        must(tw_step(water));
    print_hash();

    uint64_t sum = 0;
    must(tw_save_state(water, &state, &size));
    for (size_t i = 0; i < size; ++i)
        sum = 1000003 * sum + ((const unsigned char*)state)[i];
    printf("%016" PRIx64 "\n", sum);
    tw_destroy(water);
    return fclose(file);
}
